"""A deck being edited. Each card is always valid; the deck as a whole need not be yet."""

from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from cardgames_tui.decks.editing import Data, Editor, value_at, with_value
from cardgames_tui.decks.entries import entry_models, listing_of
from cardgames_tui.decks.faults import faults_in
from cardgames_tui.decks.playable import check_playable
from cardgames_tui.decks.reader import read
from cardgames_tui.decks.shapes import shape_of
from cardgames_tui.decks.writer import is_shipped, unused_path, write_deck
from cardgames_tui.engine.deck import Deck, DeckPart
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.games import GameInfo

LONGEST_NAME = 40


class Draft:
    def __init__(self, info: GameInfo, data: Data, path: Path | None = None) -> None:
        self.info, self.data = info, data
        self.path = path
        """None until it has a file that may be overwritten."""
        self.model = info.load().deck
        self.shape = shape_of(self.model)
        self._saved = data
        self._on_disk = _contents(path)
        self._history: list[Data] = []

    @classmethod
    def open(cls, path: Path, *, copy: bool = False) -> "Draft":
        """A shipped deck, or one whose comments saving would lose, always opens as a copy."""
        reading = read(path)
        if reading.outline.repeats or not Editor(reading.info.load().deck).is_valid(reading.data):
            reading.deck()
        data = _plain(reading.info, reading.data)
        if copy or is_shipped(path) or reading.outline.annotated:
            return cls(reading.info, data | {"name": f"My {data['name']}"[:LONGEST_NAME]})
        return cls(reading.info, data, path)

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def unsaved(self) -> bool:
        return self.data != self._saved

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

    def save(self) -> Path:
        """A file that somebody else has changed meanwhile is left alone, and a new one made."""
        path = self.path
        if path is None or _contents(path) != self._on_disk:
            path = unused_path(self.name)
        write_deck(path, self.info, self.data)
        self.path, self._saved, self._on_disk = path, self.data, _contents(path)
        return path


def _plain(info: GameInfo, data: Data) -> Data:
    """With every value as the model reads it: 3 for "3", and "135" for 135."""
    plain = {}
    for key, field in info.load().deck.model_fields.items():
        if key in data:
            # Field by field, since the checks of the whole deck may not hold yet.
            adapter = TypeAdapter[Any](field.rebuild_annotation())
            value = adapter.validate_python(data[key]) if data[key] != [] else ()
            plain[key] = adapter.dump_python(value, mode="json", exclude_defaults=True)
    return plain


def _contents(path: Path | None) -> bytes | None:
    try:
        return None if path is None else path.read_bytes()
    except OSError:
        return None
