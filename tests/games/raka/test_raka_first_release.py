"""Games that release 0.1.0 played, with its saves along the way and the checksums of its logs.

A pick is "2/5" for the third of five legal moves. A move that was forced has none.
"""

import json
import zlib
from pathlib import Path

import pytest

from cardgames_tui import new_match
from cardgames_tui.table.snapshot import dump_position, load_referee, news_of_rules
from tests.games.raka.positions import play

LINES = (Path(__file__).parent / "played_by_0.1.0.jsonl").read_text().splitlines()
each_game = pytest.mark.parametrize("game", list(map(json.loads, LINES)))


def log_of(referee, picks):
    picks, events = iter(picks), []
    while not referee.outcome:
        legal = referee.legal(referee.to_act[0])
        index, count = map(int, next(picks).split("/")) if len(legal) > 1 else (0, 1)
        assert len(legal) == count
        events += play(referee, legal[index])
    return zlib.crc32("\n".join(one.describe(referee.setup.names) for one in events).encode())


@each_game
def test_the_house_rules_give_that_releases_game(game):
    names = game["setup"]["names"]
    rules = {"supports": 1, "armor_draw": 0}
    if len(names) == 2:
        rules |= {"rocks": 3, "first_discard": False}
    referee = new_match("raka", names, seed=game["seed"], rules=rules | game["rules"])._referee
    assert log_of(referee, game["picks"].split()) == game["log"]


@each_game
def test_each_of_its_saves_finishes_as_it_did_there_and_says_once_that_it_keeps_its_rules(game):
    setup = json.dumps(game["setup"])
    for save in game["saves"]:
        position = json.dumps(save["position"])
        referee = load_referee(setup, position)
        assert "one support each" in news_of_rules(referee, position)
        saved_again = dump_position(referee)
        assert not news_of_rules(referee, saved_again)
        picks = game["picks"].split()[save["picks_made"] :]
        assert log_of(load_referee(setup, saved_again), picks) == save["rest_of_log"]
