"""A load test on loopback: a real server, and a real OpenSSH client for every session.

The clients share the machine with the server. Further guests keep its pool busy with hard bots and
reviews while keys are timed. HOSTING_SESSIONS=50,200 tries other numbers of sessions.
"""

import json
import os
import re
import selectors
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import chain, cycle, islice, repeat
from math import ceil
from pathlib import Path
from random import Random
from statistics import fmean, median

from cardgames_tui.games import GAMES
from tests.server.real import Server, children, eventually, open_table, take_seat
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import cpu_seconds_of, p95, sized
from tools.benchmarks.thinkers import Thinkers

STATED_SESSIONS = 50
SESSIONS = [int(n) for n in os.environ.get("HOSTING_SESSIONS", sized("50", "4")).split(",")]
SECONDS, VISITS = sized(30, 5), sized(100, 10)
KEYS = ("right", "right", "left", "enter")
BATCH = 10
HARD_TABLES, REVIEWERS = 2, 3
PLAYS, PLAY_GAP, LAST_WAIT = sized(80, 20), 0.21, 2
# Any card of this deck can be played at any time.
ALL_FIRE = {
    "game": "kata",
    "format": 1,
    "name": "All fire",
    "cards": [{"kind": kind, "element": "fire", "count": 90} for kind in ("punch", "kick")],
}
SHOWDOWN = list(GAMES).index("showdown") + 1
THE_SERVERS_DECK = {"Deck": "left", "Decks allowed": "right"}

# A terminal that answers so is told where each frame ends.
MARK_FRAMES, END_OF_FRAME = "\x1b[?2026;2$y", b"\x1b[?2026l"


def await_bytes(terminal, sign, since=0):
    while terminal.output.find(sign, since) < 0:
        assert terminal.read(30), f"{sign} never came:\n{terminal.text}"


def read_any(terminals, timeout):
    """A client whose output is not read sends no keys, and in the end is dropped."""
    with selectors.DefaultSelector() as selector:
        for terminal in terminals:
            selector.register(terminal, selectors.EVENT_READ)
        return sum(len(ready.fileobj.read(0)) for ready, _ in selector.select(timeout))


def in_step(terminals, *steps):
    """Give each terminal the same keys, and wait for the same sign from each."""
    for keys, sign in steps:
        marks = [len(terminal.output) for terminal in terminals]
        for terminal in terminals:
            terminal.send(*keys)
        while any(one.output.find(sign, at) < 0 for one, at in zip(terminals, marks, strict=True)):
            assert read_any(terminals, 30), f"{sign} never came"
    while read_any(terminals, 0.2):
        pass


def memory_mb(pid, measure="Pss"):
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return int(rollup.partition(f"\n{measure}:")[2].split()[0]) * 1024 / 1e6


def visit_ms(server, number):
    """Keys and guests in turn, and half of each hang up without a goodbye."""
    with server.ssh("visitor", key="load" if number % 2 else None) as terminal:
        await_bytes(terminal, b"New table")
        elapsed = (time.perf_counter() - terminal.started) * 1000
        if number % 4 < 2:
            terminal.send("q")
            await_bytes(terminal, b"closed")
    return elapsed


