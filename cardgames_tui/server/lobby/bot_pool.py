"""Bots and jobs think in a few processes of low priority, so that they never hold up the hub."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from cardgames_tui.bots.levels import BotTurn
from cardgames_tui.engine.moves import Move
from cardgames_tui.games import GAMES
from cardgames_tui.library.local import BOT_PAUSE
from cardgames_tui.server.priority import WORKER, give_way

WORKERS = max(2, min(4, os.cpu_count() or 1))
Result = TypeVar("Result")


class BotPool:
    """Quick bots have a worker of their own, so that they never wait for a search or a job."""

    def __init__(self) -> None:
        self._quick, self._slow = _Workers(1), _Workers(WORKERS)

    async def think(self, turn: BotTurn) -> Move:
        await asyncio.sleep(BOT_PAUSE)
        return await (self._quick if turn.is_quick else self._slow).run(turn.decide)

    async def work(self, piece: Callable[[], Result]) -> Result:
        return await self._slow.run(piece)

    def close(self) -> None:
        self._quick.close()
        self._slow.close()


class _Workers:
    """They start when first needed, and again if one dies."""

    def __init__(self, count: int) -> None:
        self._count, self._pool = count, _new_pool(count)

    async def run(self, piece: Callable[[], Result]) -> Result:
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, piece)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = _new_pool(self._count)
            return await loop.run_in_executor(self._pool, piece)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def _new_pool(workers: int) -> ProcessPoolExecutor:
    # Spawned, since a fork would copy the host key and every hand.
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_the_hub, daemon=True).start()
    for info in GAMES.values():
        info.load()
    os.setsid()  # Or its time would be charged to the hub.
    give_way(WORKER)


def _die_with_the_hub() -> None:
    if hub := multiprocessing.parent_process():
        hub.join()
        os._exit(0)
