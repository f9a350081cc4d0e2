from random import Random

import pytest

from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.start import Start
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.table.setup import referee_for
from cardgames_tui.table.snapshot import dump_position, dump_setup, load_referee

TENDER = {
    "name": "Tender",
    "kind": "creature",
    "kariqo": 9,
    "abilities": [{"trigger": "each_round", "verb": "heal", "target": "you", "amount": 3}],
}
STONES = [{"name": f"Stone {n}", "kind": "creature", "kariqo": 1, "copies": 3} for n in range(10)]
CHARM = {"name": "Charm", "kind": "equipment", "kariqo": 1}
DECK = {"game": "kari-ta", "format": 1, "name": "Still", "cards": [TENDER, CHARM, *STONES]}


def dealt(*starts):
    plan = Plan("kari-ta", (Player("Ana"), Player("Bo")), (DECK,), seed=1, starts=starts)
    referee = referee_for(plan)
    referee.start()
    return referee


def test_a_seat_begins_with_its_own_kariqo_hand_and_field():
    start = Start(life=9, draws=-2, hand=("Charm",), field=("Tender",))
    mine, theirs = dealt(start, Start()).view(1).sides
    assert (mine.kariqo, mine.hand, mine.deck, mine.known) == (9, 3 + 1 + 1, 32 - 6, ("Charm",))
    assert [(unit.card, unit.ready) for unit in mine.units] == [("Tender", False)]
    assert (theirs.kariqo, theirs.hand, theirs.units) == (35, 6, ())


@pytest.mark.parametrize(("full", "healed"), [(None, 9), (11, 11), (40, 15)])
def test_healing_stops_at_the_seats_own_full_kariqo_even_after_a_save(full, healed):
    first = dealt(Start(life=9, full_life=full, field=("Tender",)), Start())
    referee = load_referee(dump_setup(first), dump_position(first))
    while referee.state.round < 3:
        seat = referee.to_act[0]
        referee.play(seat, next(move for move in referee.legal(seat) if move.type == "done"))
    assert referee.state.sides[0].kariqo == healed


def test_a_sampled_world_has_no_second_copy_of_a_card_that_began_outside_the_deck():
    referee = dealt(Start(hand=("Charm",), field=("Tender",)), Start())
    side = referee.controller.sample(referee.view(1), Random(0)).sides[0]
    assert (side.hand + side.deck).count("Charm") == 1
    assert "Tender" not in side.hand + side.deck


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (Start(hand=("Tender",), field=("Tender",)), "its deck lacks it"),
        (Start(field=("Charm",)), "only units"),
        (Start(life=0), "at least 1 kariqo"),
        (Start(life=9, full_life=8), "at most its full"),
        (Start(draws=-5), "4 cards at most"),
    ],
)
def test_an_impossible_start_is_refused(start, words):
    with pytest.raises(SetupError, match=words):
        dealt(start, Start())
