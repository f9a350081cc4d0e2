"""The last set-up of each game, kept in a library's settings."""

from contextlib import suppress

from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.link.library import Library
from cardgames_tui.link.plan import DEFAULT_BOT, Plan, Player


def remember_plan(library: Library, plan: Plan) -> None:
    library.remember(f"setup.{plan.game}", encode(replace(plan, seed=None)))


def last_plan(library: Library, info: GameInfo) -> Plan:
    """The remembered plan if it can still be seated; otherwise one person against bots."""
    with suppress(ValueError):
        plan = decode(Plan, library.setting(f"setup.{info.id}"))
        bots = {player.bot for player in plan.players} - {None}
        offered = {bot.name for bot in library.bots(info.id)}
        if len(plan.players) in info.players and bots <= offered:
            return plan
    return Plan(info.id, (Player(""), *[Player("", DEFAULT_BOT)] * (info.players[0] - 1)))


def last_name(library: Library, game: str) -> str:
    """The first that was typed for a person in a set-up, this game's for choice."""
    for one in (game, *GAMES):
        with suppress(ValueError):
            for player in decode(Plan, library.setting(f"setup.{one}")).players:
                if player.name and not player.bot:
                    return player.name
    return ""
