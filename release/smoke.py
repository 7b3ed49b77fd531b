#!/usr/bin/env python3
"""Checks that a release's file serves its page and a game, and keeps a record over a restart."""

import argparse
import re
import shutil
import socket
import subprocess
import tarfile
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

HOST = "127.0.0.1"
PATIENCE_SECONDS = 60
# A Korean name shows that text outside ASCII survives the socket and the store.
NAME = "민아"


def find(pattern: str, text: str) -> re.Match[str]:
    match = re.search(pattern, text)
    if match is None:
        raise SystemExit(f"Expected {pattern!r}, but got:\n{text}")
    return match


def unpack(file: Path, folder: Path) -> Path:
    """Puts the program alone in the folder, where it cannot lean on a checkout."""
    if not file.name.endswith(".tar.gz"):
        return Path(shutil.copy(file, folder))
    with tarfile.open(file) as archive:
        if archive.getnames() != ["dugout"]:
            raise SystemExit(f"Expected only dugout in {file}, but got {archive.getnames()}.")
        archive.extractall(folder, filter="data")
    return folder / "dugout"


@contextmanager
def serving(command: list[str], folder: Path) -> Iterator[tuple[int, int]]:
    """Yields the ports for terminals and for browsers, then kills the server without warning."""
    flags = ["--listen", f"{HOST}:0", "--store", str(folder / "smoke.db")]
    with subprocess.Popen(command + flags, cwd=folder, stdout=subprocess.PIPE) as server:
        # Reading a pipe has no time limit, so a server that says nothing is killed.
        watchdog = threading.Timer(PATIENCE_SECONDS, server.kill)
        watchdog.start()
        try:
            assert server.stdout is not None
            terminal = find(r"Listening on \S+:(\d+)", server.stdout.readline().decode())
            web = find(r"Web on http://\S+:(\d+)/", server.stdout.readline().decode())
            yield int(terminal[1]), int(web[1])
        finally:
            watchdog.cancel()
            server.kill()


def visit(port: int, *lines: str) -> str:
    """Types the lines, quits, and returns all that the server said."""
    with socket.create_connection((HOST, port), PATIENCE_SECONDS) as client:
        client.sendall("\n".join(["lang en", *lines, "quit\n"]).encode())
        with client.makefile(encoding="utf-8", errors="replace") as replies:
            return replies.read()


def front_page(port: int) -> str:
    with closing(HTTPConnection(HOST, port, PATIENCE_SECONDS)) as browser:
        browser.request("GET", "/")
        return browser.getresponse().read().decode()


def check(command: list[str], folder: Path) -> None:
    with serving(command, folder) as (terminal, web):
        find("<title>dugout</title>", front_page(web))
        first = visit(terminal, f"name {NAME}", "register", "baseball", "012", "resign")
    code = find(r"Your code is (\S{11})", first)[1]
    find("Inning 2 of", first)

    with serving(command, folder) as (terminal, _):
        second = visit(terminal, f"resume {code}", "stats")
    find(f"Your name is {NAME}", second)
    find("baseball: 0 won, 1 lost", second)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a .tar.gz, or the program itself")
    parser.add_argument("prefix", nargs=argparse.REMAINDER, help="what runs it, such as wine")
    args = parser.parse_args()
    # Windows may hold a program's file for a moment after it ends.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        check([*args.prefix, str(unpack(args.file, folder))], folder)
    print(f"{args.file.name} served its page and a game, and the record outlasted a restart.")


if __name__ == "__main__":
    main()
