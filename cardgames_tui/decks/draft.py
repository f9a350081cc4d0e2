"""A deck being edited. Each card is always valid; the deck as a whole need not be yet."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from cardgames_tui.decks.editing import Data, Editor, value_at, with_value
from cardgames_tui.decks.entries import entry_models, listing_of
from cardgames_tui.decks.faults import faults_in
from cardgames_tui.decks.files import read_file
from cardgames_tui.decks.playable import check_playable
from cardgames_tui.decks.shapes import shape_of
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.engine.deck import Deck, DeckPart
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.games import find_game

LONGEST_NAME = 40


class Draft:
    def __init__(self, stored: StoredDeck) -> None:
        self.stored = stored
        """As it was last read or saved."""
        self.info, self.data = find_game(stored.game), stored.data
        model: type[Deck] = self.info.load().deck
        self.model, self.shape = model, shape_of(model)
        self._history: list[Data] = []

    @classmethod
    def of(cls, stored: StoredDeck, *, copy: bool = False) -> "Draft":
        """A deck that may not be overwritten always opens as a copy."""
        if copy or stored.key is None:
            name = f"My {stored.data['name']}"[:LONGEST_NAME]
            stored = StoredDeck(stored.game, stored.data | {"name": name})
        return cls(stored)

    @classmethod
    def open(cls, path: Path, *, copy: bool = False) -> "Draft":
        return cls.of(read_file(path), copy=copy)

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def unsaved(self) -> bool:
        return self.data != self.stored.data

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def replace(self, data: Data) -> None:
        if data != self.data:
            self._history.append(self.data)
            self.data = data

    def undo(self) -> None:
        if self._history:
            self.data = self._history.pop()

    def editor(self, key: str | None = None) -> Editor:
        """For the deck, or for an entry of one of its lists."""
        model = self.model if key is None else entry_models(self.info)[key]
        return Editor(model, listing_of(self.info).starters)

    def entry(self, key: str, index: int) -> DeckPart:
        return entry_models(self.info)[key].model_validate(self.data[key][index])

    def put_entry(self, key: str, index: int, entry: Data | None) -> None:
        self.replace(with_value(self.data, self.shape, (key, index), entry))

    def copies(self, key: str, index: int) -> int:
        count_key = listing_of(self.info).count_key
        return int(value_at(self.data, self.shape, (key, index, count_key))) if count_key else 1

    def deck(self) -> Deck:
        """Raises SetupError, with a line for each reason that it cannot be played."""
        try:
            deck = self.model.model_validate(self.data)
        except ValidationError as error:
            faults = (fault.sentence(self.data) for fault in faults_in(error, self.model))
            raise SetupError("\n".join(fault[0].upper() + fault[1:] for fault in faults)) from None
        check_playable(deck)
        return deck

    def save(self, keep: Callable[[StoredDeck], StoredDeck]) -> str:
        """`keep` is a library's `save_deck`. Returns the name of the place."""
        self.stored = keep(replace(self.stored, data=self.data))
        return self.stored.place
