"""Capitals and digits three rows tall."""

from collections.abc import Sequence
from functools import lru_cache

from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.widgets.pixels import picture

HEIGHT = 3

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
def _bitmap(text: str) -> tuple[str, ...]:
    """Each letter's pixels are marked with a character of its own, to colour it by."""
    glyphs = [
        _GLYPHS.get(char, _GLYPHS[" "]).replace("#", chr(ord("a") + at)).split()
        for at, char in enumerate(text.upper())
    ]
    return tuple(".".join(row) for row in zip(*glyphs, strict=True))


def big_text(area: Area, text: str, hues: Sequence[str]) -> None:
    """Centre the text in the area, giving its letters the hues in turn."""
    colours = {chr(ord("a") + at): hues[at % len(hues)] for at in range(len(text))}
    picture(area, _bitmap(text), colours)
