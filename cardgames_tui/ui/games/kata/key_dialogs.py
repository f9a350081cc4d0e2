"""Choosing the keys for a fight."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardgames_tui.games.kata.rules.moves import ZONE_NAMES
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.parts.dialog import Dialog, Option, panel
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.games.kata.controls import (
    CUSTOM,
    HAND_NAMES,
    KEY_ORDER,
    LEFT,
    PRESETS,
    RIGHT,
    key_cap,
    key_fault,
)

if TYPE_CHECKING:
    from cardgames_tui.ui.games.kata.fight_screen import FightScreen


def keys_dialog(screen: "FightScreen[Any]") -> Dialog:
    def change(**changes: Any) -> None:
        screen.controls = replace(screen.controls, **changes)
        screen.controls.save(screen.shell.library)

    def layout() -> str:
        controls = screen.controls
        hands = (f"{controls.row(hand, 0)} / {controls.row(hand, 1)}" for hand in (LEFT, RIGHT))
        return f"Layout: {controls.layout}   {'   '.join(hands)}"

    def next_layout() -> None:
        names = [*PRESETS, *([CUSTOM] if screen.controls.custom else [])]
        change(layout=names[(names.index(screen.controls.layout) + 1) % len(names)])

    def reopen() -> None:
        screen.show_overlay(keys_dialog(screen))

    def remapped(keys: str) -> None:
        change(layout=CUSTOM, custom=keys)
        reopen()

    options = [
        Option(layout, next_layout),
        Option("Choose all twelve keys…", lambda: screen.show_overlay(Remap(remapped, reopen))),
        Option(
            lambda: f"Alone, I play with my {HAND_NAMES[screen.controls.solo_hand]} hand",
            lambda: change(solo_hand=1 - screen.controls.solo_hand),
        ),
        Option(
            lambda: f"Light up the keys that fit: {'yes' if screen.controls.guide else 'no'}",
            lambda: change(guide=not screen.controls.guide),
        ),
        Option("Done", screen.close_overlay),
    ]
    return Dialog("Keys", options, screen.close_overlay, "These are kept for your next fights.")


class Remap:
    """Asks for the twelve keys, one after another."""

    covers_screen = False

    def __init__(self, done: Callable[[str], None], cancel: Action) -> None:
        self._done, self._cancel = done, cancel
        self._keys = self._fault = ""

    def typed(self, text: str) -> None:
        key = text.lower()
        self._fault = key_fault(key, self._keys)
        if not self._fault:
            self._keys += key
        if len(self._keys) == len(KEY_ORDER):
            self._done(self._keys)

    def commands(self) -> list[Command]:
        return [Command("backspace", self._back, "undo"), Command("escape", self._cancel, "cancel")]

    def _back(self) -> None:
        self._keys, self._fault = self._keys[:-1], ""

    def paint(self, area: Area) -> None:
        inside = panel(area, "Choose the keys", (62, 14), self.commands()).inset(2)
        for hand, name in enumerate(HAND_NAMES):
            inside.text(15 + 22 * hand, 1, f"{name} fighter", "dim")
        for zone, name in enumerate(ZONE_NAMES):
            inside.text(0, 3 + 2 * zone, f"{name} zone", "dim")
        for at, (hand, play) in enumerate(KEY_ORDER):
            cap = key_cap(self._keys[at]) if at < len(self._keys) else "·"
            cap, style = ("?", "base on accent") if at == len(self._keys) else (cap, "on raised")
            x = 15 + 22 * hand + 5 * play.slot
            inside.text(x, 3 + 2 * play.zone, f" {cap} ", f"bold {style}")
        hand, play = KEY_ORDER[len(self._keys)]
        wanted = f"{HAND_NAMES[hand]} card {play.slot + 1} to the {ZONE_NAMES[play.zone]} zone"
        inside.text(0, 8, f"Press the key that sends {wanted}.", "bold")
        inside.text(0, 9, self._fault, "bad")
