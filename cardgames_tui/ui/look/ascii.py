"""Stand-ins for every character, for terminals that have only ASCII."""

import unicodedata
from functools import cache

from rich.cells import get_character_cell_size

_STAND_INS = {
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼±✚",
    "#": "┏┓┗┛┃╔╗╚╝█▇▆▓▉▊▋▌▐■◼▮▣",
    "=": "━═▅≡",
    "-": "─−–—·",
    "|": "│║▏▎",
    ".": "╌┄┈░…∙",
    ":": "╎┆┊▒",
    '"': "▀“”",
    "'": "‘’",
    "o": "▄▃◇○◯□☆◌♡°◊",
    "_": "▁▂",
    "*": "★◆●•✦✶✱✷✸✹✺✳",
    "@": "◉◎↷↻",
    "<": "←◀◂‹«◁◄≤",
    ">": "→▶▸›»▷►⏎≥⇒",
    "^": "↑▲▴△",
    "v": "↓▼▾▽✓✔",
    "/": "↗↙╱◢◤",
    "\\": "↖↘╲◣◥",
    "x": "×✗✘✕╳",
    "~": "≈∿≋",
    "S": "♠",
    "H": "♥",
    "D": "♦",
    "C": "♣",
}
_BY_CHARACTER = {char: plain for plain, chars in _STAND_INS.items() for char in chars}
_IN_PROSE = str.maketrans({"…": "...", "→": "->", "±": "+/-", "⏎": "Enter"})


@cache
def ascii_cell(cell: str) -> str:
    """Exactly one character. The empty second half of a wide character gets one too."""
    if cell[:1] in _BY_CHARACTER:
        return _BY_CHARACTER[cell[0]]
    bare = unicodedata.normalize("NFKD", cell)[:1]
    if bare and bare.isascii():
        return bare
    # Any other line, block, shape, arrow or symbol.
    return "*" if "\u2190" <= bare <= "\u2bff" else "?"


def ascii_cells(text: str) -> str:
    """Exactly as wide as the text."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(ascii_cell(char) * get_character_cell_size(char) for char in text)


def ascii_text(text: str) -> str:
    """For prose, where a stand-in may be longer than its character."""
    chars = (char for char in text.translate(_IN_PROSE) if not unicodedata.combining(char))
    return "".join(map(ascii_cell, chars))
