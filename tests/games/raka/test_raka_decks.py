import json

import pytest

from cardgames_tui import DeckError, load_deck

WARRIOR = {"rank": "J", "name": "Guard", "zone": "impermanence", "ability": "defend"}
SWORD = {"rank": "2", "name": "Sword", "zone": "armament", "ability": "weapon", "amount": 5}


def written(tmp_path, **keys):
    path = tmp_path / "mine.json"
    path.write_text(json.dumps({"game": "raka", "format": 1, "name": "Mine", **keys}))
    return path


def test_the_shipped_deck_is_the_ordinary_52_cards():
    deck = load_deck("playing-cards")
    assert (deck.contents(), len(deck.ranks)) == ("52 cards", 13)


def test_a_deck_that_leaves_out_the_ranks_has_the_usual_ones(tmp_path):
    deck = load_deck(written(tmp_path, base_hp=10))
    assert (deck.base_hp, deck.ranks) == (10, load_deck("playing-cards").ranks)


def test_a_rank_may_be_a_number_or_in_lower_case_and_may_leave_out_suits(tmp_path):
    ranks = [WARRIOR | {"rank": "j"}, SWORD | {"rank": 10, "suits": ["clubs", "hearts"]}]
    rules = load_deck(written(tmp_path, ranks=ranks)).ranks
    assert [rule.cards() for rule in rules] == [["JS", "JH", "JD", "JC"], ["10H", "10C"]]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"zone": "set"}, "Sword: .* cannot be in the zone 'set'; make the zone 'armament'"),
        ({"amount": 0}, "Sword: .* needs an 'amount' from 1 to 99: the hp that it adds"),
        ({"ability": "armor", "amount": 10}, "Sword: .* needs an 'amount' from 1 to 9"),
        ({"amount": 100}, "Sword › amount: must be at most 99"),
        ({"amount": True}, "Sword › amount: must be a whole number"),
        ({"ability": "heal", "zone": "hand"}, "Sword: .* takes no 'amount'; remove it"),
        ({"ability": "wepon"}, "Sword › ability: .* did you mean 'weapon'"),
        ({"rank": 1}, "Sword › rank: unknown rank '1'"),
        ({"rank": "J"}, "Guard and Sword share the rank J; give each its own"),
        ({"suits": ["heart"]}, "Sword › suits .* did you mean 'hearts'"),
        ({"suits": ["clubs", "clubs"]}, "Sword: 'clubs' is listed twice"),
    ],
)
def test_a_fault_names_the_card_and_the_fix(tmp_path, change, fault):
    with pytest.raises(DeckError, match=fault):
        load_deck(written(tmp_path, ranks=[WARRIOR, SWORD | change]))


def test_a_deck_needs_a_card_that_can_be_a_warrior(tmp_path):
    with pytest.raises(DeckError, match="give a rank the zone 'impermanence'"):
        load_deck(written(tmp_path, ranks=[SWORD]))
