"""Four Kari-Ta lists for tests that name cards: tuning the shipped decks leaves them alone."""

from pathlib import Path

from cardgames_tui import load_deck
from cardgames_tui.table.setup import deck_data

CLANS = ("kitadori", "matari", "chatari", "takri")


def fixed_deck(clan):
    return load_deck(Path(__file__).with_name("clans") / f"{clan}.json")


def fixed_decks(*clans):
    """As a plan takes them."""
    return [deck_data(fixed_deck(clan)) for clan in clans]
