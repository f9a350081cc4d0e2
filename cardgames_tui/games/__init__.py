"""The registry. Listing the games imports none of them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.text import unknown
from cardgames_tui.engine.value import Value

if TYPE_CHECKING:
    from cardgames_tui.engine.game import Game


class GameInfo(Value):
    id: str
    title: str
    tagline: str
    credit: str
    players: range
    load: Callable[[], "Game"]
    deck_family: str
    """Its folder under decks/, and the `game` of its deck files."""
    has_lesson: bool = False
    """The menu must know this without loading the game."""
    has_puzzles: bool = False
    race: bool = False
    """It is played against the clock from the start, so it cannot be played in lines of text."""

    def player_counts(self) -> str:
        fewest, most = self.players[0], self.players[-1]
        return f"{fewest} players" if fewest == most else f"{fewest} to {most} players"


def _kanoka() -> "Game":
    from cardgames_tui.games.kanoka.game import GAME

    return GAME


def _kari_ta() -> "Game":
    from cardgames_tui.games.kari_ta.game import GAME

    return GAME


def _raka() -> "Game":
    from cardgames_tui.games.raka.game import GAME

    return GAME


def _showdown() -> "Game":
    from cardgames_tui.games.kata.game import SHOWDOWN

    return SHOWDOWN


def _kata_basic() -> "Game":
    from cardgames_tui.games.kata.game import BASIC

    return BASIC


_GAMES = (
    GameInfo(
        id="kanoka",
        title="Kanoka",
        tagline="A quick duel of discs. Attack with one, and hope that they cannot answer it.",
        credit="A fan game by xccj",
        players=range(2, 3),
        load=_kanoka,
        has_lesson=True,
        has_puzzles=True,
        deck_family="kanoka",
    ),
    GameInfo(
        id="kari-ta",
        title="Kari-Ta Matilo",
        tagline="A trading card game of clan war. Field creatures, hide effects, hold your nerve.",
        credit="By Sierra Brown",
        players=range(2, 5),
        load=_kari_ta,
        has_lesson=True,
        has_puzzles=True,
        deck_family="kari-ta",
    ),
    GameInfo(
        id="raka",
        title="Raka",
        tagline="Arm a warrior from 52 playing cards, set traps, and fight for the rocks.",
        credit="Designer unknown",
        players=range(2, 5),
        load=_raka,
        has_lesson=True,
        has_puzzles=True,
        deck_family="raka",
    ),
    GameInfo(
        id="showdown",
        title="Card Kata: Showdown",
        tagline="A race with no turns. Match the elements, lock the zones, and run out first.",
        credit="An unofficial version of Card Kata",
        players=range(2, 3),
        load=_showdown,
        has_lesson=True,
        deck_family="kata",
        race=True,
    ),
    GameInfo(
        id="kata-basic",
        title="Card Kata: Basic",
        tagline="Follow the element or block it, and go out on a blow. It can end in a Showdown.",
        credit="An unofficial version of Card Kata",
        players=range(2, 6),
        load=_kata_basic,
        has_lesson=True,
        deck_family="kata",
    ),
)
GAMES = {info.id: info for info in _GAMES}


def find_game(name: str) -> GameInfo:
    info = GAMES.get(str(name).strip().lower())
    if info is None:
        raise SetupError(unknown("game", name, GAMES))
    return info
