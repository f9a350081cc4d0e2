"""Showdown between equal scripted players, one of whom has a slow connection.

Most fights are on a virtual clock, with the real table and heartbeat. A few are over real SSH,
through a proxy on loopback that delays each direction.
"""

import asyncio
import json
import re
import signal
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from random import Random
from statistics import median

from cardgames_tui.games.kata.rules.zones import open_plays
from cardgames_tui.link.messages import Resume, Tap, Update
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.server.lobby.people.heartbeat import Heartbeat
from cardgames_tui.table.live_match import LiveMatch, Unsaved
from cardgames_tui.table.policy import Policy
from cardgames_tui.table.setup import referee_for
from cardgames_tui.table.table import Client, Table
from tests.server.real import Server, open_table, take_seat
from tests.support.terminal import Terminal
from tests.support.timer import FakeTimer
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import sized
from tools.benchmarks.suites.hosting import SHOWDOWN, THE_SERVERS_DECK

VIRTUAL_FIGHTS, REAL_FIGHTS = sized(1000, 10), sized(2, 1)
LAG = 0.15
"""Seconds there and back."""
REACTION, JITTER = 0.6, 0.4
"""The hard bot's pace."""
UNEVENNESS = 0.2
"""How much the time of each trip varies, either way."""
PLAYERS = (Player("Ana"), Player("Bo"))
# Any card of this deck can be played at any time.
SPRINT = {
    "game": "kata",
    "format": 1,
    "name": "Sprint",
    "cards": [{"kind": "punch", "element": "fire", "count": 26}],
}


def reaction(rng):
    return REACTION * rng.uniform(1 - JITTER, 1 + JITTER)


class Wire:
    """One direction of a connection, which keeps its messages in order."""

    def __init__(self, timer, seconds, rng):
        self._timer, self._seconds, self._rng, self._last = timer, seconds, rng, 0

    def send(self, arrive, *message):
        trip = self._seconds * self._rng.uniform(1 - UNEVENNESS, 1 + UNEVENNESS)
        self._last = max(self._last, self._timer.time() + trip)
        self._timer.call_later(self._last - self._timer.time(), partial(arrive, *message))


class Fighter:
    """Plays a card that it saw a reaction time ago, and then waits to see what came of it."""

    def __init__(self, table, seat, lag, rng):
        self._table, self._timer, self._seat, self._rng = table, table.clock.timer, seat, rng
        down, self._up = Wire(self._timer, lag / 2, rng), Wire(self._timer, lag / 2, rng)
        self.client = Client((seat,), partial(down.send, self._see))
        ping = partial(down.send, self._up.send, lambda: self.heartbeat.answered())
        self.heartbeat = Heartbeat(self._timer, ping, None)
        self._plays, self._reacting = [], False

    def _see(self, message):
        if isinstance(message, Update):
            view = message.views[self._seat]
            self._plays = open_plays(view.fighters[self._seat].slots, self._seat, view.zones)
            self._look()

    def _look(self):
        if self._plays and not self._reacting:
            self._reacting = True
            self._timer.call_later(reaction(self._rng), partial(self._act, self._plays))

    def _act(self, seen):
        self._reacting = False
        if plays := [play for play in seen if play in self._plays]:
            self._up.send(self._tap, self._rng.choice(plays))
        else:
            self._look()

    def _tap(self, play):
        self._table.handle(self.client, Tap(self._seat, play, self._timer.ms))


def virtual_winners(seed, lags, evened):
    referee = referee_for(Plan("showdown", PLAYERS, seed=seed))
    table, rng = (
        Table(LiveMatch.deal(referee, PLAYERS, Unsaved()), Policy(hosted=True)),
        Random(seed),
    )
    timer = table.clock.timer = FakeTimer()
    fighters = [Fighter(table, seat, lag, rng) for seat, lag in enumerate(lags)]

    def tell_the_clock():
        table.clock.lags = {seat: one.heartbeat.lag for seat, one in enumerate(fighters)}

    table.join(*(fighter.client for fighter in fighters))
    for fighter in fighters:
        if evened:
            fighter.heartbeat.start(tell_the_clock)
        table.handle(fighter.client, Resume())
    while referee.outcome is None:
        timer.wait(1000)
    return referee.outcome.winners


