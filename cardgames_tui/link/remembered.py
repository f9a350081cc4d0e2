"""The last set-up of each game, kept in a profile's settings."""

from contextlib import suppress
from dataclasses import replace

from cardgames_tui.bots.levels import levels
from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.games import GameInfo
from cardgames_tui.link.plan import DEFAULT_BOT, Plan, Player
from cardgames_tui.link.profile import Profile


def remember_plan(profile: Profile, plan: Plan) -> None:
    profile.remember(f"setup.{plan.game}", encode(replace(plan, seed=None)))


def last_plan(profile: Profile, info: GameInfo) -> Plan:
    """The remembered plan if it can still be seated; otherwise one person against bots."""
    with suppress(ValueError):
        plan = decode(Plan, profile.setting(f"setup.{info.id}"))
        bots = {player.bot for player in plan.players} - {None}
        if len(plan.players) in info.players and bots <= levels(info.load()).keys():
            return plan
    return Plan(info.id, (Player(""), *[Player("", DEFAULT_BOT)] * (info.players[0] - 1)))
