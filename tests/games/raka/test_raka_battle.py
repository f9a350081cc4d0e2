"""Hits, and the chain of answers to an attack. Every warrior has 5 hp before its cards."""

import pytest

from cardgames_tui import IllegalMove
from cardgames_tui.games.raka.rules.battle_events import AttackCalledOff, Resolved
from cardgames_tui.games.raka.rules.moves import (
    Attack,
    Boost,
    CounterAttack,
    EndTurn,
    Pass,
    Redirect,
    Stop,
    ToBattle,
)
from cardgames_tui.table.snapshot import dump_position, dump_setup, load_referee
from tests.games.raka.positions import ANA, BO, CY, DI, all_pass, battle, hp, play, seat, side


def blows(events):
    return [event for event in events if isinstance(event, Resolved)]


def answers(referee):
    return [move for move in referee.legal(referee.to_act[0]) if not isinstance(move, Pass)]


@pytest.mark.parametrize(
    ("arms", "hits"), [("", 0), ("2S", 1), ("3S", 1)], ids=["less", "tie", "more"]
)
def test_an_attack_hits_when_its_hp_is_at_least_the_targets_and_uses_none_up(arms, hits):
    referee = battle(seat(arms=arms), seat(arms="2H"))
    play(referee, Attack(BO))
    assert (side(referee, BO).hits, hp(referee, BO), side(referee, ANA).hits) == (hits, 10, 0)


def test_the_second_hit_knocks_out_and_earns_a_rock_and_the_warrior_cannot_be_attacked():
    referee = battle(seat(), seat(), seat(hits=1))
    play(referee, Attack(CY), ToBattle())
    assert (side(referee, ANA).rocks, side(referee, CY).standing) == (1, False)
    assert referee.legal(BO) == (Attack(ANA), EndTurn())


def test_a_knocked_out_warrior_stands_up_with_two_extra_cards_and_all_that_it_had():
    referee = battle(seat(arms="3S"), seat(hits=1, arms="2H", asc="KH"))
    play(referee, Attack(BO))
    assert (side(referee, BO).hits, hp(referee, BO), len(referee.state.hands[BO])) == (0, 15, 4)


def test_a_hit_warrior_stays_tapped_and_may_still_attack():
    referee = battle(seat(), seat())
    play(referee, Attack(BO), ToBattle(), Attack(ANA))
    assert [one.hits for one in referee.state.sides] == [1, 1]


def test_the_gauntlet_gives_a_second_attack_on_any_target_and_no_third():
    referee = battle(seat(arms="5S"), seat(), seat())
    play(referee, Attack(BO), Attack(CY))
    assert ([one.hits for one in referee.state.sides], referee.to_act) == ([0, 1, 1], (BO,))


def test_the_battle_ends_by_itself_when_nobody_is_left_to_attack():
    referee = battle(seat(arms="5S"), seat(hits=1))
    play(referee, Attack(BO))
    assert referee.state.turn.seat == BO


def test_armor_stops_one_attack_a_turn_cycle_and_is_ready_in_its_owners_turn():
    referee = battle(seat(), seat(), seat(arms="4D"))
    events = play(referee, Attack(CY), ToBattle(), Attack(CY), EndTurn(), ToBattle(), Attack(CY))
    assert [blow.result for blow in blows(events)] == ["armor", "hit", "armor"]


@pytest.mark.parametrize(("rules", "cards"), [({}, 3), ({"armor_draw": 0}, 0)])
def test_an_attacker_whom_armor_stops_draws_three_cards(rules, cards):
    referee = battle(seat(arms="5S"), seat(arms="4H"), **rules)
    play(referee, Attack(BO))
    assert referee.view(None).hand_sizes == (cards, 0)
    assert referee.legal(ANA) == (Attack(BO), EndTurn())


def test_a_counter_that_armor_stops_draws_too_and_a_miss_draws_nothing():
    referee = battle(seat(arms="4S 5S"), seat(back="10H", arms="2H"), seat())
    play(referee, Attack(BO), Pass())
    assert referee.view(None).hand_sizes == (0, 0, 0)
    referee = battle(seat(arms="4S 5S"), seat(back="10H"))
    play(referee, Attack(BO), CounterAttack("10H", ANA))
    assert referee.view(None).hand_sizes == (0, 3)


def test_two_defenders_stop_both_attacks_of_a_gauntlet():
    referee = battle(seat(arms="5S"), seat(support="JH JC"))
    play(referee, Attack(BO), Stop("JC"), Attack(BO))
    assert answers(referee) == [Stop("JH")]
    play(referee, Stop("JH"))
    assert side(referee, BO).hits == 0


