"""Gives stock widgets the same look as the boards.

Styles are written once, in the dark theme's colours. On its way to the terminal each colour is
read back to its name in the palette, and drawn as the person's look has that name.
"""

from functools import cache, lru_cache
from typing import ClassVar

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.scrollbar import ScrollBar, ScrollBarRender
from textual.theme import Theme

from cardgames_tui.engine.text import printable
from cardgames_tui.ui.look.ascii import ascii_cells
from cardgames_tui.ui.look.look import Look
from cardgames_tui.ui.look.palette import PALETTE

_NAMED = {name: value for name, value in PALETTE.items() if name.isalpha() and name != "card"}
"""Those of playing cards and pictures are for canvases alone."""
_STOCK = {
    "text-muted": "dim",
    "text-disabled": "dim",
    "border": "faint",
    "border-blurred": "faint",
    "block-cursor-foreground": "accent",
    "block-cursor-background": "raised",
    "block-cursor-blurred-foreground": "text",
    "block-cursor-blurred-background": "panel",
    "block-hover-background": "panel",
    "input-cursor-foreground": "base",
    "input-cursor-background": "accent",
    "input-selection-foreground": "base",
    "input-selection-background": "dim",
    "scrollbar": "faint",
    "scrollbar-hover": "dim",
    "scrollbar-active": "accent",
    "scrollbar-background": "base",
    "scrollbar-background-hover": "base",
    "scrollbar-background-active": "base",
}

THEME = Theme(
    "cardgames",
    primary=PALETTE["accent"],
    error=PALETTE["bad"],
    success=PALETTE["good"],
    foreground=PALETTE["text"],
    background=PALETTE["base"],
    surface=PALETTE["base"],
    variables=_NAMED | {stock: PALETTE[name] for stock, name in _STOCK.items()},
)


class WholeCellScrollBar(ScrollBarRender):
    """Parts of a cell have no stand-in in ASCII."""

    VERTICAL_BARS: ClassVar[list[str]] = [" "]


ScrollBar.renderer = WholeCellScrollBar


class LookFilter(LineFilter):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        look, paper = self._look, background.rich_color
        return [
            Segment(
                ascii_cells(text, look.stand_in) if look.ascii else printable(text),
                _restyled(look, style or Style.null(), paper),
            )
            for text, style, _ in segments
        ]


class FadeFilter(LineFilter):
    """For the screen behind a dialog."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._style = look.style("faint", "base")

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment("".join([segment.text for segment in segments]), self._style)]


# Textual keeps each filtered line by its filter, so there is one filter for a look.
look_filter, fade_filter = cache(LookFilter), cache(FadeFilter)


@lru_cache(maxsize=512)
def _restyled(look: Look, style: Style, behind: RichColor) -> Style:
    ink = _name_of(style.color) if style.color else "text"
    drawn = look.style(ink, _name_of(style.bgcolor or behind))
    # A click finds its row of a list by the meta, which `without_color` drops.
    meta = Style.from_meta(style.meta) if style.meta else None
    return style.without_color + (Style(conceal=True) if drawn is None else drawn) + meta


@lru_cache(maxsize=256)
def _name_of(colour: RichColor) -> str:
    """The nearest, since Textual blends some of its own."""
    given = colour.get_truecolor()

    def distance(name: str) -> int:
        named = bytes.fromhex(_NAMED[name][1:])
        return sum((one - other) ** 2 for one, other in zip(given, named, strict=True))

    return min(_NAMED, key=distance)
