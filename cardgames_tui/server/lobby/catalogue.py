"""The decks on offer. A visitor names one of these keys, and never reaches a path."""

import logging

from cardgames_tui.decks.loading import deck_files, load_deck
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.engine.text import printable, unknown
from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.link.library import DeckOption
from cardgames_tui.link.plan import DeckChoice
from cardgames_tui.server.lobby.accounts import free_name
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.table.setup import deck_data

log = logging.getLogger(__name__)


class Catalogue:
    """The shipped decks and the host's own, as they were when it was made."""

    def __init__(self) -> None:
        self._decks = {info.id: _read(info) for info in GAMES.values()}
        self.options = {
            game: tuple(
                DeckOption(key, deck.name, deck.contents(), deck.description, is_own=False)
                for key, deck in decks.items()
            )
            for game, decks in self._decks.items()
        }

    def find(self, game: str, choice: DeckChoice) -> DeckChoice:
        """The deck itself, in place of its name."""
        decks = self._decks[game]
        if not isinstance(choice, str):
            return choice
        if choice not in decks:
            raise Refusal(unknown("deck", choice, decks))
        return deck_data(decks[choice])


def _read(info: GameInfo) -> dict[str, Deck]:
    decks: dict[str, Deck] = {}
    for path in deck_files(info).values():
        try:
            decks[free_name(printable(path.stem).casefold(), decks)] = load_deck(path, info.id)
        except DeckError as error:
            log.warning("Not offered for %s: %s", info.id, str(error).splitlines()[0])
    return decks
