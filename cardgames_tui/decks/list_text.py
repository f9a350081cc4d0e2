"""Cuts a deck list into items, as people type it or a spreadsheet saves it. It knows no cards."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from cardgames_tui.decks.limits import MOST_VALUES, Unreadable
from cardgames_tui.decks.outline import too_many_values
from cardgames_tui.engine.text import quoted
from cardgames_tui.engine.value import replace

_TYPED_FOR = str.maketrans("‘’ʼ´`“”„×‐‑–—−", "'''''\"\"\"x-----")
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;]{0,20}[A-Za-z]")
_COMMENT = re.compile(r"(?:#|//).*|^sep=.$")
_TABLE_COMMENT = re.compile(r"(?:#(?![A-Z/]{3})|//).*")
"""A spreadsheet's errors, such as #N/A, are not comments."""
_BULLET = re.compile(r"^(?:(?!--)[-+>•◦▪●·] ?|\* )(?:\[[ xX]?\] )?")
_NUMBERING = re.compile(r"(\d{1,2})[.)] (.+)")
_SEPARATOR = re.compile(r'[,;|\t"]')
_COUNT = re.compile(r"(\d{1,5})(?:[.,]0+)? ?x?|x ?(\d{1,5})", re.IGNORECASE)
_CODE = re.compile(r"\d{3}")
_COUNT_COLUMNS = {"count", "copies", "qty", "quantity", "amount"}
_NAME_COLUMNS = ("code", "disc code", "disc", "disk", "card name", "card", "name")
"""If a table has several, the earliest of these."""
_HEADER_WITHIN = 20


@dataclass(frozen=True, slots=True)
class Item:
    line: int
    text: str
    count: int | None = None
    """From a cell of its own. Otherwise any count is still in the text."""
    lacks_count: bool = False
    """Its table has a column of counts, but not for this row. A heading needs none."""
    stands_apart: bool = False
    """A blank line or a table's header follows it."""


def items_in(text: str) -> list[Item]:
    lines = _cleaned(text).split("\n")
    items = list(islice(_items(lines), MOST_VALUES + 1))
    if len(items) > MOST_VALUES:
        raise too_many_values()
    return items


def _cleaned(text: str) -> str:
    """Without what cannot be seen, and with one way to write a quote, a dash or a digit."""
    text = unicodedata.normalize("NFKC", _TERMINAL_CODE.sub("", text).translate(_TYPED_FOR))
    unseen = {
        ord(char): None
        for char in set(text)
        if (unicodedata.category(char) in ("Cc", "Cf") and not char.isspace())
        or "\ufe00" <= char <= "\ufe0f"
    }
    return re.sub(r"[^\S\n\t]+", " ", text.translate(unseen))


def _items(lines: list[str]) -> Iterator[Item]:
    numbered = 0
    for number, whole in enumerate(lines, start=1):
        line = whole and _BULLET.sub("", _COMMENT.sub("", whole).strip())
        if not line:
            continue
        if number <= _HEADER_WITHIN and (delimiter := _delimiter_of_header(line)):
            yield from _table(_COMMENT.sub("", whole), lines[number:], number, delimiter)
            return
        if match := _NUMBERING.fullmatch(line):
            if int(match[1]) not in (1, numbered + 1):
                raise Unreadable(
                    f"line {number}: {quoted(line)} does not follow the numbering; "
                    f"if {match[1]} is a count, write {match[1]}x"
                )
            numbered, line = int(match[1]), match[2]
        following = lines[number].strip(' \t,;"') if number < len(lines) else "the end"
        apart = not following or (number < _HEADER_WITHIN and _delimiter_of_header(following))
        yield from (replace(item, stands_apart=bool(apart)) for item in _cells(number, line))


def _cells(number: int, line: str) -> Iterator[Item]:
    """A count and a name in two cells are one item. Any other cell is an item by itself."""
    cells = [cell.strip() for cell in _SEPARATOR.split(line) if cell.strip()]
    if len(cells) == 2:
        for count, name in (cells, cells[::-1]):
            # Beside a code, two digits could be a code with one missing.
            is_short = len(count) < (2 if _CODE.fullmatch(name) else 3) or "x" in count.lower()
            if is_short and _COUNT.fullmatch(count) and not re.fullmatch(r"\d{1,2}", name):
                yield Item(number, name, _count(number, count))
                return
    yield from (Item(number, cell) for cell in cells)


def _delimiter_of_header(line: str) -> str:
    for delimiter in ",;\t|":
        if _name_column(_titles(line, delimiter)) is not None and delimiter in line:
            return delimiter
    return ""


def _titles(line: str, delimiter: str) -> list[str]:
    return [cell.strip(' \t"*.:').casefold() for cell in line.split(delimiter)]


def _name_column(titles: list[str]) -> int | None:
    return next((titles.index(title) for title in _NAME_COLUMNS if title in titles), None)


def _table(header: str, lines: list[str], above: int, delimiter: str) -> Iterator[Item]:
    """Only the columns of names and of counts are read."""
    titles = _titles(header, delimiter)
    names = _name_column(titles) or 0
    counts = [at for at, title in enumerate(titles) if title in _COUNT_COLUMNS]
    if len(counts) > 1:
        raise Unreadable(f"line {above}: more than one column could hold the counts; keep one")
    uncommented = ("" if _TABLE_COMMENT.match(line.strip()) else line for line in lines)
    rows = csv.reader(uncommented, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = above + 1
    try:
        for row in rows:
            cells = {at: _TABLE_COMMENT.sub("", cell).strip() for at, cell in enumerate(row)}
            name, count = cells.get(names, ""), cells.get(counts[0], "") if counts else "1"
            if not counts and any(re.fullmatch(r"\d{1,2}", cell) for cell in cells.values()):
                raise Unreadable(
                    f"line {above}: no column is headed Count, but line {number} has a number; "
                    "head its column Count, or remove it"
                )
            is_rule = not "".join(row).strip(" -:")
            if not is_rule and _titles(name, delimiter)[0] not in _NAME_COLUMNS:
                yield from _row(number, name, count, [cell for cell in cells.values() if cell])
            number = above + rows.line_num + 1
    except csv.Error:
        raise Unreadable(f"line {number}: a quote is left open, or is out of place") from None


def _row(number: int, name: str, count: str, filled: list[str]) -> Iterator[Item]:
    if any(cell.casefold().rstrip(":") in ("total", "sum") for cell in filled):
        return
    if name and count:
        yield Item(number, name.removesuffix(".0"), _count(number, count))
    elif len(filled) == 1:
        yield Item(number, filled[0], lacks_count=bool(name))
    elif filled:
        raise Unreadable(f"line {number}: this row has no {'count' if name else 'card'}; add it")


def _count(number: int, cell: str) -> int:
    if match := _COUNT.fullmatch(cell):
        return int(match[1] or match[2])
    raise Unreadable(f"line {number}: the count {quoted(cell)} must be a whole number, such as 3")
