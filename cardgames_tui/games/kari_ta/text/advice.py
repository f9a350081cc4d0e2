"""What a builder easily overlooks: a card whose text needs something that the deck lacks."""

from collections import Counter
from collections.abc import Iterator

from cardgames_tui.engine.text import quoted
from cardgames_tui.games.kari_ta.rules.cards import Card, KariTaDeck


def advice(deck: KariTaDeck) -> str:
    """About the first such card, or nothing."""
    held = Counter[str]()
    for card in deck.cards:
        for one in (card, *card.tokens()):
            held.update(dict.fromkeys([one.kind, one.tribe or ""], card.copies))
    for card in deck.cards:
        if lack := next(_lacks(card, held), ""):
            return f"{quoted(card.name)} has no {lack} to work with."
    return ""


def _lacks(card: Card, held: Counter[str]) -> Iterator[str]:
    for ability in card.abilities:
        if (ability.verb, ability.find, card.copies) == ("search", "copy", 1):
            yield "second copy"
        if need := ability.needs():
            is_one = need in (card.kind, card.tribe)
            if held[need] == is_one:
                yield "other " * is_one + (need.title() if ability.tribe else need)
