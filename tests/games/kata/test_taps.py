"""What a key comes to: fumbles, held keys and two hands."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames_tui.engine.real_time import Press
from cardgames_tui.games.kata.rules.moves import Pass, Play
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.snapshot import dump_position, dump_setup, load_referee
from tests.contract.kits.showdown import cards
from tests.support.fights import ANA, BO, FIRE, LOWER, UPPER, WATER, WIND, Fight
from tests.support.matches import dealt


def bare(**options):
    """Ana has an empty deck, and three cards for the upper zone."""
    return Fight([FIRE, FIRE, FIRE], [FIRE], decks=([], [WIND]), **options)


def test_a_wrong_play_is_a_fumble_that_says_why():
    fight = Fight([WIND], [FIRE])
    (event,) = fight.referee.tap(ANA, Play(0, LOWER), Press(0))
    assert event.describe(["Ana", "Bo"]) == "Ana fumbles! The lower zone takes WATER, not WIND."


def test_a_key_with_no_card_is_a_fumble():
    assert Fight([FIRE], [FIRE]).tap(ANA, 2, UPPER) == ["fumble"]


@pytest.mark.parametrize(("after", "result"), [(699, "fumble"), (700, "played")])
def test_a_fumble_stuns_for_700_ms(after, result):
    fight = Fight([WIND, FIRE], [FIRE])
    fight.tap(ANA, 0, UPPER)
    assert fight.tap(ANA, 1, UPPER, after) == [result]


def test_each_other_key_restarts_the_stun_and_the_other_fighter_plays_on():
    fight = Fight([WIND, FIRE, WATER], [FIRE])
    fight.tap(ANA, 0, UPPER)
    assert fight.tap(ANA, 1, UPPER, after=600) == ["fumble"]
    assert fight.tap(ANA, 2, LOWER, after=600) == ["fumble"]
    assert fight.tap(BO, 0, UPPER) == ["played"]


def test_in_a_countdown_nothing_fumbles_and_locks_still_play():
    fight = Fight([WIND, "dodge"], [WIND], countdown=True)
    assert fight.tap(ANA, 0, LOWER) == []
    assert fight.tap(ANA, 1, LOWER, after=10)[0] == "played"


def test_a_countdown_does_not_free_a_stunned_masher():
    fight = Fight([WIND, "dodge"], [FIRE])
    fight.tap(ANA, 0, UPPER)
    assert fight.tap(BO, 0, UPPER) == ["played", "countdown"]
    assert fight.tap(ANA, 1, LOWER, after=600) == ["fumble"]
    assert fight.tap(ANA, 1, UPPER, after=700)[0] == "played"


@pytest.mark.parametrize(("after", "result"), [(400, "beaten"), (401, "fumble")])
def test_a_tap_that_was_legal_within_400_ms_costs_nothing(after, result):
    fight = Fight([FIRE, WATER], ["dodge"])
    fight.tap(BO, 0, UPPER)
    assert fight.tap(ANA, 0, UPPER, after) == [result]
    assert (fight.tap(ANA, 1, LOWER) == ["played"]) == (result == "beaten")


def test_a_tap_that_never_was_legal_fumbles_however_fresh_the_zone():
    fight = Fight([WIND], ["dodge"])
    fight.tap(BO, 0, UPPER)
    assert fight.tap(ANA, 0, UPPER, after=1) == ["fumble"]


@pytest.mark.parametrize(("after", "result"), [(700, []), (701, ["fumble"])])
def test_the_same_key_within_700_ms_never_fumbles(after, result):
    fight = Fight([FIRE], [FIRE])
    fight.tap(ANA, 0, UPPER)
    assert fight.tap(ANA, 0, UPPER, after) == result


@pytest.mark.parametrize(("after", "result"), [(119, []), (120, ["played"])])
def test_the_same_key_plays_only_120_ms_after_the_last_press(after, result):
    fight = Fight([FIRE], [FIRE], decks=([FIRE] * 5, [WIND]))
    fight.tap(ANA, 0, UPPER)
    assert fight.tap(ANA, 0, UPPER, after) == result


def test_a_held_key_plays_nothing_more_and_does_not_prolong_a_stun():
    fight = Fight([FIRE, WIND], [FIRE], decks=([FIRE] * 5, [WIND]))
    fight.tap(ANA, 0, UPPER)
    assert not any(fight.tap(ANA, 0, UPPER, after=33) for _ in range(30))
    fight.tap(ANA, 1, UPPER)
    assert not any(fight.tap(ANA, 1, UPPER, after=35) for _ in range(20))
    assert fight.tap(ANA, 0, UPPER) == ["played"]


def test_a_key_held_through_a_pause_does_not_fumble():
    fight = Fight([WIND], [FIRE])
    assert fight.tap(ANA, 0, UPPER, paused=True) == []
    assert fight.tap(ANA, 0, UPPER, after=33) == []


def test_a_key_from_an_earlier_sitting_is_not_taken_for_a_held_one():
    fight = Fight([FIRE], [FIRE], decks=([FIRE] * 5, [WIND]))
    fight.tap(ANA, 0, UPPER)
    assert fight.referee.tap(ANA, Play(0, UPPER), Press(at=5))[0].type == "played"


@pytest.mark.parametrize("after", [5, 80])
def test_two_hands_with_an_empty_deck_disqualify(after):
    fight = bare()
    fight.tap(ANA, 0, UPPER)
    assert fight.tap(ANA, 1, UPPER, after) == ["two_hands", "ended"]
    assert fight.outcome.winners == (BO,)
    assert "disqualified" in fight.outcome.reason


def test_two_plays_over_80_ms_apart_are_one_hand():
    fight = bare()
    fight.tap(ANA, 0, UPPER)
    assert fight.tap(ANA, 1, UPPER, after=81) == ["played"]


@pytest.mark.parametrize("deck", [[WIND], [WIND, WIND]], ids=["just emptied", "not empty"])
def test_two_hands_are_allowed_until_the_deck_is_empty(deck):
    fight = Fight([FIRE, FIRE], [FIRE], decks=(deck, [WIND]))
    fight.tap(ANA, 0, UPPER)
    assert fight.tap(ANA, 1, UPPER, after=20) == ["played"]


@pytest.mark.parametrize(
    ("after", "press", "rules"),
    [(4, {}, None), (40, {"networked": True}, None), (40, {}, {"two_hands": "refuse"})],
    ids=["one read", "networked", "house rule"],
)
def test_the_second_play_is_only_refused(after, press, rules):
    fight = bare(rules=rules)
    fight.tap(ANA, 0, UPPER)
    assert fight.tap(ANA, 1, UPPER, after, **press) == ["two_hands"]
    assert (fight.outcome, fight.slots(ANA)) == (None, [None, FIRE, FIRE])
    assert fight.tap(ANA, 1, UPPER, after=150) == ["played"]


def test_key_repeat_never_disqualifies():
    fight = Fight([WATER, FIRE, FIRE], [WATER], lower=("dodge", BO), decks=([], [WIND]))
    fight.tap(ANA, 0, LOWER, paused=True)
    fight.tap(BO, 0, LOWER)
    assert fight.tap(ANA, 0, LOWER, after=500) == ["played"]
    assert fight.tap(ANA, 1, UPPER, after=20) == ["played"]


def test_two_fighters_at_once_are_not_two_hands():
    fight = Fight([FIRE, FIRE], [FIRE, FIRE], decks=([], []))
    fight.tap(ANA, 0, UPPER)
    assert fight.tap(BO, 0, UPPER, after=20) == ["played"]


@pytest.mark.parametrize("move", [Play(3, 0), Play(-1, 0), Play(0, 2), Pass()])
def test_a_tap_that_is_no_key_comes_to_nothing(move):
    assert Fight([FIRE], [FIRE]).referee.tap(ANA, move, Press(0)) == []


TAPS = st.tuples(
    st.sampled_from([0, 3, 40, 130, 450, 800, 3000]),
    st.integers(0, 1),
    st.builds(Play, st.integers(0, 2), st.integers(0, 1)),
)


@given(st.integers(0, 999), st.lists(TAPS, min_size=20, max_size=60))
def test_any_keys_replay_exactly_across_a_save_lose_no_card_and_end(seed, taps):
    model = dealt("showdown", decks="street-fight")
    first, second = (Referee(model.info, model.setup, seed) for _ in range(2))
    assert first.start(timed=True) == second.start(timed=True)
    now = 0
    for number, (gap, seat, move) in enumerate(taps):
        now += gap
        if number == 10:
            second = load_referee(dump_setup(second), dump_position(second))
        assert first.advance(now) == second.advance(now)
        assert first.tap(seat, move, Press(now)) == second.tap(seat, move, Press(now))
    # Left alone, one of the 36 cards goes at least every five seconds.
    first.advance(now + 36 * 5000)
    assert first.outcome is not None
    assert cards(first.state) == cards(model.state)
