"""Capitals and digits three rows tall, or six at twice the size."""

from collections.abc import Sequence
from functools import lru_cache

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.pixels import picture

_SHADOW = "#"

_GLYPHS = {
    "A": ".##. #..# #### #..# #..#",
    "B": "###. #..# ###. #..# ###.",
    "C": ".### #... #... #... .###",
    "D": "###. #..# #..# #..# ###.",
    "E": "#### #... ###. #... ####",
    "F": "#### #... ###. #... #...",
    "G": ".### #... #.## #..# .###",
    "H": "#..# #..# #### #..# #..#",
    "I": "### .#. .#. .#. ###",
    "J": "...# ...# ...# #..# .##.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#... #... #... #... ####",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "Q": ".##. #..# #..# #.#. .#.#",
    "R": "###. #..# ###. #.#. #..#",
    "S": ".### #... .##. ...# ###.",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# #...# .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#...# .#.#. ..#.. .#.#. #...#",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
    "Z": "#### ...# .##. #... ####",
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "!": "# # # . #",
    "-": "... ... ### ... ...",
    " ": ".. .. .. .. ..",
}


@lru_cache(maxsize=256)
def _bitmap(text: str, scale: int) -> tuple[str, ...]:
    """Each letter's pixels are marked with a character of its own, to colour it by."""
    glyphs = [
        _GLYPHS.get(char, _GLYPHS[" "]).replace("#", chr(ord("a") + at)).split()
        for at, char in enumerate(text.upper())
    ]
    wide = ("".join(dot * scale for dot in ".".join(row)) for row in zip(*glyphs, strict=True))
    rows = tuple(row for row in wide for _ in range(scale))
    return _shadowed(rows) if scale > 1 else rows


def _shadowed(rows: Sequence[str]) -> tuple[str, ...]:
    blank = "." * len(rows[0])
    return tuple(
        "".join(
            _SHADOW if own == "." != cast else own
            for own, cast in zip(f"{row}.", f".{above}", strict=True)
        )
        for row, above in zip([*rows, blank], [blank, *rows], strict=True)
    )


def can_spell(text: str) -> bool:
    return text.isascii() and set(text.upper()) <= _GLYPHS.keys()


def big_width(text: str, scale: int = 1) -> int:
    return len(_bitmap(text, scale)[0])


def big_text(area: Area, text: str, hues: Sequence[str], scale: int = 1) -> None:
    """Centre the text in the area, giving its letters the hues in turn."""
    look, inks = area.canvas.look, [hues[at % len(hues)] for at in range(len(text))]
    if look.ascii and scale == 1:
        # Half a cell has no stand-in that can be read.
        letters = [
            (f"{char} ", f"bold {ink}") for char, ink in zip(text.upper(), inks, strict=True)
        ]
        area.centred(area.height // 2, [" ", *letters])
        return
    colours = {chr(ord("a") + at): ink for at, ink in enumerate(inks)}
    if look.colours == "full" and not look.ascii:
        colours[_SHADOW] = "raised"
    picture(area, _bitmap(text, scale), colours)
