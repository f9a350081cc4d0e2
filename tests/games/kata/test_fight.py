"""The cards of a fight: what goes where, countdowns, flips and the end."""

import pytest

from cardgames_tui import IllegalMove, SetupError, new_match
from cardgames_tui.engine.run import Run
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kata.rules.cards import CARDS
from cardgames_tui.games.kata.rules.moves import Play, Wait
from cardgames_tui.games.kata.rules.zones import Zone
from cardgames_tui.table.referee import Referee
from tests.support.fights import ANA, BO, FIRE, LOWER, START, UPPER, WATER, WIND, Fight
from tests.support.matches import dealt

FIRES = {"fire punch", "fire kick", "fire jump"}
DEFENSES = {"dodge", "counter", "block"}
ATTACKS = set(CARDS) - DEFENSES - {"chaos"}


def timed(seed=1, run=None, **options):
    untimed = dealt("showdown", **options)
    referee = Referee(untimed.info, replace(untimed.setup, run=run or Run()), seed)
    return referee, referee.start(timed=True)


def taken(zone, seat):
    return {card for card in CARDS if zone.takes(card, seat)}


def test_each_fighter_has_half_the_deck_with_three_cards_face_up():
    referee, _ = timed()
    for fighter in referee.view(None).fighters:
        assert (fighter.deck, fighter.left) == (25, 28)
        assert None not in fighter.slots


def test_nothing_plays_until_both_flip_onto_their_own_zone_after_three_seconds():
    referee, _ = timed()
    tops = [fighter.deck[-1] for fighter in referee.state.fighters]
    assert referee.advance(2999) == []
    assert referee.to_act == ()
    referee.advance(3000)
    assert [zone.top for zone in referee.state.zones] == tops


def test_an_open_zone_takes_its_element_any_defense_or_chaos():
    assert taken(Zone("fire jump"), ANA) == FIRES | DEFENSES | {"chaos"}


@pytest.mark.parametrize("lock", ["dodge", "chaos"])
def test_a_locked_zone_takes_the_lockers_attack_or_anybodys_chaos_and_never_a_defense(lock):
    assert taken(Zone(lock, ANA), ANA) == ATTACKS | {"chaos"}
    assert taken(Zone(lock, ANA), BO) == {"chaos"}


def test_either_fighter_plays_on_either_zone_and_refills_at_once():
    fight = Fight([FIRE, WATER], [WATER, FIRE], decks=(["dodge", "block"], ["chaos", WIND]))
    for seat, slot, zone in ((ANA, 0, UPPER), (BO, 1, UPPER), (BO, 0, LOWER), (ANA, 1, LOWER)):
        assert fight.tap(seat, slot, zone)[0] == "played"
    assert fight.slots(ANA)[:2] == ["dodge", "block"]
    assert fight.slots(BO)[:2] == [WIND, "chaos"]


def test_a_lock_is_called_out_and_its_locker_opens_it_with_any_element():
    fight = Fight(["block", WIND], [FIRE])
    (event,) = fight.referee.play(ANA, Play(0, UPPER))
    assert event.describe(["Ana", "Bo"]) == "Ana locks the upper zone with BLOCK. LOCKED!"
    assert fight.zone(UPPER) == ("block", ANA)
    assert fight.tap(BO, 0, UPPER, after=500) == ["fumble"]
    fight.tap(ANA, 1, UPPER)
    assert fight.zone(UPPER) == (WIND, None)


def test_chaos_seizes_a_locked_zone():
    fight = Fight([FIRE], ["chaos", WIND], upper=("dodge", ANA))
    (event,) = fight.referee.play(BO, Play(0, UPPER))
    assert (event.effect, fight.zone(UPPER)) == ("seize", ("chaos", BO))


def test_one_fighter_can_lock_both_zones():
    fight = Fight(["dodge", "block"], [FIRE])
    fight.tap(ANA, 0, UPPER)
    fight.tap(ANA, 1, LOWER)
    assert (fight.zone(UPPER), fight.zone(LOWER)) == (("dodge", ANA), ("block", ANA))


