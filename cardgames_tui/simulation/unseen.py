"""A competition's game between bots, which nobody watches."""

import logging

from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GameInfo
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.roster.entrant import STAND_IN, Entrant
from cardgames_tui.roster.lookup import find_bot
from cardgames_tui.simulation.bot_game import BotFailure, Series
from cardgames_tui.table.setup import referee_for


def winner_of(plan: Plan) -> int | None:
    """Its seat, or None for a draw. A bot that fails loses to the next seat."""
    dealt = referee_for(replace(plan, players=tuple(Player(one.name) for one in plan.players)))
    bots = tuple(_on_offer(dealt.info, one.bot or "") for one in plan.players)
    series = Series(dealt.info, dealt.setup, bots, dealt.stream.seed, False, keep_log=False)
    try:
        return next(iter(series.play(1).winners or ()), None)
    except BotFailure as failure:
        logging.getLogger(__name__).exception("A bot failed, and lost its game.")
        return (failure.seat + 1) % len(bots)


def _on_offer(info: GameInfo, name: str) -> Entrant:
    """As at a table, a bot whose file has gone has a stand-in."""
    try:
        return find_bot(info, name)
    except SetupError:
        return STAND_IN
