"""The turns of Basic, and the carry-over."""

from collections import Counter

import pytest

from cardgames_tui import IllegalMove
from cardgames_tui.engine.real_time import Press
from cardgames_tui.engine.run import Run
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kata.rules.moves import Call, Lay, Pass, Place, Play, ShuffleIn, Steer
from cardgames_tui.games.kata.rules.view import Verdict
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.snapshot import dump_position, dump_setup, load_referee
from tests.contract.claims import check_claims
from tests.support.fights import FIRE, WATER, WIND
from tests.support.matches import dealt

ANA, BO, CY, DI = range(4)
JUMP = "fire jump"


def game(*hands, **changes):
    """Ana is to lead."""
    referee = dealt("kata-basic", len(hands))
    changes = {"hands": [list(hand) for hand in hands], "turn": ANA, "pile": [WIND] * 9} | changes
    referee.restore(replace(referee.state, **changes))
    return referee


def play(referee, *moves):
    """Cards or moves, each for whoever is to act."""
    for move in moves:
        referee.play(referee.to_act[0], Lay(move) if isinstance(move, str) else move)
    return referee.state


def playable(referee):
    return {move.card for move in referee.legal(referee.to_act[0]) if isinstance(move, Lay)}


def called(**changes):
    """Ana went out. Bo kept two cards and Cy three, and there are ten others."""
    referee = game([FIRE], ["dodge", "chaos"], [WATER] * 3, **changes)
    play(referee, FIRE, Call(showdown=True))
    return referee


@pytest.mark.parametrize(("players", "cards"), [(2, 10), (3, 9), (4, 8), (5, 7)])
def test_hand_sizes_and_the_one_left_of_the_dealer_leads(players, cards):
    referee = dealt("kata-basic", players)
    assert referee.view(None).hand_sizes == (cards,) * players
    assert referee.to_act == ((referee.state.dealer + 1) % players,)


def test_whoever_came_last_deals_the_next_game():
    model = dealt("kata-basic", 4)
    for seed in range(4):
        referee = Referee(model.info, replace(model.setup, run=Run(1, (ANA,), DI)), seed)
        referee.start()
        assert referee.to_act == (ANA,)


def test_a_lead_is_an_attack_or_chaos_and_passing_is_always_allowed():
    referee = game([FIRE, WATER, "dodge", "chaos"], [FIRE])
    assert referee.legal(ANA) == (Lay(FIRE), Lay(WATER), Lay("chaos"), Pass())
    with pytest.raises(IllegalMove, match="A defense cannot lead"):
        play(referee, "dodge")


@pytest.mark.parametrize(("lead", "defenses"), [(FIRE, {"block"}), (JUMP, set())])
def test_the_next_follows_the_element_and_a_defense_answers_only_a_punch_or_kick(lead, defenses):
    referee = game([lead, WIND], ["fire kick", WATER, "block", "chaos"])
    play(referee, lead)
    assert playable(referee) == {"fire kick", "chaos"} | defenses


def test_a_pass_draws_one_and_the_field_clears_once_all_the_others_have_passed():
    referee = game([FIRE, WIND], [WATER], [WATER])
    state = play(referee, FIRE, Pass())
    assert (state.hands[BO], state.turn, len(state.field)) == ([WATER, WIND], CY, 1)
    play(referee, Pass())
    assert (state.turn, state.field, state.discards) == (ANA, [], [FIRE])


def test_a_new_card_gives_those_who_passed_another_turn():
    referee = game([FIRE, WIND], [WATER], [FIRE, WIND])
    state = play(referee, FIRE, Pass(), FIRE, Pass())
    assert (state.turn, len(state.field)) == (BO, 2)
    play(referee, Pass())
    assert (state.turn, state.field) == (CY, [])


def test_a_leader_who_draws_passes_the_lead():
    state = play(game(["dodge"], [FIRE], [FIRE]), Pass())
    assert (state.turn, state.field, len(state.hands[ANA])) == (BO, [], 2)


def test_dodge_reverses_the_direction_and_keeps_the_element():
    referee = game([FIRE, JUMP, WATER, "block"], ["dodge", WIND], [WIND])
    play(referee, FIRE, "dodge")
    assert (referee.to_act, playable(referee)) == ((ANA,), {JUMP})
    assert play(referee, JUMP).turn == CY


