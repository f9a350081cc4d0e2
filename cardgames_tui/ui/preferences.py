"""How somebody wants the app to look and move, and what their terminal asks for."""

import os
import sys
from dataclasses import dataclass

from cardgames_tui.link.library import Library
from cardgames_tui.ui.keymap import STANDARD, Keymap
from cardgames_tui.ui.look.look import Look
from cardgames_tui.ui.look.themes import THEMES

SETTING = "preferences"
AUTOMATIC = "automatic"
CHOICES = {
    "theme": tuple(THEMES),
    "colours": (AUTOMATIC, "full", "16", "none"),
    "characters": (AUTOMATIC, "Unicode", "ASCII"),
    "motion": ("full", "reduced"),
}
_OLD_TERMINALS = ("vt52", "vt100", "vt102", "vt220")


@dataclass(frozen=True, slots=True)
class Preferences:
    theme: str = "dark"
    colours: str = AUTOMATIC
    characters: str = AUTOMATIC
    motion: str = "full"
    keymap: Keymap = STANDARD

    @classmethod
    def load(cls, library: Library) -> "Preferences":
        """Whatever is missing or damaged gets its default."""
        stored = library.setting(SETTING)
        stored = stored if isinstance(stored, dict) else {}
        known = {name: stored[name] for name in CHOICES if stored.get(name) in CHOICES[name]}
        return cls(**known, keymap=Keymap.load(stored.get("keys")))

    def save(self, library: Library) -> None:
        chosen = {name: getattr(self, name) for name in CHOICES}
        library.remember(SETTING, {**chosen, "keys": dict(self.keymap.own)})

    def look(self, color_system: str | None) -> Look:
        """`color_system` is what Rich makes of the terminal."""
        colours = _terminal_colours(color_system) if self.colours == AUTOMATIC else self.colours
        return Look(self.theme, colours, self.wants_ascii(), color_system != "256")

    def wants_ascii(self) -> bool:
        return (
            not _terminal_has_utf8() if self.characters == AUTOMATIC else self.characters == "ASCII"
        )


def _terminal_colours(color_system: str | None) -> str:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") in _OLD_TERMINALS:
        return "none"
    return "full" if color_system in ("truecolor", "256") else "16"


def _terminal_has_utf8() -> bool:
    """With no locale at all, as in a container or on Windows, it most likely has."""
    every, ctype, lang = (os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    if sys.flags.utf8_mode and ctype == "C.UTF-8":
        # Python sets this by itself under LANG=C.
        ctype = ""
    encodings = (every or ctype or lang or "utf8", getattr(sys.__stdout__, "encoding", "utf8"))
    in_utf8 = all("utf8" in name.lower().replace("-", "") for name in encodings)
    return in_utf8 and os.environ.get("TERM") not in _OLD_TERMINALS
