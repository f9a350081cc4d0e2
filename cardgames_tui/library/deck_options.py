"""The deck files at home, as a list to choose from."""

from contextlib import suppress
from pathlib import Path

from cardgames_tui.decks.fairness import has_shipped_cards, is_custom
from cardgames_tui.decks.files import read_file
from cardgames_tui.decks.loading import deck_files, load_deck
from cardgames_tui.decks.writer import is_shipped
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.engine.text import capitalised
from cardgames_tui.games import find_game
from cardgames_tui.link.library import DeckOption


def deck_options(game: str) -> list[DeckOption]:
    return [_option(key, path) for key, path in deck_files(find_game(game)).items()]


def _option(key: str, path: Path) -> DeckOption:
    try:
        deck = load_deck(path)
    except DeckError as error:
        fault = str(error).splitlines()[0].removeprefix(f"{path}: ")
        with suppress(DeckError):
            name, fault = read_file(path).data["name"], fault.removeprefix("line 1: ")
            return DeckOption(key, name, "", capitalised(fault), is_own=True, is_unfinished=True)
        return DeckOption(key, path.name, "", fault, is_own=True)
    return option_for(key, deck, is_own=not is_shipped(path), is_custom=is_custom(deck))


def option_for(key: str, deck: Deck, *, is_own: bool, is_custom: bool) -> DeckOption:
    shown = deck.name, deck.contents(), deck.description
    return DeckOption(key, *shown, is_own, is_custom, has_shipped_cards(deck))
