"""A deck being edited. Each card is always valid; the deck as a whole need not be yet."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from pydantic import ValidationError

from cardgames_tui.decks.editing import Data, Editor, value_at, values_of, with_value
from cardgames_tui.decks.entries import PoolCard, entry_models
from cardgames_tui.decks.fairness import CUSTOM
from cardgames_tui.decks.faults import faults_in
from cardgames_tui.decks.files import read_file, unfinished
from cardgames_tui.decks.limits import LONGEST_NAME
from cardgames_tui.decks.offers import Offer, offer_of
from cardgames_tui.decks.outline import Location
from cardgames_tui.decks.playable import check_playable
from cardgames_tui.decks.pool import Cost, budget_for, cost_of, pool_cards
from cardgames_tui.decks.reader import Reading, read_text
from cardgames_tui.decks.shapes import shape_of
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.engine.deck import DECK_FORMAT, Deck, DeckPart
from cardgames_tui.engine.errors import DeckError, SetupError
from cardgames_tui.engine.listing import Summary
from cardgames_tui.engine.text import capitalised
from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game

NEW_NAME = "My deck"
_NOT_PASTED = "Not pasted"


class WorkingDeck:
    def __init__(self, stored: StoredDeck, original: str = "") -> None:
        self.stored = stored
        """As it was last read or saved."""
        self._original = original
        self.info, self.data = find_game(stored.game), stored.data
        self._game = self.info.load()
        model: type[Deck] = self._game.deck
        self.model, self.shape = model, shape_of(model)
        self.count_key = self._game.listing.count_key
        self._history: list[Data] = []
        self._held: dict[int, tuple[Data, Offer]] = {}

    @classmethod
    def of(cls, stored: StoredDeck, *, copy: bool = False) -> "WorkingDeck":
        """A deck that may not be overwritten always opens as a copy."""
        if stored.key is not None and not copy:
            return cls(stored)
        name = str(stored.data["name"])
        renamed = stored.data | {"name": f"My {name}"[:LONGEST_NAME]}
        return cls(StoredDeck(stored.game, renamed), original="" if copy else name)

    @classmethod
    def empty(cls, usual: StoredDeck) -> "WorkingDeck":
        """No cards, but whatever tables the game's decks inherit from the usual one."""
        info = find_game(usual.game)
        inherited = info.load().inherited_keys
        lists: Data = {
            key: usual.data[key] if key in inherited else [] for key in entry_models(info)
        }
        header = {"game": info.deck_family, "format": DECK_FORMAT, "name": NEW_NAME}
        return cls(StoredDeck(info.id, header | lists))

    @classmethod
    def open(cls, path: Path, *, copy: bool = False) -> "WorkingDeck":
        return cls.of(read_file(path, copy=copy))

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def original(self) -> str:
        """The name of a deck that may not be overwritten, until its copy is changed or saved."""
        return "" if self.unsaved or self.stored.key else self._original

    @property
    def title(self) -> str:
        """Marked as custom only once it has enough cards to be judged."""
        cost, fewest = self.cost(), self._game.listing.fewest_cards
        return self.name + CUSTOM * bool(cost and cost.faults and cost.budget >= budget_for(fewest))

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
        if copies < 1:
            raise DeckError("That is the last copy; cut the card to take it out of the deck.")
        self.put(path, self._with_copies(str(path[0]), entry, copies))

    def held(self) -> list[tuple[Offer, int]]:
        """In a game with a pool: each card, and its copies."""
        was, key = self._held, self._game.list_key
        # An entry that has not changed is the same object, and need not be validated again.
        self._held = {
            id(card): was.get(id(card)) or (card, offer_of(self.info.id, self.entry((key, at))))
            for at, card in enumerate(self.data[key])
        }
        return [(offer, card.get(self.count_key, 1)) for card, offer in self._held.values()]

    def cost(self) -> Cost | None:
        """None in a game with no pool."""
        if not pool_cards(self.info.id):
            return None
        counted = (card.entry.model_copy(update={self.count_key: n}) for card, n in self.held())
        return cost_of(self.info.id, counted)

    def path_of(self, name: str) -> Location | None:
        key = self._game.list_key
        return next(
            ((key, at) for at, one in enumerate(self.data[key]) if one["name"] == name), None
        )

    def hold(self, card: Offer, copies: int) -> None:
        """Exactly that many of it."""
        key, path = self._game.list_key, self.path_of(card.name)
        if path or copies:
            entry = value_at(self.data, self.shape, path) if path else card.data()
            changed = self._with_copies(key, entry, copies) if copies else None
            if path:
                self.put(path, changed)
            elif changed:
                self._append(key, changed)

    def _with_copies(self, key: str, entry: Data, copies: int) -> Data:
        changed = self.editor(key).change(entry, (self.count_key,), copies)
        if changed is None:
            raise DeckError("A deck may hold no more copies of that card.")
        return changed

    def take(self, card: PoolCard) -> Location:
        """One more copy of it."""
        for path in ((card.key, index) for index in range(len(self.data[card.key]))):
            if self.summary(path).title == card.summary.title:
                if not self.count_key:
                    raise DeckError(f"{card.summary.title} is in the deck already.")
                self.count(path, 1)
                return path
        return self._append(card.key, card.data())

    @classmethod
    def pasted(cls, text: str) -> "WorkingDeck":
        """A new deck from a list, a code or JSON. It counts as unsaved."""
        deck = _with_cards(read_text(text, _NOT_PASTED, NEW_NAME))
        working = cls(replace(deck, data={}))
        working.data = deck.data
        return working

    def paste(self, text: str) -> None:
        """A code or JSON takes the place of the deck; a list, only of its cards and its name."""
        reading = read_text(text, _NOT_PASTED, self.name, self.info)
        new = _with_cards(reading)
        if new.data["game"] != self.info.deck_family:
            raise DeckError(f"{_NOT_PASTED}: that deck is for {find_game(new.game).title}.")
        kept = self.data if reading.is_list else {}
        replaced = new.data.keys() & {"name", self._game.list_key}
        self.put((), new.data | kept | {key: new.data[key] for key in replaced})

    def invent(self, key: str) -> Location:
        editor, entry = self.editor(key), self.editor().new_entry((key,))
        # The first field that is not a name tells entries apart where there are few: a rank.
        first, shape = next(iter(editor.shape.fields.items()))
        if shape.kind != "text":
            taken = [other[first] for other in self.data[key]]
            entry[first] = next((v for v in values_of(shape) if v not in taken), entry[first])
        else:
            taken = [other[first] for other in self.data[key]]
            names = (entry[first] + f" {n}" * (n > 1) for n in count(1))
            entry[first] = next(name for name in names if name not in taken)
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
            raise SetupError("\n".join(map(capitalised, faults))) from None

    def deck(self) -> Deck:
        """Like `validated`, but it must also be enough for a game under the usual rules."""
        deck = self.validated()
        check_playable(deck)
        return deck

    def save(self, keep: Callable[[StoredDeck], StoredDeck]) -> str:
        """`keep` is a library's `save_deck`. Returns the name of the place."""
        self.stored = keep(replace(self.stored, data=self.data))
        return self.stored.place


def _with_cards(reading: Reading) -> StoredDeck:
    deck = unfinished(reading)
    if deck.data.get(find_game(deck.game).load().list_key) == []:
        try:
            reading.deck()  # It may have cards that it does not list.
        except DeckError:
            raise DeckError(f"{_NOT_PASTED}: it names no card.") from None
    return deck
