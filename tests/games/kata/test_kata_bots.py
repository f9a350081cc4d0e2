import json
from random import Random
from statistics import mean

import pytest

from cardgames_tui import load_deck, simulate
from cardgames_tui.games.kata.rules.moves import Play
from cardgames_tui.games.kata.rules.timing import reaction
from cardgames_tui.games.kata.text.hints import reason
from cardgames_tui.table.race import Race
from tests.support.fights import ANA, BO, FIRE, START, UPPER, WATER, WIND, Fight
from tests.support.masher import masher_wins


@pytest.mark.parametrize(
    ("level", "pace"), [("random", 2200), ("easy", 1500), ("normal", 900), ("hard", 600)]
)
def test_each_level_has_a_human_pace_with_jitter(level, pace):
    rng = Random(1)
    times = [reaction(level, rng) for _ in range(500)]
    assert mean(times) == pytest.approx(pace, rel=0.04)
    assert 0.6 * pace <= min(times) < 0.7 * pace < 1.3 * pace < max(times) <= 1.4 * pace


def test_a_bot_needs_a_whole_reaction_time_for_a_move_that_it_had_not_seen():
    fight = Fight(["dodge", WIND], [FIRE, "wind kick"])
    race, levels = Race(fight.referee), [None, "hard"]
    race.look(levels)
    first_due = race.next_due()
    fight.tap(ANA, 0, UPPER, after=100)
    fight.tap(ANA, 1, UPPER, after=100)
    events = race.run_until(START + 2000, levels)
    assert (events[0].seat, events[0].card) == (BO, "wind kick")
    assert events[0].time >= first_due + 360


def test_the_normal_bot_opens_its_lock_with_the_element_that_the_other_lacks():
    fight = Fight([FIRE, WIND], [FIRE, FIRE], upper=("dodge", ANA), lower=WATER)
    assert fight.referee.bot_turn(ANA, "normal").decide() == Play(1, UPPER)


def test_the_faster_bot_wins_most_fights():
    report = simulate("showdown", ["hard", "easy"], 30, seed=1, swap_seats=True)
    assert report.unfinished == 0
    assert report.wins[0] >= 24


@pytest.mark.parametrize("style", ["cycle", "random"])
@pytest.mark.parametrize("keys_a_second", [6, 12, 30])
def test_mashing_all_six_keys_loses_to_the_easy_bot(style, keys_a_second):
    assert sum(masher_wins(seed, style, keys_a_second) for seed in range(5)) == 0


@pytest.mark.parametrize("deck", ["dojo", "street-fight"])
@pytest.mark.parametrize(("game", "event"), [("showdown", "played"), ("kata-basic", "lay")])
def test_the_normal_bot_plays_every_card(tmp_path, game, event, deck):
    log = tmp_path / "log"
    simulate(game, games=15, seed=1, decks=deck, log=log)
    events = map(json.loads, log.read_text().splitlines())
    played = {one["card"] for one in events if one["type"] == event and not one.get("stalled")}
    assert played == set(load_deck(deck).all_cards())


def test_bots_of_every_level_carry_basic_over_into_a_timed_fight(tmp_path):
    log = tmp_path / "log"
    report = simulate("kata-basic", ["random", "easy", "normal", "hard"], 10, seed=1, log=log)
    events = [json.loads(line) for line in log.read_text().splitlines()]
    assert report.unfinished == 0
    assert len({one["game"] for one in events if one["type"] == "played" and one["time"]}) >= 5


def test_a_hint_counts_the_cards_that_a_play_leaves_playable():
    fight = Fight([FIRE, WIND, WIND], [FIRE, FIRE], upper=("dodge", ANA))
    view = fight.referee.view(ANA)
    assert reason(None, view, Play(0, UPPER)).startswith(
        "leaves 0 of your other cards playable, and 2"
    )
    assert reason(None, view, Play(1, UPPER)).startswith(
        "leaves 1 of your other cards playable, and 0"
    )
