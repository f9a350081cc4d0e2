from typing import Any

from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.seats import Names
from cardgames_tui.engine.text import counted
from cardgames_tui.games.kata.rules.cards import title
from cardgames_tui.games.kata.rules.moves import ZONE_NAMES
from cardgames_tui.games.kata.rules.view import BasicView, FightView
from cardgames_tui.ui.games.in_words import InWords


def _table(setup: Setup[Any, Any], view: BasicView | FightView) -> list[str]:
    names = setup.names
    if isinstance(view, FightView):
        return _fight(names, view)
    if view.fight is not None:
        return _fight(names, view.fight)
    hands = (f"{names[seat]} has {counted(view.hand_sizes[seat], 'card')}" for seat in view.in_play)
    field = ", ".join(title(laid.card) for laid in view.field)
    return [f"{', '.join(hands)}.", f"On the field: {field}." if field else "The field is empty."]


def _fight(names: Names, view: FightView) -> list[str]:
    lines = []
    for name, zone in zip(ZONE_NAMES, view.zones, strict=True):
        lock = "" if zone.locker is None else f", locked by {names[zone.locker]}"
        lines.append(f"The {name} zone: {title(zone.top) if zone.top else 'empty'}{lock}.")
    for one in view.fighters:
        cards = ", ".join(title(card) for card in one.slots if card)
        lines.append(f"{names[one.seat]} has {counted(one.left, 'card')}; face up: {cards}.")
    return lines


def _secrets(setup: Setup[Any, Any], view: BasicView | FightView) -> str:
    """A fight has none."""
    return "" if isinstance(view, FightView) else ", ".join(map(title, view.hand))


def _section(view: BasicView | FightView, phase: str) -> str:
    if isinstance(view, FightView):
        return "A fight"
    return "A turn" if view.phase in ("play", "steer") else "The Showdown"


WORDS = InWords(_table, _secrets, _section)
