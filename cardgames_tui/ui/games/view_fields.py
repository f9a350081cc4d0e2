"""Reads out the view of a game that has no words or board of its own.

A few names of fields have a meaning: `hand` is the viewer's secret, `hand_sizes` and the game's
`score_name` hold a number for each seat, and `leader` and `dealer` are seats.
"""

from typing import Any

from msgspec.structs import asdict

from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.ui.games.in_words import InWords

SEATS = ("leader", "dealer")


def field_by_field(score_name: str) -> InWords[Any]:
    def table(setup: Setup[Any, Any], view: Any) -> list[str]:
        seats = ((name, standing(view, seat, score_name)) for seat, name in enumerate(setup.names))
        return [
            *(f"{name}: {', '.join(numbers)}." for name, numbers in seats if numbers),
            *(f"{label}: {value}." for label, value in facts(view, setup.names, score_name)),
        ]

    return InWords(table, lambda setup, view: ", ".join(hand(view)))


def hand(view: Any) -> list[str]:
    return [str(card) for card in getattr(view, "hand", ())]


def standing(view: Any, seat: Seat, score_name: str) -> list[str]:
    labels = {score_name: score_name, "hand_sizes": "in hand"}
    held = ((label, getattr(view, name, None)) for name, label in labels.items())
    return [f"{label} {values[seat]}" for label, values in held if isinstance(values, tuple)]


def facts(view: Any, names: Names, score_name: str) -> list[tuple[str, str]]:
    """A label and a value for each of the other fields."""
    rows = []
    for name, value in asdict(view).items():
        by_seat = name in (score_name, "hand_sizes") and isinstance(value, tuple)
        if name not in ("seat", "hand") and not by_seat:
            told = names[value] if name in SEATS and isinstance(value, int) else _told(value)
            rows.append((name.replace("_", " ").capitalize(), told))
    return rows


def _told(value: object) -> str:
    match value:
        case None | ():
            return "none"
        case bool():
            return "yes" if value else "no"
        case tuple():
            nested = any(isinstance(part, tuple) for part in value)
            return ("; " if nested else ", ").join(map(_told, value))
    return str(value)
