"""The rows of the set-up form. Arrows step through a row's values; some rows take typing too."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from cardgames_tui.engine.house_rules import RuleOption, RuleValue
from cardgames_tui.engine.text import printable
from cardgames_tui.link.library import DeckOption
from cardgames_tui.link.plan import LONGEST_NAME, Player

Value = TypeVar("Value")


@dataclass
class Field(Generic[Value]):
    label: str
    values: Sequence[Value]
    value: Value
    about: str = ""

    def step(self, by: int) -> None:
        at = self.values.index(self.value) if self.value in self.values else -1
        self.value = self.values[(at + by) % len(self.values)]

    def type(self, text: str) -> None:
        pass

    def erase(self) -> None:
        pass

    def shown(self) -> str:
        return str(self.value)

    def help(self) -> str:
        return self.about


@dataclass
class SeatField(Field[str | None]):
    """The value is a bot's level, or None for a person."""

    name: str = ""

    def type(self, text: str) -> None:
        if self.value is None:
            self.name = (self.name + printable(text[:200])).lstrip()[:LONGEST_NAME]

    def erase(self) -> None:
        if self.value is None:
            self.name = self.name[:-1]

    def shown(self) -> str:
        return "Person" if self.value is None else f"Bot, {self.value}"

    def help(self) -> str:
        if self.value is None:
            return "Type a name. People share the keyboard, and a curtain hides each hand."
        return "A bot sees only what a person in its seat would."

    def player(self) -> Player:
        return Player(self.name if self.value is None else "", self.value)


class DeckField(Field[DeckOption]):
    def shown(self) -> str:
        return self.value.title

    def help(self) -> str:
        return self.value.about


class RuleField(Field[RuleValue]):
    def __init__(self, option: RuleOption, remembered: RuleValue) -> None:
        values = option.values if option.default is not None else (None, *option.values)
        value = remembered if remembered in values else option.default
        super().__init__(option.title, values, value, option.help)
        self.option = option
        self._is_number = isinstance(option.values, range)
        self._typing = False

    def step(self, by: int) -> None:
        super().step(by)
        self._typing = False

    def type(self, text: str) -> None:
        """The first digit replaces the number, and so does one that would make it too large."""
        if self._is_number and text.isascii() and text.isdigit() and len(text) < 9:
            longer = int(f"{self.value or 0}{text}")
            self.value = longer if self._typing and longer in self.values else int(text)
            self._typing = True

    def erase(self) -> None:
        if self._is_number and isinstance(self.value, int):
            self.value, self._typing = self.value // 10, True

    def shown(self) -> str:
        if isinstance(self.value, bool):
            return "yes" if self.value else "no"
        return "usual" if self.value is None else str(self.value)
