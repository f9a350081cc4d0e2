"""From starting the process to the last line of the menu, or of a game's first decision."""

import sys
import time
from pathlib import Path
from statistics import median

from tests.support.terminal import CARDGAMES, Terminal
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import PEER, peak_resident_mb, sized

RUNS = sized(15, 2)
FIRST_DECISIONS = ("kanoka", "kari-ta", "raka", "kata-basic")
LIBRARIES = [sys.executable, str(Path(__file__).parents[1] / "libraries_app.py")]


def launch(command, sign):
    with Terminal(command) as terminal:
        while sign not in terminal.output:
            assert terminal.read(10), terminal.text
        elapsed = (time.perf_counter() - terminal.started) * 1000
        terminal.pause(0.3)
        return elapsed, peak_resident_mb(terminal)


def run():
    commands = {"peer": (PEER, b"ready"), "menu": (CARDGAMES, b"quit")}
    commands["libraries"] = (LIBRARIES, b"ready")
    for game in FIRST_DECISIONS:
        play = ["play", game, "--players", "Ana,bot", "--seed", "1", "--speed", "instant"]
        commands[game] = ([*CARDGAMES, *play], b"hint")
    # In turns, so that all meet the same noise. The first round only warms the caches.
    rounds = [{name: launch(*one) for name, one in commands.items()} for _ in range(RUNS + 1)][1:]
    ms, mb = ({name: median(one[name][at] for one in rounds) for name in commands} for at in (0, 1))
    yield Figure("Launch to the menu, median", ms["menu"], "ms", ms["peer"], ratio_limit=1.3)
    yield Figure("Memory at the menu", mb["menu"], "MB", mb["peer"], limit=50)
    for game in FIRST_DECISIONS:
        name = f"{game}: launch to the first decision, median"
        yield Figure(name, ms[game], "ms", ms["peer"], ratio_limit=1.7)
    yield Figure("The peer with our libraries, median", ms["libraries"], "ms", ms["peer"])
