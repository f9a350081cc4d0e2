import asyncio
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

from cardgames_tui.server.lobby import bot_pool
from tests.support.matches import dealt
from tests.support.terminal import PATIENCE


async def test_a_normal_bot_does_not_wait_for_searches_and_jobs(monkeypatch):
    monkeypatch.setattr(bot_pool, "_new_pool", ThreadPoolExecutor)
    referee, finished = dealt("kanoka"), threading.Event()
    seat = referee.to_act[0]
    with closing(bot_pool.BotPool()) as pool:
        jobs = asyncio.gather(*(pool.work(finished.wait) for _ in range(bot_pool.WORKERS)))
        hard = asyncio.create_task(pool.think(referee.bot_turn(seat, "hard")))
        try:
            move = await asyncio.wait_for(pool.think(referee.bot_turn(seat, "normal")), PATIENCE)
            assert move in referee.legal(seat)
            assert not hard.done()
        finally:
            finished.set()
        await jobs
        assert await hard in referee.legal(seat)


async def test_a_worker_is_scheduled_apart_from_the_hub_and_after_it():
    with closing(bot_pool.BotPool()) as pool:
        assert await pool.work(partial(os.getsid, 0)) != os.getsid(0)
        assert await pool.work(partial(os.nice, 0)) > os.nice(0) or os.nice(0) == 19
