"""From a list's items to a deck's cards: by name, or as three-digit codes."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from cardgames_tui.decks.limits import LONGEST_NAME, MOST_FAULTS_SHOWN, MOST_VALUES, Unreadable
from cardgames_tui.decks.list_text import Item, items_in
from cardgames_tui.decks.outline import keyword, too_many_values
from cardgames_tui.decks.pool import known_cards
from cardgames_tui.decks.shapes import shape_of
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.text import quoted
from cardgames_tui.games import GAMES, GameInfo

_LONGEST_ITEM = 200
_CODE = re.compile(r"(?<!\d)\d{3}(?!\d)")
_WORD = re.compile(r"[^\W\d_]{2}")
_BETWEEN_CODES = re.compile(
    r"\D+ | \D+\d{1,2}: | total\W*\d+\D* | [^\d(]+\(\d+\D*\):?", re.IGNORECASE | re.VERBOSE
)
"""Headings: "Rare ones", "Level 5:", "Total: 135", "Discs (116)"."""
_NAMED = re.compile(r"(?:deck ?name|deck|name|title) ?: ?(\D.*)", re.IGNORECASE)
_QUOTED_NAME = re.compile(r'\s*Name: ("(?:[^"\\\x00-\x1f]|\\["\\])*+")[ \t]*$', re.MULTILINE)
"""Taken letter for letter, whatever it holds."""
_DECORATION = " *_=-[]"
_RULED = re.compile(r"[-=~]{2}.*[-=~]{2}")
"""A heading of the writer's own: "-- Traps --". At the top of a list it may be the title."""
_HEADINGS = {"card", "card_name", "deck", "deck_list", "main", "main_deck", "name", "total", "unit"}
_LEFT_OUT = re.compile(r"\W*(?:side ?(?:board|deck)|maybe ?board|wish ?list)\b", re.IGNORECASE)
_COUNTS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        r"(?P<count>\d{1,5})(?: ?x\b|x| ?[*:-]| ) ?(?P<name>\D.*)",
        r"(?:x ?|\(x?)(?P<count>\d{1,5})x?\)? (?P<name>.+)",
        r"(?P<name>.+?)(?: x| ?[*:=-])? ?[(\[]?x?(?P<count>\d{1,5})(?: ?x| cards?)?[)\]]?",
    )
]
_COUNTED_CODE = re.compile(
    r"""(?:(?P<before>\d{1,5})\ ?[x*]\ ?)??(?P<code>\d{3})
        (?:\ ?[x*]\ ?(?P<after>\d{1,2})|\ ?\(x?(?P<bracketed>\d{1,2})x?\))?(?!\S)
      | \S+""",
    re.IGNORECASE | re.VERBOSE,
)
_ONE_CODE = [
    re.compile(form, re.IGNORECASE)
    for form in (
        r"(?:x ?)?(?P<count>\d|(?<=x)\d\d) (?P<code>\d{3})",
        r"(?P<code>\d{3})(?: ?[:-])? (?P<count>\d|\d\d(?=x))x?",
    )
]


@dataclass
class DeckList:
    info: GameInfo
    title: str = ""
    entries: list[Any] = field(default_factory=list)
    """For the game's `list_key`. The deck's model has yet to check them."""
    lines: list[int] = field(default_factory=list)
    """The line of each entry."""
    faults: list[tuple[int, str]] = field(default_factory=list)


def game_of(items: Sequence[Item]) -> GameInfo:
    """The game of which most items are cards. Words with no code among them are card names."""
    codes = sum(bool(_CODE.search(item.text)) for item in items)
    words = [_key(_counted(item)[1]) for item in items if _WORD.search(item.text)]
    games = (info for info in GAMES.values() if info.load().list_key)
    if not words:
        # Without loading the games after it.
        return next(info for info in games if not _has_names(info))

    def fit(info: GameInfo) -> float:
        return sum(map(_names(info).__contains__, words)) + 0.5 if _has_names(info) else codes

    return max(games, key=fit)


def read_list(text: str, info: GameInfo | None = None) -> DeckList:
    exact = _QUOTED_NAME.match(text)
    items = items_in("\n" * exact[0].count("\n") + text[exact.end() :] if exact else text)
    info = info or game_of(items)
    found = DeckList(info)
    for item in items:
        if _LEFT_OUT.match(item.text):
            raise Unreadable(
                f"line {item.line}: a deck has no {quoted(item.text)}; remove that part of the list"
            )
    first = [item for item in items if item.line == items[0].line]
    title, rest = ", ".join(item.text for item in first), items[len(first) :]
    if exact:
        found.title = json.loads(exact[1])
    elif named := _NAMED.fullmatch(title):
        found.title, items = named[1], rest
    elif rest and all(_is_title(item, rest[0], info) for item in first):
        found.title, items = title.strip(_DECORATION + ":"), rest
    found.title = found.title[:LONGEST_NAME]
    (_take_cards if _has_names(info) else _take_codes)(found, items)
    return found


