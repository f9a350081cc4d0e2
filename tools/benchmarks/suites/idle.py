"""The processor time taken while nobody presses a key."""

from tests.support.terminal import CARDGAMES, Terminal
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import PEER, cpu_seconds, sized

SETTLING, SECONDS = 2, sized(10, 1)
GAMES = ("kanoka", "kari-ta", "raka", "kata-basic")


def idle_share(command, sign):
    with Terminal(command) as terminal:
        terminal.until(sign)
        terminal.pause(SETTLING)
        before = cpu_seconds(terminal)
        terminal.pause(SECONDS)
        return 100 * (cpu_seconds(terminal) - before) / SECONDS


def playing(game):
    return [*CARDGAMES, "play", game, "--players", "Ana,bot", "--seed", "1", "--speed", "instant"]


def untimed():
    peer = idle_share(PEER, "ready")
    yield Figure("Idle at the menu: CPU", idle_share(CARDGAMES, "quit"), "%", peer, limit=1)
    for game in GAMES:
        yield Figure(f"Idle in {game}: CPU", idle_share(playing(game), "esc"), "%", peer, limit=1)
    paused = idle_share(playing("showdown"), "space resume")
    yield Figure("Idle in a paused showdown: CPU", paused, "%", peer, limit=1)
