"""Loading a deck beside `json.loads`, at the usual size and ten times it; and refusing one."""

import json
import os
import timeit
import tracemalloc
from contextlib import suppress
from pathlib import Path

from cardgames_tui import DeckError, load_deck
from tools.benchmarks.measure import Figure

PAST_THE_LIMITS = [
    "x" * 50_000_000,
    "[" + "1," * 499_000,
    "[" * 999_000,
    "[" + "," * 999_000,
    "x " * 499_000,
]


def best_ms(work):
    return min(timeit.repeat(work, number=1, repeat=9)) * 1000


def refuse(path):
    with suppress(DeckError):
        load_deck(path)
        raise AssertionError("it was accepted")


def run():
    path, times = Path(os.environ["CARDGAMES_HOME"]) / "deck.txt", []
    for discs in (384, 3840):
        deck = {"game": "kanoka", "format": 1, "name": "Big", "discs": ["135"] * discs}
        path.write_text(json.dumps(deck, indent=2))
        times.append(best_ms(lambda: load_deck(path)))
        peer = best_ms(lambda: json.loads(path.read_text()))
        yield Figure(f"Load a deck of {discs} discs; peer: json.loads", times[-1], "ms", peer)
    yield Figure(
        "Ten times the deck; peer: the usual size", times[1], "ms", times[0], ratio_limit=11
    )

    slowest = largest = 0
    for text in PAST_THE_LIMITS:
        path.write_text(text)
        slowest = max(slowest, best_ms(lambda: refuse(path)))
        tracemalloc.start()
        refuse(path)
        largest = max(largest, tracemalloc.get_traced_memory()[1] / 1e6)
        tracemalloc.stop()
    yield Figure("Refuse a file past the limits, slowest", slowest, "ms", limit=1000)
    yield Figure("Refuse a file past the limits, most memory", largest, "MB")
