#!/usr/bin/env python3
"""A bot that plays number baseball on a dugout server.

    python3 bot.py HOST PORT            plays alone
    python3 bot.py HOST PORT race       races the next person who asks
    python3 bot.py HOST PORT join       plays in the host's contest, to the final standings

To make it cleverer, change choose(). docs/json.md describes every event.
"""

import itertools
import json
import random
import socket
import sys

SECRETS = ["".join(digits) for digits in itertools.permutations("0123456789", 3) if digits[0] != "0"]


def score(guess, secret):
    """The strikes and balls that a guess gets against a secret."""
    strikes = sum(a == b for a, b in zip(guess, secret))
    return strikes, len(set(guess) & set(secret)) - strikes


def choose(past):
    """Picks any secret that would have given each of our past guesses its result."""
    possible = [
        secret
        for secret in SECRETS
        if all(score(p["guess"], secret) == (p["strikes"], p["balls"]) for p in past)
    ]
    guess = random.choice(possible)
    print(f"{len(possible)} possible, guessing {guess}")
    return guess


def main(host="localhost", port="2323", game="baseball"):
    with socket.create_connection((host, int(port))) as server:
        contest = game == "join"
        server.sendall(b"json\n" if contest else f"json\n{game}\n".encode())
        asked_to_join = False
        guesses_sent = 0
        for line in server.makefile("rb"):
            if not line.startswith(b"{"):
                continue  # The welcome is for people.
            event = json.loads(line)
            if event["event"] == "start":
                guesses_sent = 0
            if event.get("your_turn") and event["game"] == "tictactoe":
                free = [cell for cell, mark in enumerate(event["state"]["board"], 1) if mark == "."]
                server.sendall(f"{random.choice(free)}\n".encode())
            elif event["event"] in ("start", "move") and event["your_turn"]:
                mine = [p for p in event["state"]["guesses"] if p["seat"] == event["seat"]]
                # In a race the rival's move may come while our guess is still on its way.
                if len(mine) == guesses_sent:
                    server.sendall(f"{choose(mine)}\n".encode())
                    guesses_sent += 1
            elif event["event"] == "waiting":
                print("Waiting for an opponent")
            elif event["event"] == "contest" and contest and event["state"] != "over" and not asked_to_join:
                server.sendall(b"join\n")
                asked_to_join = True
            elif event["event"] == "contest" and event["state"] == "over":
                asked_to_join = False
            elif event["event"] == "standings" and event["final"] and contest:
                print(f"Place {event['you']['rank']} of {event['total']}, with {event['you']['points']} points")
                return
            elif event["event"] == "refused":
                # In a contest the host may end a round while our move is on its way.
                if not contest or event["reason"] in ("contest_full", "entry_closed"):
                    sys.exit(event["message"])
            elif event["event"] == "end" and contest:
                print(f"Result: {event['result']}")
            elif event["event"] == "end":
                print(f"The number was {event['state']['secret']}. Result: {event['result']}")
                return
    sys.exit("The server closed the connection.")


if __name__ == "__main__":
    main(*sys.argv[1:])
