from collections import Counter
from random import Random

import pytest

from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.drafting.order import next_at_keyboard, turns_left
from cardgames_tui.drafting.pod import Pod
from cardgames_tui.engine.errors import IllegalMove, SetupError
from cardgames_tui.games.kari_ta.rules.cards import KariTaDeck

CARDS = pool_cards("kari-ta")


def dealt(seats=3, kind="draft", seed=1):
    return Pod.dealt(kind, CARDS, seats, seed)


def take_three(pod, seat):
    for _ in range(3):
        pod.pick(seat, pod.pack(seat)[0])


def figures_in(names):
    return sum(CARDS[name].entry().kind == "figure" for name in names)


@pytest.mark.parametrize("seats", [1, 9])
@pytest.mark.parametrize("kind", ["draft", "sealed"])
def test_a_pod_has_two_to_eight_seats(kind, seats):
    with pytest.raises(SetupError, match=f"2 to 8 players, not {seats}"):
        dealt(seats, kind)


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_box_holds_no_more_of_a_card_than_a_deck_may(seats):
    packs = dealt(seats, seed=seats).packs
    assert [len(pack) for pack in packs] == [14] * 3 * seats
    for name, copies in Counter(name for pack in packs for name in pack).items():
        assert copies <= (1 if figures_in([name]) else 3)


@pytest.mark.parametrize(("seats", "rounds"), [(2, 3), (5, 3), (6, 2), (8, 1)])
def test_a_round_has_a_figure_in_every_pack_or_in_none(seats, rounds):
    expected = [1] * seats * rounds + [0] * seats * (3 - rounds)
    assert list(map(figures_in, dealt(seats).packs)) == expected


def test_a_pack_goes_to_the_next_seat_without_the_three_taken():
    pod = dealt()
    first = pod.pack(0)
    take_three(pod, 0)
    take_three(pod, 1)
    assert pod.pack(1) == first[3:]


def test_a_seat_waits_until_the_one_before_has_taken_all_three():
    pod = dealt()
    take_three(pod, 0)
    for _ in range(3):
        assert (pod.stage(0), pod.pack(0)) == ("waiting", [])
        with pytest.raises(IllegalMove, match="no pack"):
            pod.pick(0, pod.packs[2][-1])
        pod.pick(2, pod.pack(2)[0])
    assert pod.stage(0) == "picking"


def test_each_round_shows_a_seat_packs_of_14_11_8_and_5():
    pod, sizes = dealt(2), []
    while pod.stage(0) == "picking":
        sizes.append(len(pod.pack(0)))
        take_three(pod, 0)
        take_three(pod, 1)
    assert sizes == [14, 11, 8, 5] * 3
    assert len(pod.drafters[0].picks) == 36


def test_only_a_card_of_the_pack_can_be_taken():
    pod = dealt()
    with pytest.raises(IllegalMove, match="not in this pack"):
        pod.pick(0, next(name for name in CARDS if name not in pod.pack(0)))
    assert pod.drafters[0].picks == []


@pytest.mark.parametrize("seats", [2, 3, 8])
def test_any_picks_in_any_order_make_legal_decks_of_cards_that_were_dealt(seats):
    pod, rng = dealt(seats), Random(seats)
    while picking := [seat for seat in range(seats) if pod.pack(seat)]:
        seat = rng.choice(picking)
        pod.pick(seat, rng.choice(pod.pack(seat)))
    taken = Counter(name for drafter in pod.drafters for name in drafter.picks)
    assert taken <= Counter(name for pack in pod.packs for name in pack)
    for seat in range(seats):
        assert len(KariTaDeck.model_validate(pod.deck_of(seat)).all_cards()) == 36


def test_sealed_is_four_packs_each_and_no_picking():
    pod = dealt(8, "sealed")
    for seat, drafter in enumerate(pod.drafters):
        assert (pod.stage(seat), len(drafter.picks), figures_in(drafter.picks)) == (
            "building",
            56,
            4,
        )
        pod.build(seat, drafter.picks, is_ready=True)
        KariTaDeck.model_validate(pod.deck_of(seat))
    assert len({tuple(drafter.picks) for drafter in pod.drafters}) == 8


def test_a_deck_is_thirty_or_more_of_ones_own_cards_and_is_final_once_handed_in():
    pod = dealt(2, "sealed")
    own = pod.drafters[0].picks
    with pytest.raises(IllegalMove, match="You have 1 copy of"):
        pod.build(0, [own[0], own[0]])
    pod.build(0, own[:29])
    with pytest.raises(IllegalMove, match="add 1"):
        pod.build(0, own[:29], is_ready=True)
    pod.build(0, own[:30], is_ready=True)
    with pytest.raises(IllegalMove, match="handed in"):
        pod.build(0, own[:31])


def test_no_deck_is_handed_in_before_the_last_pick():
    with pytest.raises(IllegalMove, match="Finish picking"):
        dealt().build(0, [], is_ready=True)


def test_a_stand_in_finishes_one_pack_only():
    pod = dealt()
    take_three(pod, 2)
    pod.pick(0, pod.pack(0)[0])
    pod.stand_in(0)
    assert (len(pod.drafters[0].picks), pod.stage(0)) == (3, "picking")


def test_a_stand_in_keeps_a_legal_deck_that_was_chosen_and_replaces_a_short_one():
    pod = dealt(2, "sealed")
    pod.build(0, pod.drafters[0].picks[:31])
    pod.build(1, pod.drafters[1].picks[:5])
    pod.run_bots([0, 1])
    assert pod.drafters[0].deck == pod.drafters[0].picks[:31]
    assert pod.is_over
    assert len(pod.drafters[1].deck) == 30


@pytest.mark.parametrize("people", range(2, 9))
def test_one_keyboard_changes_hands_nine_times_and_once_more_for_each_person(people):
    assert turns_left([0] * people, [False] * people, range(people), 0) == 9 + people
    assert turns_left([56] * people, [False] * people, range(people), 0) == people


@pytest.mark.parametrize(("seats", "people"), [(3, [0, 1, 2]), (4, [0, 1]), (5, [1, 4]), (2, [1])])
def test_the_hand_overs_foretold_are_those_that_happen(seats, people):
    pod, holders = dealt(seats), [0]
    bots = [seat for seat in range(seats) if seat not in people]
    pod.run_bots(bots)
    while not pod.is_over:
        seat = next_at_keyboard(list(map(pod.stage, range(seats))), people, holders[-1])
        pod.run_bots([seat, *bots])
        holders.append(seat)
    assert len(holders) - 1 == turns_left([0] * seats, [False] * seats, people, 0)
