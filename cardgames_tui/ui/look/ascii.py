"""Stand-ins for every character, for terminals that have only ASCII or a console's font."""

import unicodedata
from collections.abc import Callable
from functools import cache

from rich.cells import cell_len, get_character_cell_size

_STAND_INS = {
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼±✚",
    "#": "┏┓┗┛┃╔╗╚╝█▇▆▓▉▊▋▌▐■◼▮▣",
    "=": "━═▅≡",
    "-": "─−–—·",
    "|": "│║▏▎",
    ".": "╌┄┈░∙",
    ":": "╎┆┊▒",
    '"': "▀“”",
    "'": "‘’",
    "o": "▄▃◇○◯□☆◌♡°◊",
    "_": "▁▂",
    "*": "★◆●•✦✶✱✷✸✹✺✳",
    "@": "◉◎↷↻",
    "<": "←◀◂‹«◁◄≤",
    ">": "→▶▸›»▷►≥⇒",
    "^": "↑▲▴△",
    "v": "↓▼▾▽✓✔",
    "/": "↗↙╱◢◤",
    "\\": "↖↘╲◣◥",
    "x": "×✗✘✕╳",
    "~": "≈∿≋…",
    "S": "♠",
    "H": "♥",
    "D": "♦",
    "C": "♣",
}
_BY_CHARACTER = {char: plain for plain, chars in _STAND_INS.items() for char in chars}
ON_THE_CONSOLE = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝█▒░■▲▼←↑→↓«»•·±≈"
"""In the kernel's font, and in Debian's Fixed, Terminus and VGA. Half blocks and suits are not."""
_CONSOLE_STAND_INS = dict(zip("╭╮╰╯┏┓┗┛━┃▶▸◀◂●◆▮▀▄▇▆", "┌┐└┘╔╗╚╝═║»»««•■■■■██", strict=True))
_IN_PROSE = str.maketrans({"…": "...", "→": "->", "±": "+/-"})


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


@cache
def console_cell(cell: str) -> str:
    """Letters stay, since people load the font of their own script."""
    if cell and (cell in ON_THE_CONSOLE or (cell[0].isalpha() and cell_len(cell) == 1)):
        return cell
    return _CONSOLE_STAND_INS.get(cell) or ascii_cell(cell)


def ascii_cells(text: str, stand_in: Callable[[str], str] = ascii_cell) -> str:
    """Exactly as wide as the text."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(stand_in(char) * get_character_cell_size(char) for char in text)


def ascii_text(text: str, stand_in: Callable[[str], str] = ascii_cell) -> str:
    """For prose, where a stand-in may be longer than its character."""
    chars = (char for char in text.translate(_IN_PROSE) if not unicodedata.combining(char))
    return "".join(map(stand_in, chars))
