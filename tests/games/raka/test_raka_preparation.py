"""Ascension, armaments, utilities and supports."""

from random import Random

import pytest

from cardgames_tui.engine.steps import Steps
from cardgames_tui.games.raka.rules.moves import (
    Ascend,
    Attack,
    Boost,
    Disarm,
    EndTurn,
    Equip,
    Heal,
    PlaySupport,
    Salvage,
    SetCard,
    Stop,
    Strike,
    ToBattle,
)
from cardgames_tui.games.raka.rules.view import Support
from tests.games.raka.decks import TOPSY_TURVY, changed, rank
from tests.games.raka.positions import ANA, BO, CY, hp, play, seat, side, table

A_ROUND = (EndTurn(), EndTurn())


def offered(referee, kind):
    return [move for move in referee.legal(referee.to_act[0]) if isinstance(move, kind)]


def test_a_card_of_the_warriors_suit_or_rank_ascends_it_for_five_hp():
    referee = table(seat("JS KH QD 9S"), seat())
    assert offered(referee, Ascend) == [Ascend("JS"), Ascend("KH")]
    play(referee, Ascend("KH"))
    assert hp(referee, ANA) == 10


def test_a_warrior_ascends_once_a_turn_and_three_times_at_most():
    referee = table(seat("JS QS AS", asc="KH"), seat(), pile="")
    play(referee, Ascend("JS"))
    assert not offered(referee, Ascend)
    play(referee, *A_ROUND, Ascend("QS"), *A_ROUND)
    assert (hp(referee, ANA), offered(referee, Ascend)) == (20, [])


def test_a_warrior_or_an_ascension_does_not_have_its_ranks_ability():
    referee = table(seat(asc="QS AS", hits=1, discards="2S"), seat(arms="2H", warrior="JH"))
    assert referee.legal(ANA) == (ToBattle(), EndTurn())
    play(referee, ToBattle(), Attack(BO))
    assert side(referee, BO).hits == 1


def test_lil_weapon_adds_five_and_big_weapon_ten():
    referee = table(seat("2S 3S"), seat())
    play(referee, Equip("2S"))
    assert hp(referee, ANA) == 10
    play(referee, Equip("3S"))
    assert hp(referee, ANA) == 20


def test_a_third_armament_replaces_one_of_the_two_which_is_discarded():
    referee = table(seat("5S", arms="2S 3S"), seat())
    assert offered(referee, Equip) == [Equip("5S", "2S"), Equip("5S", "3S")]
    play(referee, Equip("5S", "2S"))
    assert (side(referee, ANA).armaments, side(referee, ANA).discards) == (("3S", "5S"), ("2S",))


@pytest.mark.parametrize("arms", ["3S", "3S 4S"])
def test_two_armaments_are_never_of_the_same_rank(arms):
    assert offered(table(seat("3H", arms=arms), seat()), Equip) == [Equip("3H", "3S")]


def test_only_boosts_smoke_bombs_and_counters_are_set_and_three_at_most():
    referee = table(seat("2S 6S 7S 8S 9S 10S JS", back="8H 9H"), seat())
    assert offered(referee, SetCard) == [SetCard("8S"), SetCard("9S"), SetCard("10S")]
    play(referee, SetCard("9S"))
    assert not offered(referee, SetCard)


def test_lightning_strike_pops_an_opponents_back_row_card_picked_blind():
    referee, popped = table(seat("6S", back="8S"), seat(back="8H 9H 10H"), seat()), set()
    assert offered(referee, Strike) == [Strike("6S", BO)]
    for seed in range(20):
        state = referee.state.copy()
        referee.controller.apply(state, ANA, Strike("6S", BO), Steps(lambda s=seed: Random(s)))
        popped.add(state.sides[BO].discards)
        assert (len(state.back_rows[BO]), state.sides[ANA].discards) == (2, ("6S",))
    assert popped == {("8H",), ("9H",), ("10H",)}


@pytest.mark.parametrize("mine", [{"hand": "7S"}, {"support": "KH"}], ids=["acid", "hammer"])
def test_acid_barrel_and_heavy_hammer_remove_an_armament_from_any_standing_warrior(mine):
    (card,) = mine.values()
    referee = table(seat(arms="2S", **mine), seat(arms="3H"), seat(arms="4D", hits=2))
    assert offered(referee, Disarm) == [Disarm(card, BO, "3H"), Disarm(card, ANA, "2S")]
    play(referee, Disarm(card, BO, "3H"))
    assert (hp(referee, BO), side(referee, BO).discards) == (5, ("3H",))


def test_boosts_from_the_hand_stack_and_last_for_both_attacks_of_that_battle():
    referee = table(seat("8S 8H", arms="5S"), seat())
    play(referee, Boost("8S"), Boost("8H"), ToBattle(), Attack(BO))
    assert hp(referee, ANA) == 25
    play(referee, Attack(BO))
    assert hp(referee, ANA) == 5


