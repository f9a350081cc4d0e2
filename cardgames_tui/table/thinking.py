"""Bots' turns and hints, worked out away from the event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from cardgames_tui.bots.levels import BotTurn
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat

Thinker = Callable[[BotTurn], Awaitable[Move]]


async def think_in_thread(turn: BotTurn) -> Move:
    return await asyncio.to_thread(turn.decide)


class Thoughts:
    """At most one thought for each prompt."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._tasks: dict[tuple[Seat, int], asyncio.Task[None]] = {}

    def begin(self, seat: Seat, number: int, turn: BotTurn, then: Callable[[Move], None]) -> None:
        key = (seat, number)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._think(turn, then))
            self._tasks[key].add_done_callback(lambda _: self._tasks.pop(key))

    def cancel(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _think(self, turn: BotTurn, then: Callable[[Move], None]) -> None:
        try:
            move = await self._thinker(turn)
        except Exception:
            # A fault in a bot must not leave people waiting for ever.
            logging.getLogger(__name__).exception("A bot failed; the default choice was played.")
            prompt = turn.controller.prompt(turn.view)
            move = prompt.choices[prompt.default].move
        then(move)
