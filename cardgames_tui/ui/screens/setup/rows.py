"""The rows of the set-up form that take typing as well as the arrows."""

from collections.abc import Mapping
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup

from cardgames_tui.engine.house_rules import RuleOption, RuleValue
from cardgames_tui.link.plan import LONGEST_NAME, Player
from cardgames_tui.ui.widgets.stepper import Stepper
from cardgames_tui.ui.widgets.text_field import TextField

PERSON = "(person)"
"""Beside the bots' levels, as what sits in a seat."""


class SeatKind(NamedTuple):
    shown: str
    about: str
    bot: str | None = None


class SeatRow(HorizontalGroup):
    """Who sits in a seat, and a person's name."""

    def __init__(self, seat: int, kinds: Mapping[str, SeatKind], kind: str, name: str) -> None:
        super().__init__()
        self._kinds = kinds
        self.kind = Stepper(
            f"Seat {seat + 1}",
            list(kinds),
            kind,
            lambda one: kinds[one].about,
            lambda one: kinds[one].shown,
        )
        self.field = TextField(name[:LONGEST_NAME], longest=LONGEST_NAME, placeholder="type a name")
        self.kind.companions = [self.field]
        self.on_stepper_changed()

    def compose(self) -> ComposeResult:
        yield self.kind
        yield self.field

    def player(self) -> Player:
        return Player(self.field.value * self.field.display, self._kinds[self.kind.value].bot)

    def on_descendant_focus(self) -> None:
        self.kind.repaint()

    def on_descendant_blur(self) -> None:
        self.kind.repaint()

    def on_stepper_changed(self) -> None:
        self.field.display = self.kind.value == PERSON

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return (
            self.field.display
            and key != "question_mark"
            and self.field.check_consume_key(key, character)
        )

    def on_key(self, event: events.Key) -> None:
        """Typing on the row goes on with the name."""
        if event.character and self.check_consume_key(event.key, event.character):
            event.stop()
            self.on_paste(events.Paste(event.character))
        elif event.key == "backspace" and self.field.display and self.kind.has_focus:
            event.stop()
            self.screen.set_focus(self.field)
            self.field.action_delete_left()

    def on_paste(self, event: events.Paste) -> None:
        if self.field.display:
            self.screen.set_focus(self.field)
            self.field.post_message(events.Paste(event.text))


class RuleRow(Stepper[RuleValue]):
    def __init__(self, option: RuleOption, remembered: RuleValue) -> None:
        values = option.values if option.default is not None else (None, *option.values)
        value = remembered if remembered in values else option.default
        super().__init__(option.title, values, value, option.help, self._in_words)
        self.option = option
        self._typing = False
        self._worked_out = ""

    def work_out(self, value: RuleValue, players: int) -> None:
        """Say what the game makes of this rule while it is left alone."""
        self._worked_out = f"{value}, for {players} players"
        self.repaint()

    def on_key(self, event: events.Key) -> None:
        """The first digit replaces a number, and so does one that would make it too large."""
        key, was_typing = event.key, self._typing
        self._typing = isinstance(self.option.values, range) and key in (*"0123456789", "backspace")
        if self._typing and key == "backspace":
            self.set(int(self.value or 0) // 10)
        elif self._typing:
            longer = int(f"{self.value or 0}{key}")
            self.set(longer if was_typing and longer in self.values else int(key))

    def _in_words(self, value: RuleValue) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return self._worked_out if value is None else str(value)
