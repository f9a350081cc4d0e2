"""Finding cards by words, and by terms such as `verb:draw` and `attack>=3`.

What a term may name comes from the cards' own model, so a new key or word needs nothing here.
"""

import operator
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from cardgames_tui.decks.shapes import Shape

Traits = Mapping[str, set[str] | set[int]]
"""By key, every value that a card has for it, however deep."""

_TERM = re.compile(r"(\w+)(:|=|[<>]=?)(\S*)")
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ":": operator.eq,
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def traits_of(data: Mapping[str, Any], shape: Shape) -> dict[str, set[Any]]:
    found = defaultdict[str, set[Any]](set)
    for key, value in _values("", data, shape):
        found[key].add(value)
    return dict(found)


def _values(key: str, value: Any, shape: Shape) -> Iterator[tuple[str, str | int]]:
    if shape.kind == "object":
        for name, part in shape.fields.items():
            if (inner := value.get(name, part.default)) is not None:
                yield from _values(name, inner, part)
    elif shape.kind == "list":
        for item in value:
            yield from _values(key.removesuffix("s"), item, shape.item)
    elif shape.kind == "word":
        yield key, str(value).lower()
    elif shape.kind == "number":
        yield key, value


def matches(query: str, text: str, traits: Traits) -> bool:
    """A term that is half typed narrows no more than it must."""
    return all(_matches(word, text, traits) for word in query.casefold().split())


def _matches(word: str, text: str, traits: Traits) -> bool:
    if not (term := _TERM.fullmatch(word)):
        return word in text
    key, sign, wanted = term.groups()
    values = traits.get(key, ())
    if re.fullmatch(r"-?[0-9]+", wanted):
        return any(isinstance(one, int) and _COMPARISONS[sign](one, int(wanted)) for one in values)
    # With a dot after it, a word is whole: "verb:draw." is not "verb:draw_from".
    return any(f"{one}.".startswith(wanted) for one in values)


def terms_for(key: str, cards: Sequence[Traits]) -> list[tuple[str, str, int]]:
    """Each term that would find some of these cards: what to call it, itself, and how many."""
    counts = Counter[Any](value for card in cards for value in card.get(key, ()))
    values = sorted(counts)
    if isinstance(values[0], str):
        return [
            (
                one.replace("_", " "),
                f"{key}:{one}" + "." * _begins_another(one, values),
                counts[one],
            )
            for one in values
        ]
    terms = [(f"at most {one}", f"{key}<={one}") for one in values[:-1]]
    terms += [(f"at least {one}", f"{key}>={one}") for one in values[1:] or values]
    return [(label, term, sum(matches(term, "", one) for one in cards)) for label, term in terms]


def _begins_another(word: str, words: Sequence[str]) -> bool:
    return any(other != word and other.startswith(word) for other in words)
