"""From starting the process to the last line of the menu on screen."""

import time
from statistics import median

from tests.support.terminal import CARDGAMES, Terminal
from tools.benchmarks.measure import PEER, Figure, peak_resident_mb

RUNS = 15


def launch(command, sign):
    with Terminal(command) as terminal:
        while sign not in terminal.output:
            assert terminal.read(10), terminal.text
        elapsed = (time.perf_counter() - terminal.started) * 1000
        terminal.pause(0.3)
        return elapsed, peak_resident_mb(terminal)


def run():
    # In turns, so that both meet the same noise. The first pair only warms the caches.
    pairs = [(launch(CARDGAMES, b"quit"), launch(PEER, b"ready")) for _ in range(RUNS + 1)][1:]
    ours, peer = (
        [median(values) for values in zip(*runs, strict=True)] for runs in zip(*pairs, strict=True)
    )
    yield Figure("Launch to the menu, median", ours[0], "ms", peer[0], ratio_limit=1.3)
    yield Figure("Memory at the menu", ours[1], "MB", peer[1], limit=50)
