"""Keys while hard bots think: on the same screen, and at other tables of a server."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from cardgames_tui.games import GAMES
from tests.server.real import Server
from tools.benchmarks.measure import Figure, p95, play_figures
from tools.benchmarks.suites.hosting import key_times, sit_down

ONLOOKERS, THINKING_TABLES, SECONDS = 10, 4, 10


def face_a_hard_bot(terminal):
    terminal.until("New table")
    terminal.send("n")
    terminal.until("set up")
    terminal.send(str(list(GAMES).index("kari-ta") + 1))
    terminal.until("Who plays")
    y, row = next(pair for pair in enumerate(terminal.text.split("\n")) if "Seat 2" in pair[1])
    terminal.click(row.index("Seat 2"), y)
    terminal.until("hard", "Hard", pressing="right")
    terminal.send("enter")
    terminal.until("kariqo  ")


def hosted():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--max-per-address=100") as server,
        ExitStack() as stack,
        ThreadPoolExecutor() as others,
    ):
        onlookers = sit_down(server, stack, range(ONLOOKERS))
        quiet = p95(key_times(onlookers, SECONDS))
        rivals = [
            stack.enter_context(server.ssh(f"rival{number}", key=None))
            for number in range(THINKING_TABLES)
        ]
        for terminal in rivals:
            face_a_hard_bot(terminal)
        timing = others.submit(key_times, onlookers, SECONDS)
        while not timing.done():
            for terminal in rivals:
                terminal.send("enter")
                terminal.pause(0.05)
        name = f"Keys beside {THINKING_TABLES} hard tables, and none, p95"
        yield Figure(name, p95(timing.result()), "ms", quiet)


def run():
    watching = ["play", "kari-ta", "--players", ",".join(["bot:hard"] * 4), "--rule", "kariqo=999"]
    yield from play_figures("Four hard bots thinking", watching, keys=("l",))
    yield from hosted()
