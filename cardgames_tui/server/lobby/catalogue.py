"""The decks on offer. A visitor names one of these keys, and never reaches a path."""

import logging

from cardgames_tui.decks.fairness import why_custom
from cardgames_tui.decks.files import read_file
from cardgames_tui.decks.loading import deck_files, load_deck
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.decks.writer import is_shipped
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.engine.text import printable, unknown
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from cardgames_tui.library.deck_options import option_for
from cardgames_tui.link.library import DeckOption
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.server.lobby.people.accounts import free_name

log = logging.getLogger(__name__)


class Catalogue:
    """The shipped decks and the host's own, as they were when it was made."""

    def __init__(self) -> None:
        self.options: dict[str, list[DeckOption]] = {game: [] for game in GAMES}
        self._decks: dict[str, dict[str, StoredDeck]] = {game: {} for game in GAMES}
        for game, decks in self._decks.items():
            for path in deck_files(GAMES[game]).values():
                try:
                    deck, stored = load_deck(path, game), read_file(path, copy=True)
                except DeckError as error:
                    log.warning("Not offered for %s: %s", game, str(error).splitlines()[0])
                    continue
                key = free_name(printable(path.stem).casefold(), decks)
                decks[key] = stored
                custom = bool(why_custom(deck))
                option = option_for(key, deck, is_own=False, is_custom=custom)
                self.options[game].append(replace(option, is_hosts=not is_shipped(path)))

    def read(self, game: str, key: str) -> StoredDeck:
        if key not in self._decks[game]:
            raise Refusal(unknown("deck", key, self._decks[game]))
        return self._decks[game][key]
