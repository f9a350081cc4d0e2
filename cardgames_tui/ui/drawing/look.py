"""Turns cells into output: the one place that knows the theme and what the terminal can show."""

from functools import cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from cardgames_tui.ui.drawing.ascii import ascii_cell
from cardgames_tui.ui.drawing.palette import PALETTE
from cardgames_tui.ui.drawing.themes import THEMES

BACKGROUNDS = ("base", "panel", "raised", "card_back")


class Look(NamedTuple):
    theme: str = "dark"
    colours: str = "full"
    """Or "16", or "none"."""
    ascii: bool = False

    def segment(self, cells: list[str], ink: str, paper: str) -> Segment:
        style = _style(self.theme, self.colours, ink, paper)
        if style is None:
            return Segment(" " * len(cells), Style.null())
        return Segment("".join(map(ascii_cell, cells) if self.ascii else cells), style)


@cache
def _style(theme_name: str, colours: str, ink: str, paper: str) -> Style | None:
    """None where nothing would show."""
    words, theme = ink.split(), THEMES[theme_name]
    colour = next((word for word in reversed(words) if word in PALETTE), "text")
    effects = " ".join(word for word in words if word not in PALETTE)
    if colours == "none":
        return _colourless(effects, colour, paper)
    values = theme.sixteen if colours == "16" else theme.full
    if theme.light and colour.startswith("pip_") and paper not in ("card", *BACKGROUNDS):
        # A card that is lit or tapped is dark in a light theme.
        colour = "base"
    elif colours == "16" and colour in ("faint", "dim") and values[colour] == values[paper]:
        colour = "base"
    return Style.parse(f"{effects} {values[colour]} on {values[paper]}")


def _colourless(effects: str, colour: str, paper: str) -> Style | None:
    """The terminal's own two colours, swapped wherever the paper would be bright."""
    if paper not in BACKGROUNDS:
        return Style.parse(f"{effects} reverse")
    if colour in BACKGROUNDS:
        return None
    return Style.parse(f"{effects} {'dim' * (colour == 'faint')}".strip() or "none")
