import pytest

from cardgames_tui.decks.filters import matches, terms_for, traits_of
from cardgames_tui.decks.shapes import shape_of
from cardgames_tui.games.kari_ta.rules.cards import Card

ABILITY = {"trigger": "on_play", "verb": "draw", "target": "you", "amount": 1}
CARD = {"name": "Scout", "kind": "creature", "kariqo": 3, "keywords": ["swift"]}
TRAITS = traits_of(CARD | {"abilities": [ABILITY]}, shape_of(Card))


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("SCO verb:draw keyword:swift", True),
        ("verb:dr kariqo>", True),
        ("kariqo>=3 kariqo<4 attack=0", True),
        ("kariqo>3", False),
        ("verb:heal", False),
        ("verb>1", False),
        ("tribe:", False),
        ("scout hunter", False),
    ],
)
def test_every_word_of_a_query_must_hold(query, found):
    assert matches(query, "scout", TRAITS) is found


def test_a_term_finds_as_many_as_its_menu_says():
    cards = [{"target": {"opponent"}}, {"target": {"opponents"}}, {"target": {"opponents"}}]
    found = [
        (count, sum(matches(term, "", card) for card in cards))
        for _, term, count in terms_for("target", cards)
    ]
    assert found == [(1, 1), (2, 2)]
