"""How a deck that is not fair is marked. The mark follows from its cards, never from its name."""

from cardgames_tui.decks.pool import deck_cost, why_unfair
from cardgames_tui.engine.deck import Deck

CUSTOM = " (custom)"


def is_custom(deck: Deck) -> bool:
    return bool(why_unfair(deck))


def standing(deck: Deck) -> str:
    """Sentences to follow another, or nothing in a game with no pool."""
    cost = deck_cost(deck)
    if cost is None:
        return ""
    if cost.faults:
        return f" It is custom. {' '.join(cost.faults[-3:])}"
    return f" It is fair, at {cost.points} of {cost.budget} points."


def title_of(deck: Deck) -> str:
    return deck.name + CUSTOM * is_custom(deck)
