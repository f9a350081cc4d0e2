"""One pass over JSON as people write it, before the standard parser reads it.

It blanks out comments and trailing commas, so that the parser's own line numbers stay true, and
notes the line of every value.
"""

import json
import re
from dataclasses import dataclass, field

from cardgames_tui.decks.limits import DEEPEST_NESTING, MOST_VALUES, Unreadable

Location = tuple[str | int, ...]

# Every branch matches to the end of the line or file when left open, which keeps this linear.
_TOKEN = re.compile(
    r"""(?P<comment>(?://[^\n]*+|\#[^\n]*+|/\*.*?\*/|\s)++)
      | (?P<value>"(?:[^"\\\n]|\\[^\n])*+"?|/\*.*|[^\s\[\]{},:"/\#]++|/)
      | (?P<mark>[\[\]{},:])""",
    re.VERBOSE | re.DOTALL,
)
_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[^\n]*", re.MULTILINE)
_NOT_NEWLINE = re.compile(r"[^\n]")


def keyword(text: str) -> str:
    """What is left of a key or keyword when case, spaces and hyphens do not count."""
    return "_".join(text.casefold().replace("-", " ").replace("_", " ").split())


@dataclass
class Outline:
    strict: str = ""
    """The same text as plain JSON."""
    annotated: bool = False
    """It has comments or a fence, which saving it again would lose."""
    lines: dict[Location, int] = field(default_factory=dict)
    mentions: dict[str, int] = field(default_factory=dict)
    """The last line on which each text or number is a value."""
    repeats: list[tuple[int, Location]] = field(default_factory=list)
    faults: list[tuple[int, str]] = field(default_factory=list)
    """The lines of a list that name no card, and what to say of each."""
    explained: set[Location] = field(default_factory=set)
    """Keys that are at fault only because of one of those."""

    def line_of(self, location: Location) -> int:
        """Of the value, or of the nearest thing around it that the file has."""
        steps = tuple(keyword(step) if isinstance(step, str) else step for step in location)
        around = (steps[:length] for length in range(len(steps), -1, -1))
        return next((self.lines[place] for place in around if place in self.lines), 1)


def unfenced(text: str) -> str:
    """What is inside a Markdown code fence, if there is one, on the lines that it had."""
    fences = _FENCE.finditer(text)
    opening, closing, another = next(fences, None), next(fences, None), next(fences, None)
    if opening is None:
        return text
    if another is not None:
        raise Unreadable("it has more than one code fence; keep only the deck's")
    inside = text[opening.end() : closing.start() if closing else None]
    return "\n" * text.count("\n", 0, opening.end()) + inside


def outline_json(text: str) -> Outline:
    walker, pieces, line = _Walker(), [], 1
    comma_at: int | None = None
    for token in _TOKEN.finditer(text):
        piece = token.group()
        if token.lastgroup == "comment":
            walker.outline.annotated |= not piece.isspace()
            line += piece.count("\n")
            pieces.append(piece if not piece.strip(" \t\n") else _NOT_NEWLINE.sub(" ", piece))
            continue
        if piece in ("]", "}") and comma_at is not None:
            pieces[comma_at] = " "
        comma_at = len(pieces) if piece == "," else None
        pieces.append(piece)
        walker.take(piece, line)
        if len(pieces) > 8 * MOST_VALUES or len(walker.outline.lines) > MOST_VALUES:
            raise too_many_values()
    walker.outline.strict = "".join(pieces)
    return walker.outline


def too_many_values() -> Unreadable:
    return Unreadable(f"a deck file may hold {MOST_VALUES:,} values at most")


class _Walker:
    """Follows brackets and keys. Broken JSON only confuses it; the parser will refuse that."""

    def __init__(self) -> None:
        self.outline = Outline()
        self._path: list[str | int] = []
        self._wants_key = False

    def take(self, piece: str, line: int) -> None:
        path = self._path
        if piece in ("]", "}"):
            del path[-1:]
            self._wants_key = False
        elif piece == "," and path:
            if isinstance(path[-1], int):
                path[-1] += 1
            else:
                self._wants_key = True
        elif self._wants_key:
            self._take_key(piece, line)
        elif piece != ":":
            self._take_value(piece, line)

    def _take_key(self, piece: str, line: int) -> None:
        self._path[-1], self._wants_key = keyword(_unquoted(piece)), False
        place = tuple(self._path)
        if place in self.outline.lines and not self._inside_a_repeat(place):
            self.outline.repeats.append((line, place))
        self.outline.lines[place] = line

    def _inside_a_repeat(self, place: Location) -> bool:
        latest = self.outline.repeats[-1][1] if self.outline.repeats else place
        return len(latest) < len(place) and place[: len(latest)] == latest

    def _take_value(self, piece: str, line: int) -> None:
        self.outline.lines.setdefault(tuple(self._path), line)
        if piece not in ("[", "{"):
            self.outline.mentions[_unquoted(piece).strip()] = line
        elif len(self._path) >= DEEPEST_NESTING:
            raise Unreadable(f"line {line}: brackets may be nested {DEEPEST_NESTING} deep at most")
        else:
            self._path.append(0 if piece == "[" else "")
            self._wants_key = piece == "{"


def _unquoted(piece: str) -> str:
    if "\\" not in piece:
        return piece.strip('"')
    try:
        return str(json.loads(piece))
    except ValueError:
        return piece
