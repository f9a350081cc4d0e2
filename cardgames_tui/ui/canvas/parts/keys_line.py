"""The keys that work now. The same list answers the keyboard, the mouse and the eye."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgames_tui.engine.value import Value
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import width_of

GAP = 2
MORE = ">"
"""Lists the keys that the line has no room for. Nobody can take it for a key of their own."""
_CLEAR_ALONE = ("?", "escape")


class Command(Value):
    key: str
    """A lower-case character, or Textual's name for another key."""
    action: Action
    label: str = ""
    """Without one, the key works but is not listed."""
    shown_as: str = ""
    is_shortcut: bool = False
    """Other keys can do the same, so the shortcuts are the first to be left out."""


def arrows(
    move: Callable[[int], object], label: str = "", *, vertical: bool = False
) -> list[Command]:
    """A pair of arrow keys that call `move` with -1 and 1."""
    back, on, symbols = ("up", "down", "↑↓") if vertical else ("left", "right", "←→")
    return [Command(back, partial(move, -1)), Command(on, partial(move, 1), label, symbols)]


def digits(count: int, pick: Callable[[int], object]) -> list[Command]:
    """The keys 1 to 9, which call `pick` with 0 to 8."""
    return [Command(str(index + 1), partial(pick, index)) for index in range(min(count, 9))]


def keys_line(area: Area, commands: Sequence[Command]) -> None:
    """Where they do not all fit, the last ones go under "more", and nothing is cut short.

    Help and the way out stay: ? and Esc can do without their labels, but a letter cannot.
    """
    canvas, listed = area.canvas, [command for command in commands if command.label]
    entries = _fitted(area, listed)
    if len(entries) < len(listed):
        chief = [command for command in listed if not command.is_shortcut]
        entries = _fitted(area, [*chief, Command(MORE, canvas.show_more, "more")])
        shown = [command for command, _, _ in entries]
        canvas.left_out = [(one.key, one.label, one.action) for one in listed if one not in shown]
    x = 0
    for command, key, label in entries:
        if x + width_of(key + label) <= area.width:
            end = area.text(x, 0, [(key, "bold accent"), (label, "dim")])
            area.part(x, 0, end - x).on_click(command.action)
            x = end + GAP


def _fitted(area: Area, commands: Sequence[Command]) -> list[tuple[Command, str, str]]:
    """Those that there is room for, each with its key and its label as they are written."""
    keys = [area.canvas.keymap.caption(command.key, command.shown_as) for command in commands]
    labels = [f" {command.label}" for command in commands]
    excess = width_of(keys + labels) + GAP * (len(keys) - 1) - area.width
    for at in reversed(range(len(commands))):
        if excess > 0 and commands[at].key in _CLEAR_ALONE:
            excess -= width_of(labels[at])
            labels[at] = ""
        elif excess > 0 and commands[at].key not in ("q", MORE):
            excess -= width_of(keys[at] + labels[at]) + GAP
            keys[at] = ""
    return [entry for entry in zip(commands, keys, labels, strict=True) if entry[1]]
