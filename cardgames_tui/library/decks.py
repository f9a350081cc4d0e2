"""An account's decks."""

from pathlib import Path

from cardgames_tui.decks import files
from cardgames_tui.decks.loading import deck_files, load_deck
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.decks.writer import is_shipped
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.engine.text import unknown
from cardgames_tui.games import find_game
from cardgames_tui.link.library import DeckOption


class DeckFiles:
    """At home, a deck is a file."""

    def options(self, game: str) -> list[DeckOption]:
        return [_option(key, path) for key, path in deck_files(find_game(game)).items()]

    def read(self, game: str, key: str) -> StoredDeck:
        return files.read_file(files.path_of(game, key))

    def save(self, deck: StoredDeck) -> StoredDeck:
        return files.save_file(deck)

    def delete(self, game: str, key: str) -> None:
        paths = deck_files(find_game(game))
        if key not in paths:
            raise DeckError(unknown("deck", key, paths))
        files.delete_file(paths[key])


def _option(key: str, path: Path) -> DeckOption:
    try:
        deck = load_deck(path)
    except DeckError as error:
        fault = str(error).splitlines()[0].removeprefix(f"{path}: ")
        return DeckOption(key, path.name, "", fault, is_own=True)
    return DeckOption(key, deck.name, deck.contents(), deck.description, not is_shipped(path))
