"""Turns cells into output: the one place that knows the theme and what the terminal can show."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style

from cardgames_tui.ui.look.ascii import ascii_cell, console_cell
from cardgames_tui.ui.look.palette import PALETTE, split_style
from cardgames_tui.ui.look.themes import THEMES
from cardgames_tui.ui.look.tint import tinted

BACKGROUNDS = ("base", "panel", "raised", "card_back")
_TINTS = (("base", 0.6), ("panel", 0.5), ("raised", 0.42), ("faint", 0.26), ("dim", 0.18))
"""The table's colours, and how saturated each is with a game's hue."""


class Look(NamedTuple):
    theme: str = "dark"
    colours: str = "full"
    """Or "16", or "none"."""
    ascii: bool = False
    millions: bool = True
    """Otherwise full colour is 256, whose only dark shades are greys."""
    hue: str = ""
    """That of the game in hand, which tints the table."""
    console: bool = False
    """With `ascii`: letters stay, and so do the lines and blocks that the Linux console has."""

    @property
    def stand_in(self) -> Callable[[str], str]:
        return console_cell if self.console else ascii_cell

    def style(self, ink: str, paper: str) -> Style | None:
        """None where nothing would show."""
        return _style(self, ink, paper)

    def shown(self, cells: list[str]) -> list[str]:
        return list(map(self.stand_in, cells)) if self.ascii else cells


@lru_cache(maxsize=2)
def segment_maker(look: Look) -> Callable[[str, int, str], Segment]:
    """It remembers them, since most of a changed row is made of the same pieces as before."""

    @lru_cache(maxsize=1024)
    def segment(text: str, width: int, style: str) -> Segment:
        ink, paper = split_style(style)
        if look.colours == "16" and ink == "faint" and "░" in text:
            # So little of a dark colour, as in the empty part of a bar, would not show.
            ink = "dim"
        drawn = _style(look, ink, paper)
        return Segment(" " * width, Style.null()) if drawn is None else Segment(text, drawn)

    return segment


@cache
def values_of(look: Look) -> dict[str, str]:
    """What each of the palette's names stands for."""
    theme = THEMES[look.theme]
    if look.colours == "16":
        return theme.sixteen
    if not theme.tinted or (look.millions and not look.hue):
        return theme.full
    hue = PALETTE[look.hue or "text"]
    table = {name: tinted(theme.full[name], hue, depth * look.millions) for name, depth in _TINTS}
    return theme.full | table


@cache
def _style(look: Look, ink: str, paper: str) -> Style | None:
    words = ink.split()
    colour = next((word for word in reversed(words) if word in PALETTE), "text")
    effects = " ".join(word for word in words if word not in PALETTE)
    if look.colours == "none":
        return _colourless(effects, colour, paper)
    values = values_of(look)
    if look.colours == "16" and colour in ("faint", "dim") and values[colour] == values[paper]:
        colour = "base"
    system = ColorSystem.TRUECOLOR if look.millions else ColorSystem.EIGHT_BIT
    pair = (Color.parse(values[name]).downgrade(system) for name in (colour, paper))
    return Style.parse(effects or "none") + Style.from_color(*pair)


def _colourless(effects: str, colour: str, paper: str) -> Style | None:
    """The terminal's own two colours, swapped on bright paper, but on a card only if it is lit."""
    if paper not in (*BACKGROUNDS, "card", "card_dim"):
        return Style.parse(f"{effects} reverse")
    if colour in BACKGROUNDS:
        return None
    quiet = colour == "faint" or paper == "card_dim"
    return Style.parse(f"{effects} {'dim' * quiet}".strip() or "none")
