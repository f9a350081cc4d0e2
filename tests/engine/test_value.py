import copy
import pickle
from dataclasses import dataclass

import pytest

from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.value import Value, replace
from cardgames_tui.games.kari_ta.rules.moves import StandDown
from cardgames_tui.games.kari_ta.rules.pieces import Ref, numbered


class Card(Value, array_like=True):
    name: str
    uses: int = 0


class Hand(Value):
    seat: int
    cards: tuple[Card, ...]


@dataclass
class State:
    hands: list[Hand]


HAND = Hand(1, (Card("ace", 2),))


def test_a_value_changes_only_by_being_copied():
    with pytest.raises(AttributeError):
        HAND.seat = 0
    assert replace(HAND, seat=0) == Hand(0, (Card("ace", 2),))
    assert HAND.seat == 1


def test_values_inside_a_state_are_objects_and_lists_in_json():
    data = {"hands": [{"seat": 1, "cards": [["ace", 2]]}]}
    assert encode(State([HAND])) == data
    assert decode(State, data) == State([HAND])


def test_a_field_that_was_added_later_takes_its_default():
    assert decode(Card, ["ace"]) == Card("ace", 0)


@pytest.mark.parametrize(
    "hand", [None, [], {"seat": 1}, {"seat": "x", "cards": []}, {"seat": 1, "cards": [[7]]}]
)
def test_data_that_does_not_fit_is_refused(hand):
    with pytest.raises(ValueError, match="State"):
        decode(State, {"hands": [hand]})


def test_the_number_of_a_twin_is_copied_but_neither_compared_nor_stored():
    first, second = Ref("unit", 0, 3, "Herder"), Ref("unit", 0, 8, "Herder")
    move = StandDown(numbered([first, second])[1])
    for same in (move, copy.deepcopy(move), pickle.loads(pickle.dumps(move))):
        assert str(same) == "Stand Herder #2 down"
    assert str(second) == "Herder"
    assert {move} == {StandDown(second)}
    assert move.as_dict()["defender"] == {"kind": "unit", "seat": 0, "id": 8, "name": "Herder"}