@pytest.mark.parametrize(("defense", "leader"), [("counter", BO), ("block", CY)])
def test_counter_and_block_clear_the_field_for_its_player_or_the_next(defense, leader):
    state = play(game([FIRE, WIND], [defense, WIND], [WIND]), FIRE, defense)
    assert (state.turn, state.field, state.discards) == (leader, [], [FIRE, defense])


def test_chaos_makes_the_others_draw_and_its_player_picks_the_direction_and_leads():
    referee = game([JUMP, WIND], ["chaos", WATER, WIND], [WIND])
    state = play(referee, JUMP, "chaos")
    assert [len(hand) for hand in state.hands] == [2, 2, 2]
    assert referee.legal(BO) == (Steer(1), Steer(-1))
    assert play(referee, Steer(-1), WATER).turn == ANA


def test_between_two_fighters_chaos_asks_for_no_direction():
    referee = game(["chaos", FIRE], [WIND])
    play(referee, "chaos")
    assert referee.legal(ANA) == (Lay(FIRE), Pass())


@pytest.mark.parametrize("last", [JUMP, "dodge", "counter", "block", "chaos"])
def test_after_any_last_card_but_a_punch_or_kick_you_draw(last):
    referee = game([FIRE, WIND], [last])
    state = play(referee, FIRE, last)
    assert (state.hands[BO], state.out, referee.outcome) == ([WIND], [], None)


@pytest.mark.parametrize("last", [FIRE, "wind kick"])
def test_with_two_fighters_the_first_out_simply_wins(last):
    referee = game([last], [WIND])
    play(referee, last)
    assert referee.outcome.placings == (1, 2)
    assert "Ana went out first, and is the MASTER." in referee.outcome.reason


def test_play_goes_on_after_the_master_and_the_next_fighter_leads_for_one_who_is_out():
    referee = game([FIRE], [WATER], [WATER], [WATER])
    state = play(referee, FIRE, Pass(), Pass())
    assert (state.turn, len(state.field)) == (DI, 1)
    play(referee, Pass())
    assert (referee.to_act, state.field) == ((BO,), [])


def test_the_discards_refill_the_deck():
    state = play(game([FIRE], [FIRE], pile=[], discards=["block"] * 3), Pass())
    assert (state.hands[ANA], state.pile, state.discards) == ([FIRE, "block"], ["block"] * 2, [])


def test_with_no_cards_to_draw_the_draw_is_skipped():
    state = play(game([FIRE], [FIRE], pile=[]), Pass())
    assert (state.hands[ANA], state.turn) == ([FIRE], BO)


def test_a_fighter_with_no_cards_passes_without_being_asked():
    referee = game([JUMP], [WATER], pile=[])
    play(referee, JUMP)
    assert referee.view(None).hand_sizes == (0, 1)
    # Bo's pass clears the field. Ana has the lead, and can only draw her jump back.
    state = play(referee, Pass())
    assert (state.hands[ANA], referee.to_act) == ([JUMP], (BO,))


def test_a_fighter_with_no_hand_to_put_in_is_ready_at_once():
    referee = game([FIRE], [], [WATER] * 3)
    play(referee, FIRE, Call(showdown=True))
    assert referee.to_act == (CY,)


@pytest.mark.parametrize(
    ("hand", "changes", "preview"),
    [
        ([JUMP], {"pile": []}, "Only a punch or kick can take you out."),
        (["chaos"], {"pile": [WIND]}, "Only a punch or kick can take you out."),
        (["chaos"], {"pile": [WIND] * 2}, "You draw, as only"),
        (["chaos", FIRE], {"pile": []}, "Everybody else draws a card while the cards last"),
        (["chaos", FIRE], {"pile": [WIND]}, "Everybody else draws a card;"),
        ([FIRE, FIRE], {"turns": 500}, "This is the last turn"),
    ],
)
def test_a_preview_promises_no_card_and_no_turn_that_is_not_there(hand, changes, preview):
    referee = game(hand, [WATER], [WATER], **changes)
    assert referee.controller.prompt(referee.view(ANA)).choices[0].preview.startswith(preview)
    check_claims(referee, ANA, referee.legal(ANA))


def test_a_hint_in_the_last_turn_promises_no_lead_and_no_next_player():
    referee = game(["counter", "chaos", FIRE], [WATER], [WATER, FIRE], turn=CY, turns=499)
    play(referee, FIRE)
    for move in (Lay("counter"), Lay("chaos"), Steer(1)):
        hint = referee.game.reason(referee.controller, referee.view(ANA), move)
        assert hint == "this is the last turn: fewer cards then rank higher"
        check_claims(referee, ANA, referee.legal(ANA))
        if move == Lay("chaos"):
            referee.play(ANA, move)


