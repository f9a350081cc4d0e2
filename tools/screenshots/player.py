"""Plays seeded games on a real terminal, as far as a moment worth a picture."""

import re

from tests.support.terminal import CARDGAMES, Terminal

MOST_KEYS = 400


def game(name, players, seed, size, speed="instant", rules=()):
    options = ["--players", players, "--seed", str(seed), "--speed", speed]
    options += [word for rule in rules for word in ("--rule", rule)]
    return Terminal([*CARDGAMES, "play", name, *options], size)


def play_until(terminal, pattern):
    """Take the highlighted choices, until the table waits on a screen like this."""
    for _ in range(MOST_KEYS):
        state = terminal.until("any key skip", "Waiting for", "enter ", "r rematch")
        if state == "Waiting for":
            terminal.pause(0.05)
            continue
        if state != "any key skip" and re.search(pattern, terminal.text, re.DOTALL):
            return
        if state == "r rematch":
            break
        # The first key skips an animation, or keeps the Enter from being taken for a held one.
        terminal.send("~", *["enter"] * (state != "any key skip"))
        terminal.pause(0.2)
    raise AssertionError(f"{pattern!r} never appeared; choose another seed:\n{terminal.text}")


def lit_key(terminal):
    """In a Showdown, a key that would play."""
    return next(iter(re.findall(r"▸(\w)◂", terminal.text)), "").lower()
