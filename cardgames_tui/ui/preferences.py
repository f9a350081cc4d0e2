"""How somebody wants the app to look and move, and what their terminal asks for."""

import os
import sys

from cardgames_tui.engine.value import Value
from cardgames_tui.link.library import Library
from cardgames_tui.ui.keymap import STANDARD, Keymap
from cardgames_tui.ui.look.look import Look
from cardgames_tui.ui.look.themes import THEMES

SETTING = "preferences"
AUTOMATIC = "automatic"
CHOICES = {
    "theme": tuple(THEMES),
    "colours": (AUTOMATIC, "full", "256", "16", "none"),
    "characters": (AUTOMATIC, "Unicode", "console", "ASCII"),
    "motion": ("full", "reduced"),
}
_OLD_TERMINALS = ("vt52", "vt100", "vt102", "vt220")
_TRUE_COLOUR_TERMINALS = {"alacritty", "contour", "direct", "foot", "ghostty", "kitty", "wezterm"}


class Preferences(Value):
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

    def look(self) -> Look:
        colours = _terminal_colours() if self.colours == AUTOMATIC else self.colours
        characters = _terminal_characters() if self.characters == AUTOMATIC else self.characters
        return Look(
            self.theme,
            "full" if colours == "256" else colours,
            ascii=characters != "Unicode",
            millions=colours != "256",
            console=characters == "console",
        )


def _terminal_colours() -> str:
    """SSH passes TERM on, but seldom COLORTERM."""
    term = os.environ.get("TERM", "")
    words = set(term.split("-"))
    if os.environ.get("NO_COLOR") or term in _OLD_TERMINALS:
        return "none"
    declared = os.environ.get("COLORTERM", "").lower() in ("truecolor", "24bit")
    if declared or words & _TRUE_COLOUR_TERMINALS or sys.platform == "win32":
        return "full"
    return "256" if "256color" in words else "16"


def _terminal_characters() -> str:
    term = os.environ.get("TERM", "")
    if term in _OLD_TERMINALS or not _terminal_has_utf8():
        return "ASCII"
    return "console" if term.partition("-")[0] == "linux" else "Unicode"


def _terminal_has_utf8() -> bool:
    """It most likely has, unless the locale or the output names another encoding."""
    every, ctype, lang = (os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    if sys.flags.utf8_mode and ctype == "C.UTF-8":
        # Python sets this by itself under LANG=C.
        ctype = ""
    locale = every or ctype or lang
    if locale in ("C", "POSIX"):
        return False
    encodings = (locale.partition(".")[2] or "utf8", getattr(sys.__stdout__, "encoding", "utf8"))
    return all("utf8" in name.lower().replace("-", "") for name in encodings)


DETECTED = {"colours": _terminal_colours, "characters": _terminal_characters}
"""What automatic means on this terminal."""
