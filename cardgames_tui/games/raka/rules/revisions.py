"""A saved game goes on under the house rules that give the game that it began as."""

from typing import Any

from cardgames_tui.engine.editions import Json, Revision, Revisions


def _first_rules(rules: Json, players: int) -> Json:
    rocks = rules.get("rocks") or (3 if players == 2 else 5)
    return {**rules, "rocks": rocks, "supports": 1, "armor_draw": 0}


def _with_several_supports(table: Json) -> Json:
    """For a state or a view. A turn and a side are stored as lists of their fields."""
    seat, phase, number, *flags, supports_used, attacks = table["turn"]
    sides = [
        _side(side, number if at in supports_used else 0) for at, side in enumerate(table["sides"])
    ]
    return {**table, "sides": sides, "turn": [seat, phase, number, *flags, attacks]}


def _side(fields: list[Any], used_in: int) -> list[Any]:
    card, uses = fields[5:7]
    return [*fields[:5], [[card, uses, used_in]] if card else [], *fields[7:]]


REVISIONS = Revisions(
    [
        Revision(
            "It keeps the old ones: one support each, no draw for Armor, and as many rocks to win.",
            rules=_first_rules,
            state=_with_several_supports,
            view=_with_several_supports,
        ),
        Revision(rules=lambda rules, players: {**rules, "first_discard": False}),
    ]
)
