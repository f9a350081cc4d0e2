"""Choosing the keys for a fight."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames_tui.engine.value import replace
from cardgames_tui.games.kata.rules.moves import ZONE_NAMES
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.kata.controls import (
    CUSTOM,
    HAND_NAMES,
    KEY_ORDER,
    LEFT,
    PRESETS,
    RIGHT,
    Controls,
    key_cap,
    key_fault,
)
from cardgames_tui.ui.widgets.dialogs import Dialog, SwitchDialog
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.picture import Picture


class KeysDialog(SwitchDialog):
    def __init__(self, controls: Controls, changed: Callable[[Controls], None]) -> None:
        self._controls, self._changed = controls, changed
        super().__init__("Keys", self._choices, "These are kept for your next fights.")

    def _choices(self) -> list[Item]:
        now = self._controls
        hands = (f"{now.row(hand, 0)} / {now.row(hand, 1)}" for hand in (LEFT, RIGHT))
        layouts = [*PRESETS, *([CUSTOM] if now.custom else [])]
        next_layout = layouts[(layouts.index(now.layout) + 1) % len(layouts)]
        return [
            Item(
                f"Layout: {now.layout}   {'   '.join(hands)}",
                lambda: self._use(replace(now, layout=next_layout)),
            ),
            Item("Choose all twelve keys…", lambda: self.app.push_screen(Remap(self._remapped))),
            Item(
                f"Alone, I play with my {HAND_NAMES[now.solo_hand]} hand",
                lambda: self._use(replace(now, solo_hand=1 - now.solo_hand)),
            ),
            Item(
                f"Light up the keys that fit: {'yes' if now.guide else 'no'} (with help on guide)",
                lambda: self._use(replace(now, guide=not now.guide)),
            ),
            Item("Done", self.action_close),
        ]

    def _use(self, controls: Controls) -> None:
        self._controls = controls
        self._changed(controls)

    def _remapped(self, keys: str) -> None:
        self._use(replace(self._controls, layout=CUSTOM, custom=keys))
        self.renew()


class Remap(Dialog):
    """Asks for the twelve keys, one after another."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("backspace", "undo", "undo"),
        Binding("escape", "close", "cancel"),
    ]

    def __init__(self, done: Callable[[str], None]) -> None:
        super().__init__("Choose the keys")
        self._done = done
        self._keys = self._fault = ""
        self._picture = Picture(self._paint)
        self._picture.styles.height = 10

    def compose_body(self) -> ComposeResult:
        yield self._picture

    def takes_letters(self) -> bool:
        return True

    def on_key(self, event: events.Key) -> None:
        if not event.character or not event.is_printable:
            return
        key = event.character.lower()
        self._fault = key_fault(key, self._keys)
        keys = self._keys if self._fault else self._keys + key
        if len(keys) == len(KEY_ORDER):
            self.close_for(lambda: self._done(keys))
        else:
            self._keys = keys
            self._picture.repaint()

    def action_undo(self) -> None:
        self._keys, self._fault = self._keys[:-1], ""
        self._picture.repaint()

    def _paint(self, area: Area) -> None:
        area.fill("on panel")
        area = area.inset(1)
        for hand, name in enumerate(HAND_NAMES):
            area.text(15 + 22 * hand, 0, f"{name} fighter", "dim")
        for zone, name in enumerate(ZONE_NAMES):
            area.text(0, 2 + 2 * zone, f"{name} zone", "dim")
        for at, (hand, play) in enumerate(KEY_ORDER):
            cap = key_cap(self._keys[at]) if at < len(self._keys) else "·"
            cap, style = ("?", "base on accent") if at == len(self._keys) else (cap, "on raised")
            area.text(
                15 + 22 * hand + 5 * play.slot, 2 + 2 * play.zone, f" {cap} ", f"bold {style}"
            )
        hand, play = KEY_ORDER[len(self._keys)]
        wanted = f"{HAND_NAMES[hand]} card {play.slot + 1} to the {ZONE_NAMES[play.zone]} zone"
        area.text(0, 7, f"Press the key that sends {wanted}.", "bold")
        area.text(0, 8, self._fault, "bad")