def test_a_countdown_starts_when_neither_can_attack_and_takes_three_seconds():
    fight = Fight([FIRE], [WIND], decks=([WIND, "wind kick"], ["wind jump"]))
    assert fight.tap(ANA, 0, UPPER) == ["played", "countdown"]
    assert fight.wait(2999) == []
    assert [event.card for event in fight.wait(1)] == ["wind kick", "wind jump"]
    assert (fight.zone(UPPER), fight.zone(LOWER)) == (("wind kick", None), ("wind jump", None))


def test_a_countdown_is_called_off_when_an_attack_becomes_legal():
    fight = Fight(["dodge", WIND], [WIND], countdown=True)
    assert fight.tap(ANA, 0, UPPER, after=1000) == ["played", "called_off"]
    assert fight.wait(4999) == []


def test_a_lock_that_frees_no_attack_leaves_the_countdown_running():
    fight = Fight(["dodge"], [WIND], decks=(["block", "block", WIND], [WIND]), countdown=True)
    assert fight.tap(ANA, 0, UPPER, after=1000) == ["played"]
    assert fight.state.flip_at == START + 3000


def test_a_flipped_lock_belongs_to_the_fighter_who_flipped_it():
    fight = Fight([WIND], [WIND], decks=(["counter"], ["chaos"]), countdown=True)
    fight.wait(3000)
    assert (fight.zone(UPPER), fight.zone(LOWER)) == (("counter", ANA), ("chaos", BO))


@pytest.mark.parametrize(
    ("locker", "card", "after"),
    [
        (BO, FIRE, ("block", BO)),
        (BO, "dodge", ("block", BO)),
        (ANA, "dodge", ("block", ANA)),
        (ANA, FIRE, (FIRE, None)),
        (BO, "chaos", ("chaos", ANA)),
    ],
)
def test_a_flip_goes_under_a_lock_unless_it_is_the_lockers_attack_or_chaos(locker, card, after):
    decks = ([card], [WIND])
    fight = Fight(["dodge"], ["dodge"], upper=("block", locker), decks=decks, countdown=True)
    fight.wait(3000)
    assert fight.zone(UPPER) == after
    assert fight.state.fighters[ANA].left == 1


def test_with_an_empty_deck_the_first_face_up_card_is_flipped():
    fight = Fight([None, "wind kick", WIND], [WIND], decks=([], [WIND]), countdown=True)
    fight.wait(3000)
    assert (fight.zone(UPPER), fight.slots(ANA)) == (("wind kick", None), [None, None, WIND])


def test_with_an_empty_deck_any_other_tap_picks_the_card_to_flip():
    fight = Fight([WIND, WIND, "wind jump"], [WIND], decks=([], [WIND]), countdown=True)
    assert fight.tap(ANA, 2, LOWER) == ["flip_chosen"]
    fight.wait(3000)
    assert fight.zone(UPPER) == ("wind jump", None)


@pytest.mark.parametrize("last", [FIRE, "dodge"])
def test_the_first_with_no_cards_wins_even_on_a_lock_and_the_loser_is_the_wretched_dog(last):
    fight = Fight([last], [WIND], decks=([], [WIND]))
    fight.tap(ANA, 0, UPPER)
    assert fight.outcome.winners == (ANA,)
    assert fight.outcome.reason.endswith("Bo, with 2 left, is the Wretched Dog.")


def test_both_out_in_the_same_flip_is_a_draw():
    fight = Fight([WIND], [WIND], decks=([], []), countdown=True)
    fight.wait(3000)
    assert (fight.outcome.winners, fight.outcome.placings) == ((), (1, 1))


