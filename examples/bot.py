#!/usr/bin/env python3
"""A bot that plays number baseball, and the other games at random, on a dugout server.

    python3 bot.py HOST PORT            plays alone
    python3 bot.py HOST PORT race       races the next person who asks
    python3 bot.py HOST PORT join       plays in the host's contest, to the final standings
    python3 bot.py HOST PORT GAME NAME  plays as NAME; GAME may be join, duel4, "computer race"...

To make it cleverer, change choose(). docs/json.md describes every event.
"""

import itertools
import json
import random
import socket
import sys


def all_secrets(length):
    return ["".join(digits) for digits in itertools.permutations("0123456789", length) if digits[0] != "0"]


SECRETS = all_secrets(3)  # Filled again for each game, since some have four digits.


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


def our_guesses(view):
    return [p for p in view["state"].get("guesses", []) if p["seat"] == view["seat"]]


def any_legal_move(view):
    """A random move, for when choose() does not apply or its guess was refused."""
    state = view["state"]
    if "legal" in state:
        return random.choice(state["legal"])
    if "board" in state:
        return random.choice([cell for cell, mark in enumerate(state["board"], 1) if mark == "."])
    guessed = [p["guess"] for p in our_guesses(view)]
    return random.choice([secret for secret in all_secrets(state["digits"]) if secret not in guessed])


def main(host="localhost", port="2323", game="baseball", name=None):
    with socket.create_connection((host, int(port))) as server:
        contest = game == "join"
        server.sendall(f"json\nname {name}\n".encode() if name else b"json\n")
        if not contest:
            server.sendall(f"{game}\n".encode())
        asked_for_name = bool(name)
        asked_to_join = False
        turn_played = None
        fallbacks = []  # What to send, one at a time, if our move is refused.
        for line in server.makefile("rb"):
            if not line.startswith(b"{"):
                continue  # The welcome is for people.
            event = json.loads(line)
            if event["event"] == "start":
                turn_played = None
                SECRETS[:] = all_secrets(event["state"].get("digits", 3))
            if event["event"] in ("start", "move") and event["your_turn"]:
                state, mine = event["state"], our_guesses(event)
                turn = (state.get("moves"), state.get("choosing"), len(mine))
                # In a race the rival's move may come while our guess is still on its way.
                if turn != turn_played:
                    guessing = "clues" in state or "guesses" in state and not state.get("choosing")
                    move = str(choose(state.get("clues", mine)) if guessing else any_legal_move(event))
                    # An empty line would get no answer, not even a refusal.
                    server.sendall(f"{move.strip() or None}\n".encode())
                    turn_played = turn
                    fallbacks = [any_legal_move(event), "resign"]
            elif event["event"] == "name":
                asked_for_name = False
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
                warning = event["reason"] in ("too_fast", "idle_warning")
                no_game = not contest and not asked_for_name and turn_played is None and not warning
                if no_game or event["reason"] in ("contest_full", "entry_closed"):
                    sys.exit(event["message"])
                print(f"Refused: {event['message']}")
                asked_for_name = False
                # In a contest the host may end a round while our move is on its way.
                too_late = event["reason"] in ("not_in_game", "not_your_turn")
                if fallbacks and not warning and not too_late:
                    print(f"Sending {fallbacks[0]} instead")
                    server.sendall(f"{fallbacks.pop(0)}\n".encode())
            elif event["event"] == "end" and contest:
                fallbacks = []
                print(f"Result: {event['result']}")
            elif event["event"] == "end":
                state = event["state"] or {}
                secret = state["secrets"][1 - event["seat"]] if "secrets" in state else state.get("secret")
                reveal = f"The number was {secret}. " if secret else ""
                print(f"{reveal}Result: {event['result']}")
                return
    sys.exit("The server closed the connection.")


if __name__ == "__main__":
    main(*sys.argv[1:])
