"""Positions that release 0.1.0 saved in one game of four, under the first edition of the rules."""

import json
from pathlib import Path

import pytest

from cardgames_tui.games.kari_ta.rules.moves import Done
from cardgames_tui.table.snapshot import load_referee, news_of_rules
from tests.contract.kits.kari_ta import cards

SAVED = json.loads(Path(__file__).with_name("saved_by_0.1.0.json").read_text())


def resumed(name):
    return load_referee(json.dumps(SAVED["setup"]), json.dumps(SAVED["positions"][name]))


def rest_of_round(referee):
    number, events = referee.state.round, []
    while referee.state.round == number and not referee.outcome:
        events += referee.play(referee.to_act[0], Done())
    return events


@pytest.mark.parametrize("name", SAVED["positions"])
def test_it_says_that_the_rules_differ_and_goes_on_to_an_end(name):
    referee = resumed(name)
    assert "tier 4" in news_of_rules(referee, json.dumps(SAVED["positions"][name]))
    dealt = cards(referee.state)
    while not referee.outcome:
        (seat,) = referee.to_act
        referee.play(seat, referee.bot_turn(seat, "normal").decide())
    assert cards(referee.state) == dealt


def test_an_on_play_ability_that_has_fired_does_not_fire_again():
    referee = resumed("an on-play ability has fired")
    assert any(unit.fresh and unit.card == "Firebrand" for unit in referee.state.units())
    sources = [event.source.name for event in rest_of_round(referee) if event.type == "ability"]
    assert "Firebrand" not in sources


def test_an_attack_that_was_diverted_twice_keeps_one_defender():
    name = "an attack diverted twice"
    sides = SAVED["positions"][name]["state"]["sides"]
    stored = [attacker for side in sides for unit in side["units"] for attacker in unit[13]]
    kept = [attacker for unit in resumed(name).state.units() for attacker in unit.diverts]
    assert len(stored) > len(kept)
    assert sorted(kept) == sorted(set(stored))
