"""Bots' turns and hints, worked out away from the event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from copy import copy
from typing import Any

from cardgames_tui.bots.levels import BotTurn
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.link.screen_loop import ScreenLoop
from cardgames_tui.roster.fault import BotFault
from cardgames_tui.roster.process import BotProcess

Thinker = Callable[[BotTurn], Awaitable[Move]]
log = logging.getLogger(__name__)


async def think_in_thread(turn: BotTurn) -> Move:
    return await asyncio.to_thread(turn.decide)


def _giving_way(turn: BotTurn) -> BotTurn:
    """Beside a screen, a bot waits for it before each move that it tries out."""
    loop = asyncio.get_running_loop()
    if not isinstance(loop, ScreenLoop):
        return turn

    def apply(*arguments: Any) -> None:
        loop.wait_until_idle()
        turn.controller.apply(*arguments)

    controller: Any = copy(turn.controller)
    controller.apply = apply
    return replace(turn, controller=controller)


class Thoughts:
    """At most one thought for each prompt."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._tasks: dict[tuple[Seat, int], asyncio.Task[None]] = {}

    def begin(
        self,
        seat: Seat,
        number: int,
        turn: BotTurn,
        then: Callable[[Move], None],
        failed: Callable[[str], None] = lambda what: None,
    ) -> None:
        """`failed` is told what went wrong, before `then` is given the default move."""
        key = (seat, number)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._think(turn, then, failed))
            self._tasks[key].add_done_callback(lambda _: self._tasks.pop(key))

    def cancel(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _think(
        self, turn: BotTurn, then: Callable[[Move], None], failed: Callable[[str], None]
    ) -> None:
        try:
            if isinstance(turn.bot, BotProcess):
                move = await turn.bot.think(turn)
            else:
                move = await self._thinker(_giving_way(turn))
        except Exception as error:
            # A fault in a bot must not leave people waiting for ever.
            what = "could not think"
            if isinstance(error, BotFault):
                # It carries the bot's own traceback, which ours would bury.
                what, error.__traceback__ = error.what, None
            log.error("A bot failed; the default choice was played.", exc_info=error)
            failed(what)
            prompt = turn.controller.prompt(turn.view)
            move = prompt.choices[prompt.default].move
        then(move)