def _has_names(info: GameInfo) -> bool:
    model: type[Deck] = info.load().deck
    return shape_of(model).fields[info.load().list_key].holds_objects


def _is_title(item: Item, following: Item, info: GameInfo) -> bool:
    """Whatever may be a card, even a misspelt one, is not."""
    count, name = _counted(item)
    if not _WORD.search(name) or _is_heading(item, info):
        return False
    if not _has_names(info):
        return not _CODE.search(item.text)
    if _nearest(name, _names(info), 0.8):
        return False
    if count is not None:
        return item.stands_apart and bool(re.fullmatch(r"\D+ \d+|\D+v\d+", item.text))
    return item.stands_apart or _counted(following)[0] is not None or _is_heading(following, info)


def _require_count(item: Item) -> None:
    """An empty cell may mean one, or none."""
    if item.lacks_count:
        raise Unreadable(f"line {item.line}: this row has no count; add it")


# Cards that have names.


def _take_cards(found: DeckList, items: Sequence[Item]) -> None:
    info, copies, lines = found.info, Counter[str](), {}
    names = _names(info)
    for item in items:
        count, name = _counted(item)
        if card := names.get(_key(name)):
            _require_count(item)
            copies[card] += 1 if count is None else count
            lines[card] = item.line
        elif len(found.faults) <= MOST_FAULTS_SHOWN:
            if _is_heading(item, info) or (count is None and _RULED.fullmatch(name)):
                continue
            found.faults.append((item.line, _unknown(name, names)))
    for card, count in (+copies).items():
        found.entries.append(known_cards(info.id)[card] | {info.load().listing.count_key: count})
        found.lines.append(lines[card])


def _counted(item: Item) -> tuple[int | None, str]:
    text = item.text[:_LONGEST_ITEM]
    if item.count is None:
        for form in _COUNTS:
            if match := form.fullmatch(text.strip("*_ ")):
                return int(match["count"]), match["name"]
    return item.count, text


def _key(name: str) -> str:
    return keyword(name.replace("'", "").strip(_DECORATION + ":."))


def _names(info: GameInfo) -> dict[str, str]:
    return {_key(name): name for name in known_cards(info.id)}


def _nearest(name: str, names: dict[str, str], cutoff: float) -> str | None:
    return next(map(names.get, get_close_matches(_key(name), names, 1, cutoff)), None)


def _unknown(name: str, names: dict[str, str]) -> str:
    if not _WORD.search(name):
        return f"{quoted(name)} belongs to no card; write one card to a line, such as 3 × its name"
    if nearest := _nearest(name, names, 0.6):
        return f"unknown card {quoted(name)}; did you mean '{nearest}'?"
    return f"unknown card {quoted(name)}; if it is a remark, begin it with #"


def _headings(info: GameInfo) -> set[str]:
    cards: Iterable[dict[str, Any]] = known_cards(info.id).values() if _has_names(info) else ()
    kinds = {card["kind"] for card in cards if "kind" in card}
    return _HEADINGS | (kinds or {"code", "disc", "disk"})


def _is_heading(item: Item, info: GameInfo) -> bool:
    count, name = _counted(item)
    is_label = count is None and name.rstrip("*_").endswith(":")
    return is_label or _key(name).removesuffix("s") in _headings(info)


# Codes.


def _take_codes(found: DeckList, items: Sequence[Item]) -> None:
    """What is no code is passed on, for the model to say so."""
    for item in items:
        for count, code in _counted_codes(item):
            if len(found.entries) + count > MOST_VALUES:
                raise too_many_values()
            found.entries += [code] * count
            found.lines += [item.line] * count


def _counted_codes(item: Item) -> Iterable[tuple[int, str]]:
    text = item.text
    if item.count is None and _BETWEEN_CODES.fullmatch(text) and _WORD.search(text):
        return []
    _require_count(item)
    if item.count is not None:
        return [(item.count if _CODE.fullmatch(text) else 1, text)]
    text = re.sub(r"^[^\d:]+:", "", text).strip()
    for form in _ONE_CODE:
        if match := form.fullmatch(text):
            return [(int(match["count"]), match["code"])]
    return (_counted_code(item, match) for match in _COUNTED_CODE.finditer(text))


def _counted_code(item: Item, match: re.Match[str]) -> tuple[int, str]:
    counts = [count for count in match.group("before", "after", "bracketed") if count]
    if len(counts) > 1 or any(len(count) > 2 for count in counts):
        raise Unreadable(
            f"line {item.line}: the count in {quoted(match[0])} is unclear; "
            "give a code one count, of 99 at most, as in 3x 135"
        )
    return int(counts[0]) if counts else 1, match["code"] or match[0]
