from cardgames_tui.engine.listing import Listing, Summary
from cardgames_tui.games.kari_ta.rules.cards import FEWEST_CARDS, Card, KariTaDeck
from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS
from cardgames_tui.games.kari_ta.text.advice import advice
from cardgames_tui.games.kari_ta.text.wording import rules_text


def _card(card: Card) -> Summary:
    numbers = f" {card.attack}/{card.kariqo}" if card.kind in UNIT_KINDS else ""
    return Summary(card.name, card.kind + numbers, rules_text(card))


LISTING: Listing[KariTaDeck] = Listing(
    _card,
    count_key="copies",
    fewest_cards=FEWEST_CARDS,
    same_rules=Card.plays_as,
    advice=advice,
    starters={
        "cards": {"name": "New card", "kind": "creature", "attack": 2, "kariqo": 3},
        "abilities": {"verb": "heal", "target": "you", "amount": 2},
    },
)
