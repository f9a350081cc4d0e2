"""Runs a user's bot in a worker process, against a time limit. `cli/bot_worker.py` is the far end.

A worker is sent only what a seat may know. It answers with a line of JSON: the place of its move
among the legal ones, or what went wrong.
"""

import asyncio
import atexit
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue
from random import Random
from typing import Any, NamedTuple

from cardgames_tui.bots.levels import BotTurn
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GameInfo
from cardgames_tui.roster.fault import BotFault

SECONDS_A_MOVE = 5.0
SECONDS_TO_LOAD = 30.0
TICK = 0.1
"""Time is counted in ticks, so that none passes while this program is suspended."""
MOST_IDLE = 6
WHERE = "where"
"""Asks a worker that is out of time for its traceback."""

_waiters = ThreadPoolExecutor(2, "bot")
"""The tables' own, so that a slow bot holds up no level and no job."""
_waited = threading.local()


def seconds_waited() -> float:
    """By this thread so far, for users' bots. It is on no processor clock of this program's."""
    return float(getattr(_waited, "seconds", 0))


class Program(NamedTuple):
    path: str
    source: bytes
    """As it was when the game began."""
    edition: int
    """Changes with any file in the folder, since one may import another."""


@dataclass(frozen=True, slots=True)
class BotProcess:
    """A `Bot` that raises BotFault."""

    program: Program
    info: GameInfo
    setup: Setup
    at_table: bool = False
    """It then has a low priority, and what it prints goes nowhere. Otherwise that is stderr."""
    abandoned: threading.Event = field(default_factory=threading.Event)

    def __call__(self, rules: object, view: object, moves: Sequence[Move], rng: Random) -> Move:
        worker, began = _Worker.idle(self) or _Worker(self), time.monotonic()
        try:
            answer = worker.choose(self, (view, moves, rng))
        except BaseException:
            worker.stop()
            raise
        finally:
            _waited.seconds = seconds_waited() + time.monotonic() - began
        worker.rest()
        if not isinstance(answer, int):
            raise BotFault(*answer)
        return moves[answer]

    async def think(self, turn: BotTurn) -> Move:
        bot = replace(self, at_table=True, abandoned=threading.Event())
        try:
            return await asyncio.wrap_future(_waiters.submit(replace(turn, bot=bot).decide))
        finally:
            bot.abandoned.set()


class _Worker:
    """Serves one program, a move at a time, for whichever game asks."""

    def __init__(self, bot: BotProcess) -> None:
        self._serves = bot.program, bot.at_table
        self._setup: Setup | None = None
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        # Not multiprocessing: a fork would copy every hand, and a spawn would run the caller again.
        package = str(Path(__file__).resolve().parents[2])
        search_path = os.pathsep.join(filter(None, [package, os.environ.get("PYTHONPATH")]))
        self._process = subprocess.Popen(
            [sys.executable, "-PBu", "-m", "cardgames_tui.cli.bot_worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if bot.at_table else None,
            env=os.environ | {"PYTHONPATH": search_path},
            start_new_session=True,
        )
        threading.Thread(target=self._listen, daemon=True).start()

    @staticmethod
    def idle(bot: BotProcess) -> "_Worker | None":
        for worker in _idle(os.getpid()).copy():
            if worker._serves == (bot.program, bot.at_table) and worker._process.poll() is None:
                with suppress(ValueError):  # Another thread took it.
                    _idle(os.getpid()).remove(worker)
                    return worker
        return None

    def rest(self) -> None:
        idle = _idle(os.getpid())
        idle.append(self)
        if len(idle) > MOST_IDLE:
            idle.popleft().stop()

    def choose(self, bot: BotProcess, turn: object) -> Any:
        if self._setup is None:
            self._ask(bot, (*self._serves, bot.info), SECONDS_TO_LOAD, "to load")
        news = None if bot.setup is self._setup else (bot.info, bot.setup)
        self._setup = bot.setup
        return self._ask(bot, (news, turn), SECONDS_A_MOVE, "to move")

    def stop(self) -> None:
        if self._process.poll() is None and hasattr(os, "killpg"):
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def _ask(self, bot: BotProcess, question: object, seconds: float, purpose: str) -> Any:
        line = self._exchange(question, seconds, bot.abandoned)
        if line is None:
            late = json.loads(self._exchange(WHERE, 1, bot.abandoned) or "null")
            where = late if isinstance(late, str) else ""
            raise BotFault(f"took more than {seconds:g} s {purpose}", where)
        if not line:
            self.stop()
            raise BotFault("stopped running", f"Its process ended with {self._process.returncode}.")
        return json.loads(line)

    def _exchange(self, question: object, seconds: float, stop: threading.Event) -> bytes | None:
        """Empty if the worker has gone, and None if it is late."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.write(pickle.dumps(question))
            self._process.stdin.flush()
        for _ in range(round(seconds / TICK)):
            if stop.is_set():
                break
            with suppress(Empty):
                return self._lines.get(timeout=TICK)
        return None

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(b"")


@cache
def _idle(pid: int) -> deque[_Worker]:
    """By process, since a fork must not share its parent's."""
    return deque()


@atexit.register
def stop_idle_workers() -> None:
    idle = _idle(os.getpid())
    while idle:
        idle.pop().stop()
