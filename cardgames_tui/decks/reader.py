"""From a file, or from pasted text, to a validated deck."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import chain, islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from cardgames_tui.decks.codes import holds_code, unpacked, with_pool_cards
from cardgames_tui.decks.faults import Fault, faults_in, repeated_cards, unknown_word
from cardgames_tui.decks.limits import LARGEST_FILE, LONGEST_NAME, MOST_FAULTS_SHOWN, Unreadable
from cardgames_tui.decks.outline import Outline, keyword
from cardgames_tui.decks.pool import only_names_a_card, pool_cards
from cardgames_tui.decks.shapes import shape_of
from cardgames_tui.decks.shipped import inherited
from cardgames_tui.decks.source import Source, parse_json, source_in, text_of
from cardgames_tui.decks.spelling import as_one_of, respelled
from cardgames_tui.engine.deck import DECK_FORMAT, Deck
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.engine.text import listed, printable, quoted
from cardgames_tui.games import GAMES, GameInfo

SCHEMA_KEY = "$schema"
"""Only for editors. It is never followed."""

_NOT_AN_OBJECT = "a deck is an object in { } with 'game', 'format' and 'name'"

FAMILIES: dict[str, GameInfo] = {}
"""For each value of a deck's `game`, the first game that is played with such decks."""
for _info in GAMES.values():
    FAMILIES.setdefault(_info.deck_family, _info)


@dataclass(frozen=True, slots=True)
class Reading:
    """A file's data, spelled as the model spells it, but not yet validated."""

    place: str
    """What its faults begin with: the name of its file."""
    info: GameInfo
    data: dict[str, Any]
    outline: Outline
    is_list: bool

    def deck(self) -> Deck:
        model: type[Deck] = self.info.load().deck
        try:
            deck = model.model_validate(self.data)
        except ValidationError as error:
            explained = self.outline.explained
            faults: Iterator[Fault] = (
                fault for fault in faults_in(error, model) if fault.location not in explained
            )
            if any(fault["loc"] for fault in error.errors(include_url=False)):
                faults = chain(faults, repeated_cards(self.data))
            elif self.outline.faults:
                # The deck is short only of the cards that could not be read.
                faults = iter(())
            raise self._refusal(faults) from None
        if self.outline.repeats or self.outline.faults:
            raise self._refusal([])
        return deck

    def _refusal(self, faults: Iterable[Fault]) -> DeckError:
        found = islice(chain(self._of_the_text(), self._lined(faults)), MOST_FAULTS_SHOWN + 1)
        in_order = sorted(found, key=lambda pair: pair[0])
        lines = [f"line {line}: {fault.sentence(self.data)}" for line, fault in in_order]
        if len(lines) > MOST_FAULTS_SHOWN:
            lines[-1] = "there are more faults; mend these first."
        return _error(self.place, lines)

    def _of_the_text(self) -> Iterator[tuple[int, Fault]]:
        for line, location in self.outline.repeats:
            yield line, Fault(location, "this key is here twice; remove one")
        for line, problem in self.outline.faults:
            yield line, Fault((), problem)

    def _lined(self, faults: Iterable[Fault]) -> Iterator[tuple[int, Fault]]:
        for fault in faults:
            # A fault of the whole deck is best shown where the thing that it quotes stands.
            named = [] if fault.location else re.findall("'([^']+)'", fault.problem)
            lines = (self.outline.mentions[name] for name in named if name in self.outline.mentions)
            yield next(lines, None) or self.outline.line_of(fault.location), fault


def read(path: Path) -> Reading:
    with _faults_of(str(path)):
        is_json = path.suffix.lower() == ".json"
        return _read(str(path), text_of(path), path.stem, None, is_json=is_json)


def read_text(text: str, place: str, name: str = "", game: GameInfo | None = None) -> Reading:
    """A list, a code or JSON. A list is taken to be for `game`, and without a title is `name`."""
    with _faults_of(place):
        if len(text) > LARGEST_FILE:
            raise Unreadable(f"a deck may be {LARGEST_FILE:,} characters at most")
        if not text.strip():
            raise Unreadable("it names no card")
        return _read(place, re.sub("\r\n?", "\n", text), name, game)


