import json
from collections import Counter

import pytest

from cardgames_tui import DeckError, SetupError, load_deck, new_match


def write(tmp_path, *entries):
    path = tmp_path / "deck.json"
    path.write_text(json.dumps({"game": "kata", "format": 1, "name": "Mine", "cards": entries}))
    return path


def kicks(count):
    return {"kind": "kick", "element": "fire", "count": count}


def test_the_usual_deck_has_56_cards():
    attacks = {
        f"{element} {kind}": count
        for element in ("fire", "water", "wind")
        for kind, count in (("punch", 6), ("kick", 6), ("jump", 3))
    }
    locks = {"dodge": 3, "counter": 3, "block": 3, "chaos": 2}
    assert Counter(load_deck("dojo").all_cards()) == attacks | locks


@pytest.mark.parametrize(
    ("entries", "reason"),
    [
        ([kicks(7)], "has 7 cards, but a fight needs 8"),
        ([kicks(99)] * 4, "has 396 cards; the most is 300"),
        ([{"kind": "block", "count": 20}], "no attack"),
        ([{"kind": "jump", "element": "wind", "count": 20}], "no punch or kick"),
        ([{"kind": "punch", "count": 20}], "a punch needs an 'element'"),
        ([kicks(9), {"kind": "chaos", "element": "fire"}], "a chaos has no element"),
        ([{"kind": "kick", "element": "watr"}], "did you mean 'water'"),
        ([kicks(True)], "whole number"),
        ([kicks(-1)], "at least 0"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused_with_the_reason(tmp_path, entries, reason):
    with pytest.raises(DeckError, match=reason):
        load_deck(write(tmp_path, *entries))


def test_the_smallest_deck_makes_a_fight_but_not_the_hands_of_basic(tmp_path):
    path = write(tmp_path, kicks(8))
    match = new_match("showdown", decks=path)
    for _ in range(3):
        match.play(0, match.legal(0)[0])
    assert match.outcome.winners == (0,)
    with pytest.raises(SetupError, match="2 hands of 10 need 20"):
        new_match("kata-basic", decks=path)
