"""The settings. They lie over any page, and each takes effect as it is changed."""

from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup

from cardgames_tui.engine.value import replace
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.cards import card
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.keymap import ACTIONS, STANDARD, can_bind
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.look.themes import THEMES
from cardgames_tui.ui.preferences import AUTOMATIC, CHOICES, DETECTED
from cardgames_tui.ui.shell import shell_of
from cardgames_tui.ui.speeds import SPEEDS
from cardgames_tui.ui.widgets.form import Form, Row, heading
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.stepper import Stepper
from cardgames_tui.ui.widgets.text import Label

ABOUT = {
    "colours": "Automatic follows the terminal, and NO_COLOR.",
    "characters": "Automatic is ASCII without UTF-8. Console suits the Linux console's font.",
    "motion": "Reduced shows each step as a still picture: nothing flies or rolls.",
}
ABOUT_SPEED = "How long each step of a game is shown. Instant shows none."
ABOUT_KEYS = (
    "Type a letter to use as well as the standard key; Backspace takes it away. What that letter"
    " did before moves to its capital. Showdown's keys are set in a fight, with Tab."
)


class KeyRow(Row):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("backspace", "unbind", "standard key only")]

    def __init__(self, standard: str) -> None:
        super().__init__(ACTIONS[standard])
        self.standard = standard

    @property
    def about(self) -> str:
        return ABOUT_KEYS

    def bind(self, key: str | None) -> None:
        shell = shell_of(self)
        keymap = shell.preferences.keymap.bound(self.standard, key)
        shell.prefer(replace(shell.preferences, keymap=keymap))

    def action_unbind(self) -> None:
        self.bind(None)

    def paint_value(self, area: Area) -> None:
        key, keymap = self.standard, shell_of(self).preferences.keymap
        caption = key.upper() if keymap.meaning(key) else STANDARD.caption(key)
        area.text(0, 0, key if key == "enter" else caption, "bold")
        if key in keymap.own:
            area.text(7, 0, [("or ", "dim"), (keymap.own[key], "bold accent")])
        elif self.has_focus:
            area.text(7, 0, "type another key", "dim")


class SettingsScreen(Page):
    CSS_PATH = "settings.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "step", show=False),
        Binding("escape", "close", "back"),
    ]

    def __init__(self) -> None:
        super().__init__("Settings")
        self._about = Label(id="about")

    def compose_body(self) -> ComposeResult:
        self._options = {name: self._option(name) for name in CHOICES}
        self._speed = Stepper("Speed", list(SPEEDS), self.shell.speed, ABOUT_SPEED)
        with HorizontalGroup():
            with Form():
                yield heading("Look and motion")
                yield from (*self._options.values(), self._speed)
                yield heading("Keys")
                yield from map(KeyRow, ACTIONS)
            yield Picture(_paint_sample, id="sample")
        yield self._about

    def _option(self, name: str) -> Stepper[str]:
        return Stepper(
            name.capitalize(),
            CHOICES[name],
            getattr(self.shell.preferences, name),
            ABOUT.get(name) or (lambda theme: THEMES[theme].about),
            partial(self._shown, name),
        )

    def _shown(self, name: str, value: str) -> str:
        return f"{value} ({DETECTED[name]()})" if value == AUTOMATIC else value

    def takes_letters(self) -> bool:
        return True

    def on_descendant_focus(self) -> None:
        if isinstance(self.focused, Row):
            self._about.show(self.focused.about, "dim")

    def on_stepper_changed(self) -> None:
        chosen: dict[str, Any] = {name: row.value for name, row in self._options.items()}
        if steps := list(SPEEDS).index(self._speed.value) - list(SPEEDS).index(self.shell.speed):
            self.shell.step_speed(steps)
        self.shell.prefer(replace(self.shell.preferences, **chosen))
        self.on_descendant_focus()

    def on_key(self, event: events.Key) -> None:
        if isinstance(self.focused, KeyRow) and event.character and event.is_printable:
            if can_bind(event.character.lower()):
                self.focused.bind(event.character.lower())
                self.on_descendant_focus()
            else:
                self._about.show("Use a letter, or one of , . ; : ' [ ] - = ` \\", "bad")

    def action_step(self) -> None:
        if isinstance(self.focused, Stepper):
            self.focused.action_step(1)


def _paint_sample(area: Area) -> None:
    inside = box(area, title=[(" Sample ", "dim")]).inset(1, 1)
    for y, (name, life) in enumerate((("Ana", 14), ("Bo ", 6))):
        bar = meter(life, 20, 14, SEAT_HUES[y])
        inside.text(0, y, [(f"{name} ", f"bold {SEAT_HUES[y]}"), *bar, (f" {life:>2} life", "")])
    for at, (hue, name) in enumerate((("ember", "Fire"), ("sea", "Water"), ("leaf", "Wind"))):
        face = card(inside.part(9 * at, 3, 8, 5), hue, focused=at == 1)
        face.centred(1, name, f"bold {hue}")
    inside.text(0, 9, "The defense holds.", "good")
    inside.text(0, 10, "Bo loses 4 life.", "bad")
    inside.text(0, 11, "An older line of the log.", "dim")
    inside.text(0, 13, [(" K♠ ", "bold pip_black on card"), " ", (" Q♥ ", "bold pip_red on card")])
