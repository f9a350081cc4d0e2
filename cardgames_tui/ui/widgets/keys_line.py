"""The bottom line of a screen of widgets: its bindings, in the person's own keys."""

from collections.abc import Callable
from functools import partial

from textual.binding import Binding
from textual.keys import format_key

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.parts.keys_line import Command, keys_line
from cardgames_tui.ui.widgets.picture import Picture


class KeysLine(Picture):
    """Textual's Footer would mount a widget for each key whenever the focus moved."""

    def __init__(self, label: Callable[[Binding], str], show_more: Action) -> None:
        super().__init__(self._paint_keys)
        self._label, self._show_more = label, show_more

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.repaint())

    def _paint_keys(self, area: Area) -> None:
        area.fill("on panel")
        commands = [
            Command(
                _written(binding.key),
                partial(self.app.simulate_key, binding.key),
                self._label(binding),
                binding.key_display or "",
            )
            for _, binding, enabled, _ in self.screen.active_bindings.values()
            if binding.show and enabled
        ]
        area.canvas.show_more = self._show_more
        keys_line(area.inset(1), commands)


def _written(key: str) -> str:
    """Textual calls ? "question_mark"."""
    sign = format_key(key)
    return sign if len(sign) == 1 and sign.isascii() and sign.strip() else key
