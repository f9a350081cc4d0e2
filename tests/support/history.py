"""Fills the store with games that were really played."""

import asyncio
from contextlib import closing

from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.messages import Resign
from tests.support.app import plan_for
from tests.support.tables import Guest
from tests.support.timer import FakeTimer


async def play_out(game, players="Ana,bot", seed=1, moves=3000, resigning=None, **plan):
    """People take every default, or in a race keep their hands off. Returns the table."""
    with closing(LocalLibrary(bot_pause=0)) as library:
        table = library.start(plan_for(game, players, seed, **plan))._table
        table.clock.timer = timer = FakeTimer()
        people = (seat for seat, player in enumerate(table.live_match.players) if not player.bot)
        guest = Guest(table, *people)
        while moves and not guest.update.ending:
            if guest.update.clock:
                timer.wait(1000)
            elif guest.update.asks:
                guest.send(guest.default_answer())
                moves -= 1
            else:
                await asyncio.sleep(0.001)
        if resigning is not None:
            guest.send(Resign(resigning))
        table.close()
        return table
