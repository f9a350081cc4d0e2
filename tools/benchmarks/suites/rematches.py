"""Memory over 100 rematches between bots, beside what it was after the first few."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.terminal import CARDGAMES, Terminal
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import resident_mb, sized

WARM_UP, REMATCHES, NOISE = sized(10, 1), sized(100, 3), 1.05
SHORT_GAMES = {"kanoka": "life=8", "kari-ta": "kariqo=3", "raka": "rocks=1"}
"""Bots pause before each move, so whole games would take half an hour."""


def rematch(terminal, times):
    for _ in range(times):
        terminal.until("r rematch")
        terminal.send("r")
        while "r rematch" in terminal.text:
            assert terminal.read(10), terminal.text
    return resident_mb(terminal)


def growth(game):
    play = ["play", game, "--players", "bot,bot", "--rule", SHORT_GAMES[game], "--speed", "instant"]
    with Terminal([*CARDGAMES, *play]) as terminal:
        before, after = rematch(terminal, WARM_UP), rematch(terminal, REMATCHES)
    name = f"{game}: memory after {REMATCHES} more rematches"
    return Figure(name, after, "MB", before, ratio_limit=NOISE)


def untimed():
    with ThreadPoolExecutor() as players:
        yield from players.map(growth, SHORT_GAMES)