def test_armor_is_not_spent_on_a_miss_or_on_an_attack_that_is_stopped():
    referee = battle(seat(arms="5S 2S"), seat(), seat(arms="4D 3D"), seat(arms="4C", back="9C"))
    play(referee, Attack(CY), Pass(), Attack(DI), Stop("9C"))
    assert not any(one.blocks for one in referee.state.sides)


def test_boost_against_boost_goes_back_and_forth_and_both_wear_off():
    referee = battle(seat(back="8S 8D"), seat(back="8H 8C"))
    play(referee, Attack(BO))
    for who, card in ((BO, "8H"), (ANA, "8S"), (BO, "8C")):
        referee.play(who, Boost(card))
    assert blows(referee.play(ANA, Boost("8D"))) == [Resolved(ANA, BO, 25, 25, "hit")]
    assert (hp(referee, ANA), hp(referee, BO)) == (5, 5)


def test_an_attacker_may_boost_after_naming_a_target_that_would_be_missed():
    referee = battle(seat(back="8S"), seat(arms="3H"))
    assert blows(play(referee, Attack(BO), Boost("8S"))) == [Resolved(ANA, BO, 15, 15, "hit")]


def test_the_targets_boost_still_counts_against_the_gauntlets_second_attack():
    referee = battle(seat(arms="5S"), seat(back="8H"))
    events = play(referee, Attack(BO), Boost("8H"), Attack(BO))
    assert blows(events) == [Resolved(ANA, BO, 5, 15, "miss")] * 2


def test_the_target_is_asked_first_and_then_the_others_in_turn_order():
    referee = battle(seat(back="8S"), seat(back="8H"), seat(back="8D"), seat(back="8C"), turn=CY)
    play(referee, Attack(ANA))
    assert all_pass(referee) == [ANA, DI, BO]


def test_after_any_card_the_asking_goes_round_until_all_pass_in_a_row():
    referee = battle(seat(back="9S"), seat(back="8H 9H"), seat(back="9D"))
    play(referee, Attack(BO), Boost("8H"))
    assert all_pass(referee) == [ANA, BO, CY]


def test_a_third_party_may_use_a_jack_or_a_smoke_bomb_and_nothing_else():
    referee = battle(seat(), seat(), seat(back="8D 9D 10D", support="JC"))
    play(referee, Attack(BO))
    assert answers(referee) == [Stop("9D"), Redirect("9D", CY), Stop("JC")]


def test_a_jack_stops_one_attack_in_any_players_turn_and_goes_after_the_second():
    referee = battle(seat(arms="5S"), seat(), seat(), seat(support="JC"))
    play(referee, Attack(BO), Stop("JC"))
    assert (side(referee, BO).hits, side(referee, DI).supports[0].uses) == (0, 1)
    play(referee, Attack(BO), ToBattle(), Attack(CY), Stop("JC"))
    assert [one.hits for one in referee.state.sides] == [0, 1, 0, 0]
    assert (side(referee, DI).supports, side(referee, DI).discards) == ((), ("JC",))


def test_a_knocked_out_warriors_owner_may_still_answer():
    referee = battle(seat(), seat(), seat(hits=2, support="JC"))
    play(referee, Attack(BO))
    assert answers(referee) == [Stop("JC")]


def test_a_smoke_bomb_stops_an_attack_or_turns_it_on_a_standing_third_warrior():
    referee = battle(seat(), seat(back="9H"), seat(), seat(hits=2))
    play(referee, Attack(BO))
    assert answers(referee) == [Stop("9H"), Redirect("9H", CY)]
    assert not blows(play(referee, Stop("9H")))
    assert side(referee, BO).discards == ("9H",)


def test_a_turned_attack_reopens_for_its_new_target_and_the_rock_is_the_attackers():
    referee = battle(seat(), seat(back="9H"), seat(back="10D", hits=1))
    play(referee, Attack(BO), Redirect("9H", CY))
    assert answers(referee) == [CounterAttack("10D", ANA), CounterAttack("10D", BO)]
    play(referee, Pass())
    assert [one.rocks for one in referee.state.sides] == [1, 0, 0]


def test_swift_counter_evades_and_attacks_any_warrior_with_ten_hp_for_that_attack_alone():
    referee = battle(seat(arms="5S"), seat(back="10H"), seat(arms="3D", hits=1))
    events = play(referee, Attack(BO), CounterAttack("10H", CY), Attack(BO))
    assert blows(events) == [Resolved(BO, CY, 15, 15, "knock_out"), Resolved(ANA, BO, 5, 5, "hit")]
    assert side(referee, BO).rocks == 1