def test_after_five_idle_seconds_a_random_legal_attack_is_played_for_its_holder():
    played = set()
    for seed in range(12):
        fight = Fight(["dodge", FIRE], [WIND, WIND, WATER], seed=seed)
        assert fight.wait(4999) == []
        (event,) = fight.wait(1)
        played.add((event.seat, event.card, event.zone, event.stalled))
    assert played == {(ANA, FIRE, UPPER, True), (BO, WATER, LOWER, True)}


def test_a_play_resets_the_stall_clock_and_a_fumble_does_not():
    fight = Fight([FIRE, FIRE], [WIND])
    fight.tap(ANA, 0, UPPER, after=4000)
    assert fight.tap(BO, 0, UPPER, after=4000) == ["fumble"]
    assert fight.wait(999) == []
    assert fight.wait(1)[0].stalled


def test_the_wretched_dog_deals_and_the_other_gets_any_odd_card(tmp_path):
    odd = tmp_path / "odd.json"
    odd.write_text(
        '{"game": "kata", "format": 1, "name": "Odd",'
        ' "cards": [{"kind": "kick", "element": "fire", "count": 9}]}'
    )
    for dog, cards in ((ANA, (4, 5)), (BO, (5, 4))):
        _, (deal, *_) = timed(run=Run(1, (1 - dog,), dog), decks=odd)
        assert (deal.dealer, deal.wretched_dog, deal.cards) == (dog, True, cards)


def test_the_first_dealer_is_picked_at_random():
    assert {timed(seed)[1][0].dealer for seed in range(8)} == {ANA, BO}


def test_a_handicap_moves_cards_from_seat_one_to_seat_two():
    referee, _ = timed(rules={"handicap": 24})
    assert [fighter.left for fighter in referee.view(None).fighters] == [4, 52]
    with pytest.raises(SetupError, match="at most 24"):
        new_match("showdown", rules={"handicap": 25})


def test_untimed_the_countdown_happens_at_once_and_illegal_moves_are_refused():
    assert new_match("showdown", seed=1).view(0).opened
    fight = Fight([FIRE, WIND], [WIND], timed=False)
    assert fight.referee.to_act == (ANA,)
    with pytest.raises(IllegalMove, match="The upper zone takes FIRE, not WIND"):
        fight.referee.play(ANA, Play(1, UPPER))
    with pytest.raises(IllegalMove, match="only when a flip"):
        fight.referee.play(ANA, Wait())
    events = fight.referee.play(ANA, Play(0, UPPER))
    assert [event.type for event in events] == ["played", "flip", "flip"]


def test_untimed_the_holder_of_a_playable_lock_may_play_or_pass_before_a_flip():
    fight = Fight(["dodge"], ["block"], timed=False)
    assert fight.referee.legal(ANA) == (Play(0, UPPER), Play(0, LOWER), Wait())
    fight.referee.play(ANA, Wait())
    assert fight.referee.to_act == (BO,)
    assert [event.type for event in fight.referee.play(BO, Wait())] == ["waited", "flip", "flip"]


def test_untimed_the_only_possible_play_makes_itself():
    decks = [[WIND] * 5, [WIND] * 5]
    fight = Fight([FIRE, WIND, WIND], [WATER, WIND, WIND], decks=decks, timed=False)
    first, second, *_ = fight.referee.play(ANA, Play(0, UPPER))
    assert [(play.seat, play.card) for play in (first, second)] == [(ANA, FIRE), (BO, WATER)]


def test_chaos_goes_on_your_own_lock_and_on_another_chaos():
    fight = Fight(["chaos", "chaos"], [WATER], upper=("block", ANA), lower=("chaos", BO))
    assert fight.tap(ANA, 0, UPPER)[0] == fight.tap(ANA, 1, LOWER, after=200)[0] == "played"
    assert fight.zone(UPPER) == fight.zone(LOWER) == ("chaos", ANA)


def test_a_lock_that_its_locker_can_open_holds_off_the_countdown():
    fight = Fight(["block", WIND, WIND], [WIND] * 3)
    assert fight.tap(ANA, 0, UPPER) == ["played"]
    assert fight.state.flip_at is None
