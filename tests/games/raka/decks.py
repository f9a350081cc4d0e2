"""Decks that bend the rules as far as the format allows."""

from cardgames_tui import load_deck
from cardgames_tui.games.raka.rules.cards import RakaDeck


def deck(*ranks, **keys):
    return RakaDeck(game="raka", format=1, name="Test", ranks=ranks, **keys)


def rank(rank, zone, ability, amount=0, **keys):
    name = f"{ability.title()} {rank}"
    return {"rank": rank, "name": name, "zone": zone, "ability": ability, "amount": amount, **keys}


def changed(*ranks, **keys):
    """The shipped deck with some ranks replaced."""
    usual = {rule.rank: rule for rule in load_deck("playing-cards").ranks}
    return deck(*(usual | {rule["rank"]: rule for rule in ranks}).values(), **keys)


TOPSY_TURVY = deck(
    rank("2", "impermanence", "smoke"),
    rank("3", "impermanence", "counter", 15),
    rank("4", "impermanence", "boost", 20),
    rank("10", "impermanence", "strike"),
    rank("5", "armament", "armor", 2),
    rank("6", "armament", "armor", 1),
    rank("7", "armament", "attacks", 3),
    rank("8", "armament", "weapon", 99),
    rank("9", "set", "defend"),
    rank("J", "set", "boost", 7),
    rank("Q", "hand", "heal"),
    rank("K", "hand", "salvage"),
    rank("A", "hand", "boost", 3),
    support_uses=3,
)
"""Every ability in a zone where the shipped deck does not have it."""

LEAN = deck(rank("J", "impermanence", "defend"), rank("8", "hand_or_set", "boost", 10))
"""Eight cards: just enough warriors for four, and nothing to draw."""
