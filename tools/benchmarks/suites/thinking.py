"""Keys while hard bots think: on the same screen, and at other tables of a server."""

import tempfile
from contextlib import ExitStack

from tests.server.real import Server
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import p95, play_figures, sized
from tools.benchmarks.suites.hosting import key_times, sit_down
from tools.benchmarks.thinkers import Thinkers

ONLOOKERS, THINKING_TABLES, SECONDS = sized(10, 4), 4, sized(15, 5)


def hosted():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--max-per-address=100") as server,
        ExitStack() as stack,
    ):
        onlookers = sit_down(server, stack, range(ONLOOKERS))
        quiet = p95(key_times(onlookers, SECONDS))
        with Thinkers(server).at_work(THINKING_TABLES):
            busy = p95(key_times(onlookers, SECONDS))
        yield Figure(f"Keys beside {THINKING_TABLES} hard tables, and none, p95", busy, "ms", quiet)


def run():
    watching = ["play", "kari-ta", "--players", ",".join(["bot:hard"] * 4), "--rule", "kariqo=999"]
    yield from play_figures("Four hard bots thinking", watching, keys=("l",))
    yield from hosted()