@contextmanager
def _faults_of(place: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as fault:
        raise _error(place, [Fault((), str(fault)).sentence(None)]) from None


def _read(
    place: str, text: str, name: str, game: GameInfo | None, *, is_json: bool = False
) -> Reading:
    # A chat's "[12:00]" begins as JSON does, so a code is looked for first.
    if not is_json and holds_code(text):
        source: Source | str = _from_code(text)
    else:
        source = source_in(text, is_json=is_json)
    is_list = isinstance(source, str)
    if isinstance(source, str):
        source = _from_list(source, name, game)
    elif isinstance(source.data, list):
        source = _from_array(source, name)
    info = _game_named_in(source.data, source.outline)
    model: type[Deck] = info.load().deck
    data = respelled(source.data, shape_of(model))
    data.pop(SCHEMA_KEY, None)
    data["game"] = info.deck_family
    _fill_in_named_cards(info, data, source.outline)
    return Reading(place, info, data | inherited(info, data), source.outline, is_list)


def _from_code(text: str) -> Source:
    json_text, hashes = unpacked(text)
    source = parse_json(json_text)
    source.outline.annotated = True
    info = _game_named_in(source.data, source.outline)
    if hashes:
        key = info.load().list_key
        source.data[key] = with_pool_cards(info, source.data.get(key), hashes)
    return source


def _from_list(text: str, name: str, game: GameInfo | None) -> Source:
    from cardgames_tui.decks.lists import read_list

    found = read_list(text, game if game and game.load().list_key else None)
    outline = Outline(annotated=True, faults=found.faults)
    for at, (entry, line) in enumerate(zip(found.entries, found.lines, strict=True)):
        outline.lines[(at,)] = line
        if isinstance(entry, str):
            outline.mentions[entry] = line
    return _as_deck(found.info, found.title or name, Source(found.entries, outline))


def _from_array(codes: Source, name: str) -> Source:
    from cardgames_tui.decks.lists import game_of

    if any(isinstance(item, dict) for item in codes.data):
        raise Unreadable(_NOT_AN_OBJECT)
    return _as_deck(game_of([]), name, codes)


def _as_deck(info: GameInfo, name: str, entries: Source) -> Source:
    key, outline = info.load().list_key, entries.outline
    outline.lines = {(key, *place): line for place, line in outline.lines.items()}
    header = {"game": info.deck_family, "format": DECK_FORMAT, "name": name[:LONGEST_NAME]}
    return Source(header | {key: entries.data}, outline)


def _game_named_in(data: Any, outline: Outline) -> GameInfo:
    if not isinstance(data, dict):
        raise Unreadable(_NOT_AN_OBJECT)
    header = {keyword(key): value for key, value in data.items()}
    version = re.fullmatch(r"0*([0-9]{1,18})(\.[0-9]*)?", str(header.get("format")).strip())
    if version and int(version[1]) > DECK_FORMAT:
        raise Unreadable(
            f"line {outline.line_of(('format',))}: format {quoted(version[0])} is newer than "
            "this program reads; upgrade cardgames-tui"
        )
    if "game" not in header:
        choices = listed(FAMILIES, "or")
        raise Unreadable(f"line {outline.line_of(())}: 'game' is missing; choose {choices}")
    name = as_one_of(header["game"], [*FAMILIES, *GAMES])
    info = FAMILIES.get(name) or GAMES.get(name) if isinstance(name, str) else None
    if info is None:
        problem = unknown_word("game", name, list(FAMILIES))
        raise Unreadable(f"line {outline.line_of(('game',))}: {problem}")
    return FAMILIES[info.deck_family]


def _fill_in_named_cards(info: GameInfo, data: dict[str, Any], outline: Outline) -> None:
    game, pool = info.load(), pool_cards(info.id)
    entries = data.get(game.list_key)
    for at, entry in enumerate(entries if pool and isinstance(entries, list) else ()):
        if only_names_a_card(info, entry):
            name = entry["name"]
            if isinstance(name, str) and name not in pool:
                name = as_one_of(name[: 2 * LONGEST_NAME], pool)
            if isinstance(name, str) and name in pool:
                data[game.list_key][at] = pool[name].data() | entry | {"name": name}
            elif len(outline.faults) <= MOST_FAULTS_SHOWN:
                near = get_close_matches(str(name).title(), pool, n=1)
                fix = f"did you mean '{near[0]}'?" if near else "give it a 'kind' to define it"
                line = outline.line_of((game.list_key, at))
                outline.faults.append((line, f"the pool has no card {quoted(name)}; {fix}"))
                outline.explained.add((game.list_key, at, "kind"))


def _error(place: str, lines: list[str]) -> DeckError:
    return DeckError("\n".join(f"{printable(place)}: {line}" for line in lines))