def test_the_loser_of_the_fight_is_not_said_to_come_last_after_a_resignation():
    referee = game([FIRE], [WATER], [WATER], [WATER])
    referee.resign(DI)
    play(referee, FIRE)
    assert referee.controller.prompt(referee.view(ANA)).choices[0].preview.endswith("places lower.")
    check_claims(referee, ANA, referee.legal(ANA))


def test_after_500_turns_the_fewest_cards_win():
    referee = game([FIRE] * 3, [FIRE] * 2, [FIRE], turns=499)
    play(referee, Pass())
    assert referee.outcome is None
    play(referee, Pass())
    assert referee.outcome.placings == (3, 2, 1)


def test_a_resigned_hand_goes_under_the_pile_and_its_player_comes_last():
    referee = game(["chaos"], [FIRE], [WATER])
    referee.resign(ANA)
    assert (referee.state.pile[0], referee.to_act) == ("chaos", (BO,))
    play(referee, FIRE)
    assert referee.outcome.placings == (3, 1, 2)


def test_the_master_is_asked_when_two_remain_and_basic_goes_on_if_they_decline():
    referee = game([FIRE], [FIRE], [WATER, WATER], [FIRE, FIRE])
    play(referee, FIRE)
    assert referee.to_act == (BO,)
    play(referee, FIRE)
    assert referee.legal(ANA) == (Call(showdown=True), Call(showdown=False))
    play(referee, Call(showdown=False), Pass(), FIRE, Pass(), FIRE)
    assert referee.outcome.placings == (1, 2, 4, 3)


def test_the_fighters_keep_their_hands_and_the_rest_is_dealt_an_odd_card_to_the_smaller_hand():
    state = called(discards=["block"]).state
    assert state.hands == [[], ["dodge", "chaos"], [WATER] * 3]
    assert [(stack.seat, len(stack.cards)) for stack in state.stacks] == [(BO, 6), (CY, 5)]
    assert Counter(state.stacks[0].cards + state.stacks[1].cards) == {WIND: 9, FIRE: 1, "block": 1}


def test_a_fighter_places_each_card_on_top_at_the_bottom_or_at_a_depth():
    referee = called(timed=True)
    assert referee.legal(BO) == (ShuffleIn(), *map(Place, range(6)))
    for seat, move in ((BO, Place(5)), (BO, Place(0)), (CY, Place(1))):
        referee.play(seat, move)
    assert referee.view(BO).own_stack == ("chaos", None, None, None, None, None, "dodge")
    assert referee.view(CY).own_stack == (None, WATER, None, None, None, None)
    referee.play(BO, ShuffleIn())
    referee.play(CY, ShuffleIn())
    bo, cy = referee.state.fight.fighters
    assert (bo.slots[0], bo.deck[0], bo.left, cy.left) == ("chaos", "dodge", 7, 8)


def test_how_a_hand_goes_in_is_private():
    referee = called()
    before = [referee.view(eyes) for eyes in (ANA, CY, None)]
    (event,) = referee.play(BO, Place(2))
    assert [referee.view(eyes) for eyes in (ANA, CY, None)] == before
    assert [event.seen_by(eyes) for eyes in (ANA, CY, None)] == [None] * 3


@pytest.mark.parametrize(
    ("winner", "places"), [(CY, (1, 3, 2)), (BO, (1, 2, 3)), (None, (1, 2, 2))]
)
def test_the_fight_decides_last_place_and_the_master_still_wins(winner, places):
    referee = called(timed=True)
    play(referee, ShuffleIn(), ShuffleIn())
    referee.state.fight.verdict = Verdict(winner)
    referee.restore(referee.state)
    assert (referee.outcome.winners, referee.outcome.placings) == ((ANA,), places)


def test_the_carry_over_is_timed_takes_no_taps_from_the_master_and_survives_a_save():
    referee = called(timed=True)
    referee.play(BO, Place(0))
    for step in (lambda one: play(one, ShuffleIn(), ShuffleIn()), lambda one: one.advance(90_000)):
        twin = load_referee(dump_setup(referee), dump_position(referee))
        step(referee)
        step(twin)
        assert dump_position(twin) == dump_position(referee)
        assert referee.outcome or referee.now == 0
        assert referee.tap(ANA, Play(0, 0), Press(0)) == []
    assert "In the Showdown" in referee.outcome.reason
