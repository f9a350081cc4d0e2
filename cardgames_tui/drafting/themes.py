"""What a deck can be built round: a tribe, equipment, effects, or losing units."""

from functools import lru_cache
from typing import NamedTuple

from cardgames_tui.decks.pool import PricedCard
from cardgames_tui.drafting.packs import rules_of
from cardgames_tui.games.kari_ta.rules.cards import Ability
from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS


class Role(NamedTuple):
    points: int
    is_unit: bool
    feeds: frozenset[str]
    """The themes that it counts toward."""
    wants: frozenset[str]
    """The themes that make it better."""


@lru_cache(maxsize=512)
def role_of(priced: PricedCard) -> Role:
    card = rules_of(priced)
    feeds = {f"{unit.tribe}s" for unit in (card, *card.tokens()) if unit.tribe}
    feeds |= {"equipment": {"equipment"}, "effect": {"effects"}}.get(card.kind, set())
    feeds |= {"sacrifices"} if card.tokens() else set()
    wants = frozenset(filter(None, map(_wanted_by, card.abilities)))
    return Role(priced.points, card.kind in UNIT_KINDS, frozenset(feeds), wants)


def _wanted_by(ability: Ability) -> str:
    if need := ability.needs():
        return need if need == "equipment" else f"{need}s"
    mourns = ability.trigger == "on_friend_death" or ability.per == "discarded_unit"
    return "sacrifices" if mourns else ""