def comings_and_goings(server, visits):
    def resident():
        eventually(lambda: not server.sessions)
        return memory_mb(server.process.pid, "Rss") + memory_mb(server.fork_server, "Rss")

    for number in range(visits // 10):
        visit_ms(server, number)
    before = resident()
    times = [visit_ms(server, number) for number in range(visits)]
    yield Figure("Starting ssh to the lobby, median", median(times), "ms", limit=150)
    yield Figure(f"Hub and fork server: growth over {visits} visits", resident() - before, "MB")


def sit_down(server, stack, numbers):
    """Each plays Kanoka against the normal bot, with animation off and life enough to last."""
    terminals = [stack.enter_context(server.ssh(f"p{number}", key="load")) for number in numbers]
    in_step(
        terminals,
        ((), b"New table"),
        ((MARK_FRAMES, "n"), b"set up"),
        (("1",), b"Who plays"),
        (("up",) * 6, b"each starts"),
        (("999",), END_OF_FRAME),
        (("enter",), b"Life: 999"),
        (("b",), b", choose a disc"),
        (("escape",), b"Animation speed"),
        (("2", "2"), b"instant"),
        (("1",), END_OF_FRAME),
    )
    return terminals


def key_times(terminals, seconds):
    """Each presses a key a second, at a moment of its own. Timed to the end of the next frame.

    Every key counts. One that is still unanswered at the end counts with all that it has waited.
    """
    rng, start = Random(1), time.perf_counter() + 1
    offsets = [rng.random() for _ in terminals]
    presses = sorted(
        (start + second + offset, at, KEYS[(second + at) % len(KEYS)])
        for at, offset in enumerate(offsets)
        for second in range(seconds)
    )[::-1]
    waiting, times = {terminal: [] for terminal in terminals}, []
    with selectors.DefaultSelector() as selector:
        for terminal in terminals:
            selector.register(terminal, selectors.EVENT_READ)
        while time.perf_counter() < start + seconds + 1:
            wait = presses[-1][0] - time.perf_counter() if presses else 0.1
            for ready, _ in selector.select(max(0, wait)):
                data = os.read(ready.fd, 1 << 16)
                if END_OF_FRAME in data:
                    times += _waited_ms(waiting[ready.fileobj])
                    waiting[ready.fileobj].clear()
            while presses and presses[-1][0] <= time.perf_counter():
                _, at, key = presses.pop()
                waiting[terminals[at]].append(time.perf_counter())
                terminals[at].send(key)
    return times + _waited_ms(chain(*waiting.values()))


def _waited_ms(presses):
    return [(time.perf_counter() - pressed) * 1000 for pressed in presses]


def memory_figures(server, count):
    sessions = [memory_mb(pid) for pid in server.sessions]
    assert len(sessions) == count, f"a session has ended:\n{server.output[-3000:]}"
    shared = sum(map(memory_mb, [server.process.pid, *children(server.process.pid)]))
    yield Figure(f"{count} sessions: memory a session (PSS)", sum(sessions) / count, "MB", limit=20)
    yield Figure(f"{count} sessions: memory of the whole server", sum(sessions) + shared, "MB")


def pool_seconds(server):
    return sum(map(cpu_seconds_of, set(children(server.process.pid)) - {server.fork_server}))


def under_load(server, terminals, thinkers):
    count, stated = len(terminals), len(terminals) == STATED_SESSIONS
    began, used, reviews = time.perf_counter(), pool_seconds(server), thinkers.reviews
    times = key_times(terminals, SECONDS)
    share = (pool_seconds(server) - used) / (time.perf_counter() - began)
    where = f"{count} sessions"
    yield Figure(f"{where}: key to screen, median of {len(times):,}", median(times), "ms")
    yield Figure(f"{where}: key to screen, p95", p95(times), "ms", limit=33 if stated else None)
    yield Figure(f"{where}: keys that took over 1 s", 100 * fmean(ms > 1000 for ms in times), "%")
    yield Figure(f"{where}: bots and reviews, of a core", 100 * share, "%")
    yield Figure(f"{where}: reviews finished meanwhile", thinkers.reviews - reviews, "")


def showdown_times(server, busy):
    """From Ana's key to the end of the frame on Bo's screen that counts her play."""
    with (
        server.ssh(f"Ana{len(busy)}", key=None) as ana,
        server.ssh(f"Bo{len(busy)}", key=None) as bo,
        ThreadPoolExecutor() as others,
    ):
        take_seat(bo, open_table(ana, SHOWDOWN, THE_SERVERS_DECK))
        bo.until("space resume")
        ana.until("space resume")
        others.submit(key_times, busy, ceil(PLAYS * PLAY_GAP) + 6)
        ana.send("space")
        bo.send(MARK_FRAMES, "space")
        bo.until("FIGHT!")
        before, sent, frames = cards_left(bo), [], []

        def watch_until(end):
            while (left := end - time.perf_counter()) > 0:
                if END_OF_FRAME in bo.read(left):
                    frames.append((time.perf_counter(), len(bo.output)))
            while ana.read(0):
                pass

        for key in islice(cycle("wer"), PLAYS):
            sent.append(time.perf_counter())
            ana.send(key)
            watch_until(sent[-1] + PLAY_GAP)
        watch_until(sent[-1] + LAST_WAIT)
    return before, sent, frames, bo


def cards_left(bo):
    """Ana's, who is on the right."""
    return int(re.findall(r"(\d+) left", bo.text)[1])


def showdown_under_load(server, terminals):
    before, sent, frames, bo = showdown_times(server, terminals)
    output, shown = bo.output, []
    for moment, length in frames:
        bo.output = output[:length]
        shown += [moment] * (before - cards_left(bo) - len(shown))
    # A play that was never shown counts with all that it has waited.
    ends = chain(shown, repeat(sent[-1] + LAST_WAIT))
    delays = [(end - start) * 1000 for start, end in zip(sent, ends, strict=False)]
    where = f"{len(terminals)} sessions: Showdown"
    limit = 33 if len(terminals) <= STATED_SESSIONS else None
    yield Figure(f"{where}, a play to the opponent, p95", p95(delays), "ms", limit=limit)
    yield Figure(f"{where}, plays not shown, of {PLAYS}", max(0, PLAYS - len(shown)), "")


def run():
    room = [f"--max-{what}=1000" for what in ("connections", "per-address", "tables")]
    with tempfile.TemporaryDirectory() as folder, Server(folder, *room) as server:
        (server.home / "decks").mkdir()
        (server.home / "decks" / "fire.json").write_text(json.dumps(ALL_FIRE))
        server.admin("reload")
        yield from comings_and_goings(server, VISITS)
        with ExitStack() as stack:
            terminals = []
            for count in SESSIONS:
                while (first := len(terminals)) < count:
                    terminals += sit_down(server, stack, range(first, min(count, first + BATCH)))
                with Thinkers(server).at_work(HARD_TABLES, REVIEWERS) as thinkers:
                    yield from under_load(server, terminals, thinkers)
                    yield from showdown_under_load(server, terminals)
                eventually(lambda count=count: len(server.sessions) <= count)
                yield from memory_figures(server, count)