def virtual_figures(lag, evened):
    wins = []
    for seed in range(VIRTUAL_FIGHTS):
        slow = seed % 2
        winners = virtual_winners(seed, [lag * (seat == slow) for seat in (0, 1)], evened)
        wins += [winners == (slow,)] * (len(winners) == 1)
    share = sum(wins) / len(wins)
    where = f"{1000 * lag:.0f} ms, {'' if evened else 'not '}evened out"
    yield Figure(f"{where}: the slow side wins, of {len(wins):,}", 100 * share, "%")


def slow_proxy(port):
    """Returns the port of a proxy to this one, which lasts as long as the process."""
    loop = asyncio.new_event_loop()

    def pass_on(writer, data):
        if not writer.is_closing():
            writer.write(data)

    async def carry(reader, writer):
        while data := await reader.read(1 << 16):
            loop.call_later(LAG / 2, pass_on, writer, data)
        loop.call_later(LAG, writer.close)

    async def connected(near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        both = carry(near_reader, far_writer), carry(far_reader, near_writer)
        await asyncio.gather(*both, return_exceptions=True)

    proxy = loop.run_until_complete(asyncio.start_server(connected, "127.0.0.1", 0))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return proxy.sockets[0].getsockname()[1]


def real_fight(terminal, rng):
    """The time from each key to seeing that card gone, or a second if it never goes."""

    def left():
        terminal.read(0.005)
        return re.findall(r"(\d+) left", terminal.text)[:1]

    terminal.until("Space starts", "Press Space")
    terminal.send("space")
    terminal.until("FIGHT!")
    times = []
    for key in cycle("wer"):
        terminal.pause(reaction(rng))
        before, sent = left(), time.perf_counter()
        if "wins" in terminal.text or "game over" in terminal.text:
            break
        terminal.send(key)
        while left() == before and time.perf_counter() < sent + 1:
            pass
        times.append(1000 * (time.perf_counter() - sent))
    terminal.until("r rematch")
    terminal.pause(1.5)
    terminal.send("r")
    return times


def seconds_to_pause(watcher, frozen):
    with ThreadPoolExecutor() as pool:
        for terminal in (watcher, frozen):
            pool.submit(terminal.until, "FIGHT!", pressing="enter")
    frozen.process.send_signal(signal.SIGSTOP)
    began = time.perf_counter()
    watcher.until("to come back")
    return time.perf_counter() - began


def run():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        (server.home / "decks").mkdir()
        (server.home / "decks" / "sprint.json").write_text(json.dumps(SPRINT))
        server.admin("reload")
        near = server.ssh_command("Ana")
        server.port = slow_proxy(server.port)
        with Terminal(near) as ana, server.ssh("Bo") as bo, ThreadPoolExecutor() as pool:
            ana.answers = bo.answers = True
            take_seat(bo, open_table(ana, SHOWDOWN, THE_SERVERS_DECK))
            times, rngs = ([], []), (Random(0), Random(1))
            for _ in range(REAL_FIGHTS):
                anas, bos = pool.map(real_fight, (ana, bo), rngs)
                times = times[0] + anas, times[1] + bos
            for side, own in zip(("near", "slow"), times, strict=True):
                yield Figure(f"Over SSH: key to screen, {side} side, median", median(own), "ms")
            yield Figure(
                "Over SSH: frozen client to pause", seconds_to_pause(ana, bo), "s", limit=2
            )


def untimed():
    for lag, evened in ((LAG, False), (LAG, True), (2 * LAG, True)):
        yield from virtual_figures(lag, evened)
