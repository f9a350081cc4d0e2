"""A deck being edited. Each card is always valid; the deck as a whole need not be yet."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from pathlib import Path

from pydantic import ValidationError

from cardgames_tui.decks.editing import Data, Editor, value_at, values_of, with_value
from cardgames_tui.decks.entries import PoolCard, entry_models
from cardgames_tui.decks.faults import Fault, faults_in
from cardgames_tui.decks.files import plain, read_file
from cardgames_tui.decks.limits import LARGEST_FILE, LONGEST_NAME, Unreadable
from cardgames_tui.decks.list_text import items_in
from cardgames_tui.decks.lists import read_list
from cardgames_tui.decks.outline import Location, unfenced
from cardgames_tui.decks.playable import check_playable
from cardgames_tui.decks.shapes import shape_of
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.engine.deck import DECK_FORMAT, Deck, DeckPart
from cardgames_tui.engine.errors import DeckError, SetupError
from cardgames_tui.engine.listing import Summary
from cardgames_tui.games import find_game


class Draft:
    def __init__(self, stored: StoredDeck) -> None:
        self.stored = stored
        """As it was last read or saved."""
        self.info, self.data = find_game(stored.game), stored.data
        self._game = self.info.load()
        model: type[Deck] = self._game.deck
        self.model, self.shape = model, shape_of(model)
        self.count_key = self._game.listing.count_key
        self._history: list[Data] = []

    @classmethod
    def of(cls, stored: StoredDeck, *, copy: bool = False) -> "Draft":
        """A deck that may not be overwritten always opens as a copy."""
        if copy or stored.key is None:
            name = f"My {stored.data['name']}"[:LONGEST_NAME]
            stored = StoredDeck(stored.game, stored.data | {"name": name})
        return cls(stored)

    @classmethod
    def empty(cls, usual: StoredDeck) -> "Draft":
        """No cards, but whatever tables the game's decks inherit from the usual one."""
        info = find_game(usual.game)
        inherited = info.load().inherited_keys
        lists: Data = {
            key: usual.data[key] if key in inherited else [] for key in entry_models(info)
        }
        header = {"game": info.deck_family, "format": DECK_FORMAT, "name": "My deck"}
        return cls(StoredDeck(info.id, header | lists))

    @classmethod
    def open(cls, path: Path, *, copy: bool = False) -> "Draft":
        return cls.of(read_file(path, copy=copy))

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def unsaved(self) -> bool:
        return self.data != self.stored.data

    def put(self, path: Location, value: Data | None) -> None:
        """Replace the whole, or an entry. None removes it."""
        data = with_value(self.data, self.shape, path, value)
        if data != self.data:
            self._history.append(self.data)
            self.data = data

    def undo(self) -> None:
        if self._history:
            self.data = self._history.pop()

    def editor(self, key: str | None = None) -> Editor:
        """For the deck, or for an entry of one of its lists."""
        model = self.model if key is None else entry_models(self.info)[key]
        return Editor(model, self._game.listing.starters)

    # An entry's path is the key of its list, and its index. What cannot be done raises DeckError.

    def entry(self, path: Location) -> DeckPart:
        model = entry_models(self.info)[str(path[0])]
        return model.model_validate(value_at(self.data, self.shape, path))

    def summary(self, path: Location) -> Summary:
        return self._game.listing.summarise(self.entry(path))

    def copies(self, path: Location) -> int:
        return int(getattr(self.entry(path), self.count_key)) if self.count_key else 1

    def count(self, path: Location, by: int) -> None:
        entry, copies = value_at(self.data, self.shape, path), self.copies(path) + by
        changed = self.editor(str(path[0])).change(entry, (self.count_key,), copies)
        if changed is None:
            last = "That is the last copy; cut the card to take it out of the deck."
            raise DeckError(last if by < 0 else "A deck may hold no more copies of that card.")
        self.put(path, changed)

    def take(self, card: PoolCard) -> Location:
        """One more copy of it."""
        for path in ((card.key, index) for index in range(len(self.data[card.key]))):
            if self.summary(path).title == card.summary.title:
                if not self.count_key:
                    raise DeckError(f"{card.summary.title} is in the deck already.")
                self.count(path, 1)
                return path
        return self._append(card.key, card.data())

    def paste(self, text: str) -> None:
        """A deck list takes the place of the cards."""
        key = self._game.list_key
        if not key:
            raise DeckError(f"A deck of {self.info.title} cannot be pasted as a list.")
        if len(text) > LARGEST_FILE:
            raise DeckError(f"A list may be {LARGEST_FILE:,} characters at most.")
        try:
            found = read_list(items_in(unfenced(re.sub("\r\n?", "\n", text))), self.info)
        except Unreadable as fault:
            raise DeckError(f"Not pasted: {fault}.") from None
        data = self.data | {key: found.entries, "name": found.title or self.name}
        faults = [f"line {line}: {Fault((), why).sentence(None)}" for line, why in found.faults]
        try:
            self.model.model_validate(data)
        except ValidationError as error:
            of_cards = (fault for fault in faults_in(error, self.model) if fault.location)
            faults += [fault.sentence(data) for fault in islice(of_cards, 3)]
        if faults or not found.entries:
            raise DeckError(f"Not pasted: {' '.join(faults) or 'it names no card.'}")
        self.put((), plain(self.info, data))

    def invent(self, key: str) -> Location:
        editor, entry = self.editor(key), self.editor().new_entry((key,))
        # The first field that is not a name tells entries apart where there are few: a rank.
        first, shape = next(iter(editor.shape.fields.items()))
        if shape.kind != "text":
            taken = [other[first] for other in self.data[key]]
            entry[first] = next((v for v in values_of(shape) if v not in taken), entry[first])
        mended = editor.mended(entry, (first,))
        if mended is None:
            raise DeckError(f"No valid entry could be begun for the {key}; copy one instead.")
        return self._append(key, mended)

    def _append(self, key: str, entry: Data) -> Location:
        index, most = len(self.data[key]), self.shape.fields[key].most
        if index >= most:
            raise DeckError(f"The list of {key} is full at {most}; cut one first.")
        self.put((key, index), entry)
        return key, index

    def validated(self) -> Deck:
        """Raises SetupError, with a line for each fault."""
        try:
            return self.model.model_validate(self.data)
        except ValidationError as error:
            faults = (fault.sentence(self.data) for fault in faults_in(error, self.model))
            raise SetupError("\n".join(fault[0].upper() + fault[1:] for fault in faults)) from None

    def deck(self) -> Deck:
        """Like `validated`, but it must also be enough for a game under the usual rules."""
        deck = self.validated()
        check_playable(deck)
        return deck

    def save(self, keep: Callable[[StoredDeck], StoredDeck]) -> str:
        """`keep` is a library's `save_deck`. Returns the name of the place."""
        self.stored = keep(replace(self.stored, data=self.data))
        return self.stored.place