def test_a_set_boost_works_only_in_battle_but_in_the_turn_that_it_is_set():
    referee = table(seat("8S 8H"), seat())
    play(referee, SetCard("8S"))
    assert offered(referee, Boost) == [Boost("8H")]
    play(referee, ToBattle())
    assert offered(referee, Boost) == [Boost("8S")]


def test_the_healer_untaps_any_hit_warrior_but_revives_none():
    referee = table(seat(support="QS", hits=1), seat(hits=2), seat(hits=1), seat())
    assert offered(referee, Heal) == [Heal("QS", ANA), Heal("QS", CY)]
    play(referee, Heal("QS", ANA))
    assert side(referee, ANA).hits == 0


def test_scrap_master_takes_a_non_impermanence_card_from_its_owners_discards():
    referee = table(seat(support="AS", discards="JS 7S"), seat(discards="3H"))
    assert offered(referee, Salvage) == [Salvage("AS", "7S")]
    play(referee, Salvage("AS", "7S"))
    assert (referee.state.hands[ANA], side(referee, ANA).discards) == (["7S"], ("JS",))


def test_a_support_works_once_a_turn_never_untaps_and_is_discarded_by_its_second_use():
    referee = table(seat("KH"), seat(arms="2H 3H"))
    play(referee, PlaySupport("KH"), Disarm("KH", BO, "2H"))
    assert not offered(referee, Disarm)
    play(referee, *A_ROUND)
    assert [(one.card, one.uses) for one in side(referee, ANA).supports] == [("KH", 1)]
    play(referee, Disarm("KH", BO, "3H"))
    assert (side(referee, ANA).supports, side(referee, ANA).discards) == ((), ("KH",))


def test_one_support_is_played_a_turn_and_a_replacement_has_its_own_use():
    referee = table(seat("KD JS", support="KH"), seat(arms="2H 3H"), supports=1)
    play(referee, Disarm("KH", BO, "2H"), PlaySupport("KD", "KH"), Disarm("KD", BO, "3H"))
    assert (side(referee, ANA).support_cards, side(referee, ANA).discards) == (["KD"], ("KH",))
    assert (offered(referee, PlaySupport), offered(referee, Ascend)) == ([], [Ascend("JS")])


def test_three_supports_stand_side_by_side_and_each_works_once_a_turn():
    referee = table(seat("KD", support="KH QS", hits=1), seat(arms="2H 3H"), seat(arms="2D"))
    play(referee, PlaySupport("KD"), Disarm("KH", BO, "2H"), Heal("QS", ANA))
    assert {move.card for move in offered(referee, Disarm)} == {"KD"}
    play(referee, Disarm("KD", BO, "3H"))
    assert not offered(referee, Disarm)
    assert [one.uses for one in side(referee, ANA).supports] == [1, 1, 1]


def test_a_support_that_is_used_up_leaves_the_others_as_they_were():
    referee = table(seat(support="JS' KH' QS"), seat(arms="2H"))
    play(referee, Disarm("KH", BO, "2H"))
    assert side(referee, ANA).supports == (Support("JS", 1, 0), Support("QS", 0, 0))


@pytest.mark.parametrize("zone", ["KH", "KH QS", "KH QS JS"])
def test_a_support_is_switched_out_only_from_a_full_zone_and_its_owner_picks_which(zone):
    cards = zone.split()
    referee = table(seat("AD", support=zone), seat(), supports=len(cards))
    assert offered(referee, PlaySupport) == [PlaySupport("AD", old) for old in cards]
    play(referee, PlaySupport("AD", "KH"))
    assert side(referee, ANA).support_cards == [*cards[1:], "AD"]
    roomy = table(seat("AD", support=" ".join(cards[1:])), seat(), supports=len(cards))
    assert offered(roomy, PlaySupport) == [PlaySupport("AD")]


def test_ascending_is_not_the_one_impermanence_play_of_a_turn():
    referee = table(seat("JS QD AD"), seat())
    play(referee, Ascend("JS"), PlaySupport("QD"))
    assert not offered(referee, PlaySupport)


def test_a_deck_can_change_what_a_rank_does_and_by_how_much():
    cards = changed(rank("6", "armament", "weapon", 7), rank("2", "set", "defend"), base_hp=1)
    referee = table(seat("6S"), seat(back="2H"), deck=cards)
    play(referee, Equip("6S"), ToBattle(), Attack(BO))
    assert (hp(referee, ANA), offered(referee, Stop)) == (8, [Stop("2H")])


def test_a_salvage_card_cannot_fetch_another_so_a_turn_always_ends():
    warriors = {"warrior": "2S"}, {"warrior": "2H"}
    mine, other = seat("KS", discards="KH QH", **warriors[0]), seat(**warriors[1])
    assert offered(table(mine, other, deck=TOPSY_TURVY), Salvage) == [Salvage("KS", "QH")]
