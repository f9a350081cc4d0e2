"""Loading a deck beside `json.loads`, at two sizes; refusing one; and editing the largest."""

import json
import os
import timeit
import tracemalloc
from contextlib import suppress
from pathlib import Path
from statistics import median

from cardgames_tui import DeckError, load_deck
from cardgames_tui.games.kanoka.rules.cards import MOST_DISCS
from tests.support.terminal import CARDGAMES, Terminal
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import KEY_GAP, KEY_LIMIT_MS, key_to_screen_ms, p95, sized

LIST_LIMIT_MS = 50
PAST_THE_LIMITS = [
    "x" * 50_000_000,
    "[" + "1," * 499_000,
    "[" * 999_000,
    "[" + "," * 999_000,
    "x " * 499_000,
]


def median_ms(work):
    return median(timeit.repeat(work, number=1, repeat=9)) * 1000


def refuse(path):
    with suppress(DeckError):
        load_deck(path)
        raise AssertionError("it was accepted")


def keys_ms(terminal, *keys):
    times = []
    for key in keys * (sized(60, 20) // len(keys)):
        terminal.pause(KEY_GAP)
        times.append(key_to_screen_ms(terminal, key))
    return p95(list(filter(None, times)))


def workshop_figures(path):
    """With the largest legal deck."""
    deck = {"game": "kanoka", "format": 1, "name": "Big", "discs": ["135"] * MOST_DISCS}
    path.write_text(json.dumps(deck))
    with Terminal([*CARDGAMES, "deck", "edit", str(path)], (120, 40)) as terminal:
        terminal.until("Legal")
        for name, before, sign, keys, limit in [
            ("move", [], "Legal", ["down"], LIST_LIMIT_MS),
            ("type discs", ["\x1b[H", "down", "down", "enter"], "clear", "135 ", KEY_LIMIT_MS),
            (
                "change a card",
                ["escape", "\x1b[F", "up", "up", "enter"],
                "done",
                ["right", "left"],
                LIST_LIMIT_MS,
            ),
            ("search", ["escape", "a"], "found", ["e", "backspace"], LIST_LIMIT_MS),
        ]:
            for key in before:
                terminal.send(key)
                terminal.pause(0.5)
            terminal.until(sign)
            yield Figure(
                f"Workshop, largest deck: {name}, p95", keys_ms(terminal, *keys), "ms", limit=limit
            )


def builder_figures():
    with Terminal([*CARDGAMES, "deck", "edit", "takri"], (120, 40)) as terminal:
        terminal.until("Legal")
        for name, before, keys in [
            ("add and cut", [], ["right", "left"]),
            ("move", [], ["down"]),
            ("filter", ["/"], ["e", "r", "backspace", "backspace"]),
        ]:
            terminal.send(*before)
            terminal.pause(0.5)
            time = keys_ms(terminal, *keys)
            yield Figure(f"Builder: {name}, p95", time, "ms", limit=LIST_LIMIT_MS)


def run():
    path, times = Path(os.environ["CARDGAMES_HOME"]) / "deck.txt", []
    for discs in (384, 3840):
        deck = {"game": "kanoka", "format": 1, "name": "Big", "discs": ["135"] * discs}
        path.write_text(json.dumps(deck, indent=2))
        times.append(median_ms(lambda: load_deck(path)))
        peer = median_ms(lambda: json.loads(path.read_text()))
        yield Figure(f"Load a deck of {discs} discs; peer: json.loads", times[-1], "ms", peer)
    yield Figure(
        "Ten times the deck; peer: the usual size", times[1], "ms", times[0], ratio_limit=11
    )

    slowest = largest = 0
    for text in PAST_THE_LIMITS:
        path.write_text(text)
        slowest = max(slowest, median_ms(lambda: refuse(path)))
        tracemalloc.start()
        refuse(path)
        largest = max(largest, tracemalloc.get_traced_memory()[1] / 1e6)
        tracemalloc.stop()
    yield Figure("Refuse a file past the limits, slowest", slowest, "ms", limit=1000)
    yield Figure("Refuse a file past the limits, most memory", largest, "MB")
    yield from workshop_figures(path)
    yield from builder_figures()
