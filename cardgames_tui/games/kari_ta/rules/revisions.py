"""How a game that was saved under earlier rules goes on."""

from copy import deepcopy

from cardgames_tui.engine.editions import Json, Revision, Revisions

_KEYWORDS, _DIVERTS = 5, 13
"""Places in the list that a unit was stored as."""


def _without_illegal_pairs(state: Json) -> Json:
    """Edition 1 could divert one attack twice, or give a defender more than it can take."""
    state = deepcopy(state)
    taken: list[int] = []
    for side in state["sides"]:
        for unit in side["units"]:
            free = [attacker for attacker in unit[_DIVERTS] if attacker not in taken]
            unit[_DIVERTS] = list(dict.fromkeys(free))[: 1 + ("guardian" in unit[_KEYWORDS])]
            taken += unit[_DIVERTS]
    return state


REVISIONS = Revisions(
    [
        Revision(
            "On-play abilities now wait for tier 4, and units fall only in Resolution. An ongoing"
            " Effect works in its own tier, and one that reaches your units is in tier 3.",
            state=_without_illegal_pairs,
        )
    ]
)
