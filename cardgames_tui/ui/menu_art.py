"""What makes a game look like itself, before its first card is dealt and after."""

from collections.abc import Callable
from typing import NamedTuple

from cardgames_tui.games import GameInfo
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.big_text import big_text, big_width

SMALLEST_MENU_ART = (42, 7)


class MenuArt(NamedTuple):
    paint: Callable[[Area], None]
    """A picture of the game, in at least SMALLEST_MENU_ART cells."""
    hue: str
    """Of its name, and of its table."""
    motif: str = "·"
    """Characters to strew where the terminal is wider than the game."""


def name_rows(area: Area, info: GameInfo) -> int:
    """The height of the largest lettering that fits."""
    return 6 if area.height >= 6 and big_width(_short_name(info), 2) <= area.width else 3


def paint_name(area: Area, info: GameInfo, hue: str) -> None:
    big_text(area, _short_name(info), [hue], name_rows(area, info) // 3)


def short_title(info: GameInfo) -> str:
    """Without the name of its family."""
    return info.title.split(": ")[-1]


def _short_name(info: GameInfo) -> str:
    name = short_title(info)
    return name if big_width(name) <= 50 else name.split()[0]
