"""The settings. They lie over any page, and each takes effect as it is changed."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.cards import card
from cardgames_tui.ui.canvas.parts.dialog import list_row
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, keys_line
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.keymap import ACTIONS, STANDARD, can_bind
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.look.themes import THEMES
from cardgames_tui.ui.preferences import AUTOMATIC

if TYPE_CHECKING:
    from cardgames_tui.ui.app import CardGamesApp

OPTIONS = {
    "theme": ("Theme", ""),
    "colours": ("Colours", "Automatic follows the terminal, and NO_COLOR."),
    "characters": ("Characters", "Automatic is ASCII on a terminal without UTF-8."),
    "motion": ("Motion", "Reduced shows each step as a still picture: nothing flies or rolls."),
    "speed": ("Speed", "How long each step of a game is shown. Instant shows none."),
}
ROWS = (*OPTIONS, *ACTIONS)
WIDTH, HEIGHT, LIST_WIDTH, LABEL_WIDTH = 78, 22, 46, 19
KEY_HELP = (
    "Type a letter to use as well as the standard key; Backspace takes it away. What that letter"
    " did before moves to its capital. Showdown's keys are set in a fight, with Tab."
)


class Settings:
    covers_screen = True

    def __init__(self, shell: "CardGamesApp", close: Action) -> None:
        self._shell, self._close = shell, close
        self._cursor = 0
        self._refusal = ""

    @property
    def _row(self) -> str:
        return ROWS[self._cursor]

    def commands(self) -> list[Command]:
        if self._row in OPTIONS:
            own = [*arrows(self._step, "change"), Command("enter", partial(self._step, 1))]
        else:
            own = [Command("backspace", partial(self._bind, None), "standard key only")]
        return [
            *arrows(self._move, "row", vertical=True),
            *own,
            Command("escape", self._close, "back"),
        ]

    def typed(self, text: str) -> None:
        if self._row in OPTIONS:
            return
        if can_bind(text.lower()):
            self._bind(text.lower())
        else:
            self._refusal = "Use a letter, or one of , . ; : ' [ ] - = ` \\"

    def _move(self, step: int) -> None:
        self._cursor, self._refusal = (self._cursor + step) % len(ROWS), ""

    def _click(self, at: int, step: int) -> None:
        self._move(at - self._cursor)
        if step:
            self._step(step)

    def _step(self, by: int) -> None:
        if self._row == "speed":
            self._shell.step_speed(by)
        else:
            self._shell.prefer(self._shell.preferences.stepped(self._row, by))

    def _bind(self, key: str | None) -> None:
        preferences, self._refusal = self._shell.preferences, ""
        self._shell.prefer(replace(preferences, keymap=preferences.keymap.bound(self._row, key)))

    def paint(self, area: Area) -> None:
        body, keys = sheet(area, "Settings", WIDTH)
        keys_line(keys, self.commands())
        body = body.middle(WIDTH, HEIGHT)
        rows = body.part(0, 0, LIST_WIDTH)
        for y, title in ((0, "Look and motion"), (len(OPTIONS) + 2, "Keys")):
            rows.row(y).fill("faint", "─")
            rows.text(0, y, f"{title} ", "bold teal")
        for at, name in enumerate(ROWS):
            row = rows.row(at + (1 if name in OPTIONS else 3))
            row.on_click(partial(self._click, at, 0))
            (self._paint_option if name in OPTIONS else self._paint_key)(row, at)
        _paint_sample(body.part(LIST_WIDTH + 2, 0, None, len(ROWS) + 3))
        foot = body.part(3, len(ROWS) + 4)
        foot.paragraph(0, *((self._refusal, "bad") if self._refusal else (self._help(), "dim")))

    def _help(self) -> str:
        if self._row == "theme":
            return THEMES[self._shell.preferences.theme].about
        return OPTIONS[self._row][1] if self._row in OPTIONS else KEY_HELP

    def _value(self, name: str) -> str:
        shell = self._shell
        value: str = shell.speed if name == "speed" else getattr(shell.preferences, name)
        if value != AUTOMATIC:
            return value
        characters = "ASCII" if shell.look.ascii else "Unicode"
        return f"{value} ({shell.look.colours if name == 'colours' else characters})"

    def _paint_option(self, row: Area, at: int) -> None:
        focused, value = at == self._cursor, row.part(LABEL_WIDTH, 0, LIST_WIDTH - LABEL_WIDTH - 1)
        list_row(row, OPTIONS[ROWS[at]][0], focused=focused)
        value.centred(0, self._value(ROWS[at]), "bold" if focused else "")
        value.text(0, 0, "◀", "accent" if focused else "faint")
        value.right(0, "▶", "accent" if focused else "faint")
        value.on_click(partial(self._click, at, 1))
        value.part(0, 0, 3).on_click(partial(self._click, at, -1))

    def _paint_key(self, row: Area, at: int) -> None:
        action, focused, keymap = ROWS[at], at == self._cursor, self._shell.preferences.keymap
        list_row(row, ACTIONS[action], focused=focused)
        standard = action.upper() if keymap.meaning(action) else STANDARD.caption(action)
        row.text(LABEL_WIDTH + 2, 0, action if action == "enter" else standard, "bold")
        if action in keymap.own:
            row.text(LABEL_WIDTH + 9, 0, [("or ", "dim"), (keymap.own[action], "bold accent")])
        elif focused:
            row.text(LABEL_WIDTH + 9, 0, "type another key", "dim")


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
