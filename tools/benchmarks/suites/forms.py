"""Keys in screens of stock widgets."""

from itertools import cycle, islice

from tests.support.terminal import CARDGAMES, Terminal
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import (
    KEY_GAP,
    KEY_LIMIT_MS,
    SIZES,
    key_to_screen_ms,
    p95,
    peer_in_use,
    sized,
)

FORM_LIMIT_MS = 50
KEYS_TIMED = sized(60, 20)
SETUP = [("2", "Set up"), ("2", "Who plays")]
TRIALS = {
    "Typing a name": (
        [*SETUP, ("down", "Type a name")],
        [*"Ana", *["backspace"] * 3],
        KEY_LIMIT_MS,
    ),
    "Set-up form": (SETUP, ["down"], FORM_LIMIT_MS),
    "Main menu": ([], ["down"], FORM_LIMIT_MS),
    "Settings": ([("s", "Theme")], ["down"], FORM_LIMIT_MS),
    "Rules": ([("?", "· rules")], ["down"] * 10 + ["up"] * 10, FORM_LIMIT_MS),
}
"""The keys that lead there with what each shows, the keys to time, and the limit."""


def run():
    for size in SIZES:
        for name, (way, keys, limit) in TRIALS.items():
            with Terminal(CARDGAMES, size) as terminal:
                terminal.until("quit")
                for key, text in way:
                    terminal.send(key)
                    terminal.until(text)
                times = []
                for key in islice(cycle(keys), KEYS_TIMED):
                    terminal.pause(KEY_GAP)
                    times.append(key_to_screen_ms(terminal, key))
            where = f"{name}, {size[0]}×{size[1]}: key to screen, p95"
            yield Figure(where, p95(times), "ms", peer_in_use(size)[0], limit)
