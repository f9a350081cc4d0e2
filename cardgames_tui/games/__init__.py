"""The registry. Listing the games imports none of them."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.text import unknown

if TYPE_CHECKING:
    from cardgames_tui.engine.game import Game


@dataclass(frozen=True, slots=True)
class GameInfo:
    id: str
    title: str
    tagline: str
    credit: str
    players: range
    package: str
    """Its folder under games/ and ui/games/."""
    deck_family: str
    """Its folder under decks/, and the `game` of its deck files."""
    variant: str = ""
    """Tells apart games in one package: `game.py` then defines this name in place of GAME."""

    def load(self) -> "Game":
        module = import_module(f"{__name__}.{self.package}.game")
        game: Game = getattr(module, self.variant.upper() or "GAME")
        return game

    def player_counts(self) -> str:
        fewest, most = self.players[0], self.players[-1]
        return f"{fewest} players" if fewest == most else f"{fewest} to {most} players"


_GAMES = (
    GameInfo(
        id="kanoka",
        title="Kanoka",
        tagline="A quick duel of discs. Attack with one, and hope that they cannot answer it.",
        credit="A fan game by xccj",
        players=range(2, 3),
        package="kanoka",
        deck_family="kanoka",
    ),
)
GAMES = {info.id: info for info in _GAMES}


def find_game(name: str) -> GameInfo:
    info = GAMES.get(str(name).strip().lower())
    if info is None:
        raise SetupError(unknown("game", name, GAMES))
    return info
