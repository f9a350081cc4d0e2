"""Whether a valid deck can also be dealt under the usual rules."""

from cardgames_tui.decks.reader import FAMILIES
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.deck import Deck


def check_playable(deck: Deck) -> None:
    """Raises SetupError with the reason."""
    info = FAMILIES[deck.game]
    game, seats = info.load(), info.players[0]
    names = tuple(f"Player {seat + 1}" for seat in range(seats))
    game.controller(
        Setup(names, (deck,) * (seats if game.deck_per_seat else 1), game.house_rules())
    )
