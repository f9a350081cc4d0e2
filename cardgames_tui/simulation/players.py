"""Who plays in a simulation: bots by name, and the caller's own functions."""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from cardgames_tui.api import Choose, choice_of
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.game import Bot
from cardgames_tui.engine.persona import Persona
from cardgames_tui.engine.text import quoted
from cardgames_tui.games import GameInfo
from cardgames_tui.link.plan import parse_player
from cardgames_tui.roster.entrant import STAND_IN, Character, Entrant
from cardgames_tui.roster.lookup import find_bot
from cardgames_tui.table.setup import check_player_count


@dataclass(frozen=True, slots=True)
class Function:
    """It runs in the caller's process, where a debugger can reach it, so it has no time limit."""

    choose: Choose
    about = ""
    level = STAND_IN.level

    @property
    def name(self) -> str:
        return getattr(self.choose, "__name__", type(self.choose).__name__)

    def bot(self, info: GameInfo, setup: Setup) -> Bot:
        return partial(choice_of, self.choose, info, setup)


def entrants(
    info: GameInfo, players: Sequence[str | Persona | Choose], jobs: int
) -> tuple[Entrant, ...]:
    given = players.split(",") if isinstance(players, str) else players
    if not isinstance(given, Sequence) or not all(
        isinstance(one, str | Persona) or callable(one) for one in given
    ):
        raise SetupError(f"players must be a list of bots, not {quoted(players)}.")
    check_player_count(info, len(given))
    return tuple(_entrant(info, one, jobs) for one in given)


def _entrant(info: GameInfo, player: str | Persona | Choose, jobs: int) -> Entrant:
    if isinstance(player, Persona):
        return Character(player)
    return _named(info, player) if isinstance(player, str) else _function(info, player, jobs)


def _named(info: GameInfo, word: str) -> Entrant:
    name = parse_player(word).bot
    return find_bot(info, word.strip() if name is None else name)


def _function(info: GameInfo, choose: Choose, jobs: int) -> Function:
    function = Function(choose)
    name = quoted(function.name)
    if info.race:
        raise SetupError(f"{info.title} is a race, which the bot {name} cannot play.")
    if jobs != 1:
        try:
            pickle.dumps(choose)
        except (pickle.PicklingError, AttributeError, TypeError):
            raise SetupError(
                f"The bot {name} cannot be sent to another process; "
                "define it with def at the top of a module, or leave out jobs."
            ) from None
    return function
