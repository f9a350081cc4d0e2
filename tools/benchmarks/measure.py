"""Measurements from outside the program, through a pseudo-terminal. Memory needs Linux."""

import os
import sys
import time
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from statistics import quantiles

from tests.support.terminal import CARDGAMES, Terminal
from tools.benchmarks.figure import Figure

PEER = [sys.executable, str(Path(__file__).with_name("minimal_app.py"))]
SIZES = ((80, 24), (120, 40))
KEY_LIMIT_MS, PLAY_LIMIT_MB = 16, 70
KEY_GAP = 0.06


def sized(usual, quick):
    """The size of a sample, which `--quick` makes tiny."""
    return quick if os.environ.get("BENCH_QUICK") else usual


KEYS_TIMED = sized(200, 30)


def p95(values):
    return quantiles(values, n=20)[-1]


def resident_mb(terminal, field="VmRSS"):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6


def peak_resident_mb(terminal):
    return resident_mb(terminal, "VmHWM")


def cpu_seconds(terminal):
    return cpu_seconds_of(terminal.process.pid)


def cpu_seconds_of(pid):
    """Of all its threads."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def key_to_screen_ms(terminal, key):
    """From writing the key to the last byte of the frame that it causes; None if it causes none.

    It has caused none only if the program has gone idle, so a slow key is never left out.
    """
    while terminal.read(0):
        pass
    sent = time.perf_counter()
    terminal.send(key)
    used = None
    while not terminal.read(0.3):
        before, used = used, cpu_seconds(terminal)
        if used == before:
            return None
    drawn = time.perf_counter()
    while terminal.read(0.001):
        drawn = time.perf_counter()
    return (drawn - sent) * 1000


def key_to_text_ms(terminal, key, text):
    """For a key that opens another screen, which may take more than one frame."""
    sent, before = time.perf_counter(), len(terminal.output)
    terminal.send(key)
    while terminal.output.find(text, before) < 0:
        assert terminal.read(10), terminal.text
    return (time.perf_counter() - sent) * 1000


@cache
def peer_in_use(size):
    """The minimal app's 95th percentile from key to screen, and its memory."""
    with Terminal(PEER, size) as terminal:
        terminal.until("ready")
        times = []
        for _ in range(sized(100, 20)):
            terminal.pause(KEY_GAP)
            times.append(key_to_screen_ms(terminal, "right"))
        return p95(times), peak_resident_mb(terminal)


def _key_times(terminal, keys):
    """They stop if Basic carries over into a race, whose frames no key causes."""
    for key in islice(cycle(keys), 4 * KEYS_TIMED):
        terminal.pause(KEY_GAP)
        shown = terminal.text
        if "Showdown for last place" in shown:
            return
        if elapsed := key_to_screen_ms(terminal, "r" if "r rematch" in shown else key):
            yield elapsed


def play_figures(name, arguments, keys=("right", "right", "left", "enter"), prepare=None):
    """Time keys in a real game, saving included, with a rematch whenever it ends.

    `arguments` follow `cardgames`; `prepare()` may first store a game for them to resume.
    """
    for size in SIZES:
        times, memory = [], 0
        while len(times) < KEYS_TIMED:
            if prepare:
                prepare()
            with Terminal([*CARDGAMES, *arguments, "--speed", "instant"], size) as terminal:
                terminal.until("esc")
                timed = list(islice(_key_times(terminal, keys), KEYS_TIMED - len(times)))
                assert timed, f"no key drew anything:\n{terminal.text}"
                times, memory = times + timed, max(memory, peak_resident_mb(terminal))
        peer_keys, peer_memory = peer_in_use(size)
        where = f"{name}, {size[0]}×{size[1]}"
        yield Figure(f"{where}: key to screen, p95", p95(times), "ms", peer_keys, KEY_LIMIT_MS)
        yield Figure(f"{where}: peak memory", memory, "MB", peer_memory, PLAY_LIMIT_MB)
