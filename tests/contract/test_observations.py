"""The public observations are as their types say. test_contract.py holds them to secrecy."""

import json
import re
from itertools import islice

import pytest
from pydantic import TypeAdapter

from cardgames_tui import Match, new_match
from cardgames_tui.engine.codec import encode
from cardgames_tui.games import GAMES
from cardgames_tui.games.kari_ta.rules.cards import Card
from tests.support.matches import dealt, random_decisions
from tests.support.observations import move_fields, observation_type

PROMISED = [game for game in GAMES if observation_type(game)]


@pytest.mark.parametrize("game", PROMISED)
def test_an_observation_is_plain_data_with_exactly_the_keys_of_its_type(game):
    typed, referee = TypeAdapter(observation_type(game)), dealt(game, GAMES[game].players[-1])

    def check(seat):
        seen = Match(referee).observe(seat)
        assert json.loads(json.dumps(seen)) == seen == typed.validate_python(seen, strict=True)
        assert (seen["format"], seen["game"], seen["seat"]) == (1, game, seat)

    for seat, _ in islice(random_decisions(referee, 0), 0, None, 17):
        check(seat)
    check(None)


@pytest.mark.parametrize("game", PROMISED)
def test_every_move_and_each_of_its_fields_is_documented(game):
    loaded = GAMES[game].load()
    assert set(loaded.observer.moves) == set(loaded.moves)
    for move, meaning in loaded.observer.moves.items():
        assert set(re.findall(r"`(\w+)`", meaning)) == set(move_fields(move))


def empty(data):
    for part in list(data.values() if isinstance(data, dict) else data):
        if isinstance(part, dict | list):
            empty(part)
    data.clear()


@pytest.mark.parametrize("game", GAMES)
def test_changing_an_observation_changes_no_other(game):
    match = new_match(game, seed=1)
    before = json.dumps(match.observe(0))
    empty(match.observe(0))
    assert json.dumps(match.observe(0)) == before


def test_a_kanoka_defender_sees_the_attack_and_its_value_unless_the_duel_is_blind():
    for blind in (False, True):
        match = new_match("kanoka", seed=7, rules={"blind": blind})
        attacker = match.observe(None)["attacker"]
        move = match.legal(attacker)[0]
        match.play(attacker, move)
        assert match.observe(attacker)["attack"] == move.disc
        assert match.observe(1 - attacker)["attack"] == (None if blind else move.disc)
    assert move.as_dict() == {"type": "attack", "disc": move.disc}
    cards = match.observe(0)["cards"]
    # The duel that docs/reference/api.md logs.
    assert (cards["135"]["offense"], cards["344"]["defense"]) == (9, 8)


def test_a_kari_ta_card_has_every_value_of_its_deck_file_that_bears_on_play():
    referee = dealt("kari-ta")
    shown = Match(referee).observe(0)["seats"][1]["cards"]
    looks = {"name", "art", "flavour", "picture", "small_picture"}
    for card in referee.setup.decks[1].cards:
        assert shown[card.name] == {key: encode(card)[key] for key in {*Card.model_fields} - looks}