def test_only_a_set_boost_or_a_smoke_bomb_answers_a_counter():
    mine = seat("8C", back="8S 9S 10S", support="JS")
    referee = battle(mine, seat(back="10H"), seat(support="JC"))
    play(referee, Attack(BO), CounterAttack("10H", ANA))
    assert answers(referee) == [Boost("8S"), Stop("9S"), Redirect("9S", CY)]
    assert all_pass(referee) == [ANA]


def test_both_sides_may_boost_a_counter_and_armor_stops_it():
    referee = battle(seat(back="8S", arms="4S 2S"), seat(back="10H 8H"))
    events = play(referee, Attack(BO), CounterAttack("10H", ANA), Boost("8S"), Boost("8H"))
    assert blows(events) == [Resolved(BO, ANA, 25, 20, "armor")]


def test_an_attacker_knocked_out_by_a_counter_ends_their_turn():
    referee = battle(seat(arms="5S", hits=1), seat(back="10H"), seat())
    play(referee, Attack(BO), CounterAttack("10H", ANA))
    assert (referee.state.turn.seat, side(referee, ANA).standing) == (BO, False)


def test_a_counter_can_win_the_game_in_anothers_turn():
    referee = battle(seat(hits=1), seat(back="10H", rocks=1))
    play(referee, Attack(BO), CounterAttack("10H", ANA))
    assert referee.outcome.winners == (BO,)


def test_a_face_down_card_is_asked_about_even_when_it_cannot_answer():
    referee = battle(seat(), seat(), seat(back="8D"))
    play(referee, Attack(BO))
    assert (referee.to_act, answers(referee)) == ((CY,), [])


def test_a_player_with_no_face_down_card_and_no_usable_jack_is_never_asked():
    referee = battle(seat(), seat("8H 9H 10H JH", support="QS"), seat("9D", support="KD"))
    assert blows(play(referee, Attack(BO)))


@pytest.mark.parametrize(
    ("attacker", "quiet", "target", "asked"),
    [
        ({}, {}, {}, False),
        ({}, {}, {"hits": 1}, False),
        ({"rocks": 4}, {}, {"hits": 1}, True),
        ({}, {"arms": "3D"}, None, False),
        ({}, {}, None, True),
        ({}, {"arms": "4D"}, None, True),
    ],
    ids=["another", "another's rock", "the last rock", "a miss", "a hit", "armor"],
)
def test_dont_ask_again_never_skips_a_hit_or_the_last_rock(attacker, quiet, target, asked):
    referee = battle(seat(**attacker), seat(**target or {}), seat(back="9D", quiet=True, **quiet))
    play(referee, Attack(CY if target is None else BO))
    assert (referee.to_act == (CY,)) == asked


def test_dont_ask_again_still_lets_an_attacker_answer_a_boost():
    referee = battle(seat(back="8S", quiet=True), seat(back="8H"))
    play(referee, Attack(BO), Boost("8H"))
    assert all_pass(referee) == [ANA]


def test_dont_ask_again_lasts_until_ones_own_turn():
    referee = battle(seat(arms="3S"), seat(), seat(back="9D"))
    play(referee, Attack(BO), Pass(quiet=True), ToBattle(), Attack(ANA))
    play(referee, EndTurn(), ToBattle(), Attack(BO))
    assert all_pass(referee) == [CY]


def test_a_game_saved_in_the_middle_of_a_chain_goes_on_from_there():
    referee = battle(seat(back="8S"), seat(back="9H"), seat(back="10D 8D"))
    play(referee, Attack(BO), Redirect("9H", CY), CounterAttack("10D", ANA), Boost("8S"))
    loaded = load_referee(dump_setup(referee), dump_position(referee))
    chain = [link.kind for link in loaded.view(None).fight.chain]
    assert chain == ["attack", "redirect", "counter", "boost"]
    assert blows(loaded.play(CY, Boost("8D"))) == [Resolved(CY, ANA, 25, 15, "hit")]


@pytest.mark.parametrize(("quitter", "next_up"), [(ANA, BO), (BO, CY)])
def test_an_attack_is_called_off_when_its_attacker_or_target_resigns(quitter, next_up):
    referee = battle(seat(), seat(back="9H"), seat())
    play(referee, Attack(BO))
    assert AttackCalledOff() in referee.resign(quitter)
    assert (referee.to_act, side(referee, BO).hits) == ((next_up,), 0)


def test_a_player_who_resigns_discards_everything_and_the_rest_play_on():
    referee = battle(seat(), seat(), seat("2D", back="9D", arms="3D", rocks=4))
    play(referee, Attack(BO))
    assert blows(referee.resign(CY))
    assert sorted(side(referee, CY).discards) == ["2D", "3D", "9D", "JD"]
    with pytest.raises(IllegalMove, match="already resigned"):
        referee.resign(CY)
    referee.resign(BO)
    assert referee.outcome.placings == (1, 2, 2)
