"""Every character that the program draws is one that people's fonts have."""

import ast
from pathlib import Path

import pytest

import cardgames_tui
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.look.ascii import ON_THE_CONSOLE, ascii_cell, ascii_cells, console_cell
from cardgames_tui.ui.look.look import Look, segment_maker
from tests.support.terminal import ROOT

# Read from Debian 12's DejaVu Sans Mono, Fira Code, Hack, JetBrains Mono and Noto Sans Mono.
# Before adding a character, look it up there: fc-list ':charset=25c6' family
IN_ALL_FIVE = "±·×–•…›←↑→↓−≈─━│┃┏┓┗┛└├┬═║╔╗╚╝╌╎╭╮╯╰╱╳▀▁▂▃▄▅▆▇█░▒■▲▶▼◀◆◇◊●"
IN_THREE_OR_FOUR = "↖↗↘↙▮▸◂◉○✓"
PLAIN_MODES_WORDS = "♠♣♥♦"
"""Several of the five leave these to a fallback font, but programs read them."""
GLYPHS = IN_ALL_FIVE + IN_THREE_OR_FOUR + PLAIN_MODES_WORDS
ONLY_READ = ("ui/look/ascii.py", "ui/keymap.py", "engine/names.py", "decks/")
"""Their tables are of what may come in."""


def written_in(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix != ".py" or (text.isascii() and "\\u" not in text):
        return text
    nodes = list(ast.walk(ast.parse(text)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node for node in nodes if isinstance(node, ast.Constant))
    return "".join(str(node.value) for node in constants if node not in docstrings)


def test_the_program_and_its_decks_use_only_glyphs_that_have_been_looked_up():
    package = Path(cardgames_tui.__file__).parent
    sources = [
        path
        for path in package.rglob("*")
        if path.suffix in (".py", ".md", ".tcss")
        and not path.relative_to(package).as_posix().startswith(ONLY_READ)
    ]
    unknown = {
        (char, path.name)
        for path in [*sources, *(ROOT / "decks").rglob("*.json")]
        for char in set(written_in(path))
        if char.isprintable() and not char.isascii() and char not in GLYPHS + "\ufe0f"
    }
    assert unknown == set()


def test_each_glyph_has_a_stand_in_for_ascii_and_for_the_console():
    assert "?" not in map(ascii_cell, GLYPHS)
    assert all(cell.isascii() or cell in ON_THE_CONSOLE for cell in map(console_cell, GLYPHS))


def test_a_shortened_word_does_not_look_like_the_end_of_a_sentence():
    assert ascii_cells("Alexan…") == ascii_cells("Alexan…", console_cell) == "Alexan~"


def test_the_console_keeps_letters_and_widths():
    assert ascii_cells("╭─Zoë Женя 張 ♠▶", console_cell) == "┌─Zoë Женя ?? S»"


@pytest.mark.parametrize(("theme", "colour"), [("dark", "white"), ("light", "black")])
def test_in_sixteen_colours_the_empty_part_of_a_bar_is_as_clear_as_text(theme, colour):
    empty, ink = meter(1, 20, 10, "teal")[-1]
    segment = segment_maker(Look(theme, "16"))(empty, len(empty), f"{ink} on base")
    assert segment.style.color.name == colour
