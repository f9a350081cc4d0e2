"""Bots beside a screen."""

import asyncio
from threading import Event

import pytest

from cardgames_tui.bots.search import Search
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from cardgames_tui.link.screen_loop import ScreenLoop
from cardgames_tui.table.thinking import Thoughts, think_in_thread
from tests.support.matches import dealt


def searching(game):
    """A bot's turn, in which it tries each move once."""
    referee = dealt(game, GAMES[game].players[0])
    turn = referee.bot_turn(referee.to_act[0], "random")
    return replace(turn, bot=Search(referee.game.lookahead, effort=1e-9))


def beside_a_screen(turn, meanwhile):
    async def think():
        chosen = asyncio.get_running_loop().create_future()
        thoughts = Thoughts(think_in_thread)
        thoughts.begin(0, 1, turn, chosen.set_result, chosen.cancel)
        await meanwhile()
        return await chosen

    with asyncio.Runner(loop_factory=ScreenLoop) as runner:
        return runner.run(think())


@pytest.mark.parametrize("game", [game for game, info in GAMES.items() if not info.race])
def test_giving_way_does_not_change_a_bots_move(game):
    assert beside_a_screen(searching(game), lambda: asyncio.sleep(0)) == searching(game).decide()


def test_a_bot_tries_no_move_while_the_screen_has_work():
    turn, began, ended = searching("kanoka"), Event(), Event()

    def bot(*given):
        began.set()
        move = turn.bot(*given)
        ended.set()
        return move

    async def work():
        while not began.is_set():
            await asyncio.sleep(0)
        assert not ended.wait(0.05)

    assert beside_a_screen(replace(turn, bot=bot), work) in turn.moves
