"""Functions as players, and the `turn` that they are given."""

import gc
import json
from types import FunctionType, ModuleType

import pytest

from cardgames_tui import BotError, IllegalMove, Match, SetupError, new_match, simulate
from cardgames_tui.engine.randomness import Stream
from cardgames_tui.games import GAMES
from cardgames_tui.simulation.players import Function
from cardgames_tui.table.referee import Referee
from tests.support.matches import dealt, random_decisions

SEED = 7_654_321_987


def anything(turn):
    return turn.rng.choice(turn.moves)


def turn_at(referee, seat):
    turns = []
    referee.bot_turn(seat, Function(lambda turn: turns.append(turn) or turn.moves[0])).decide()
    return turns[0]


def reachable(root):
    """Code is not followed, since a module leads to the whole program. A closure is."""
    found, waiting = {}, [root]
    while waiting:
        one = waiting.pop()
        if id(one) not in found and not isinstance(one, type | ModuleType):
            found[id(one)] = one
            is_code = isinstance(one, FunctionType)
            waiting += (one.__closure__ or ()) if is_code else gc.get_referents(one)
    return found


@pytest.mark.parametrize("game", GAMES)
def test_a_turn_has_no_way_to_the_real_state_or_its_luck(game):
    referee = dealt(game, seed=SEED)
    for number, (seat, _) in zip(range(24), random_decisions(referee, 1), strict=False):
        if number % 8:
            continue
        turn = turn_at(referee, seat)
        assert turn.observation == Match(referee).observe(seat)
        held = reachable(turn)
        assert not any(
            isinstance(one, referee.game.state | Referee | Stream) for one in held.values()
        )
        assert SEED not in [one for one in held.values() if type(one) is int]
        piles = {key for key, one in reachable(referee.state).items() if type(one) is list}
        assert piles
        assert piles.isdisjoint(held)
        assert piles.isdisjoint(reachable(turn.sample()))


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_fits_the_turn_and_plays_to_the_end(game):
    referee = dealt(game)
    seat = referee.to_act[0]
    turn = turn_at(referee, seat)
    one, other = turn.sample(), turn.sample()
    assert one._referee.state != other._referee.state
    assert (one.observe(seat), list(one.legal(seat))) == (turn.observation, turn.moves)
    while one.outcome is None:
        one.play(one.to_act[0], one.suggest(one.to_act[0], "easy"))
    assert Match(referee).observe(seat) == other.observe(seat) == turn.observation


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_goes_its_own_way_with_the_same_luck_and_moves_may_be_text_or_data(game):
    match = new_match(game, seed=2)
    by_text, by_data, idle = match.copy(), match.copy(), match.copy()
    before = match.observe(0)
    while match.outcome is None:
        seat = match.to_act[0]
        move = match.suggest(seat, "easy")
        events = match.play(seat, move)
        assert by_text.play(seat, str(move)) == events
        assert by_data.play(seat, json.loads(json.dumps(move.as_dict()))) == events
    assert by_text.outcome == by_data.outcome == match.outcome == match.copy().outcome
    assert (idle.outcome, idle.observe(0)) == (None, before)


def test_text_or_data_that_is_no_legal_move_is_refused():
    match = new_match("kanoka", seed=2)
    for wrong in ("Attack with 999", {"type": "attack"}, None):
        with pytest.raises(IllegalMove, match="is not a move"):
            match.play(match.to_act[0], wrong)


@pytest.mark.parametrize("game", [game for game, info in GAMES.items() if not info.race])
def test_a_function_plays_the_games_that_the_same_level_would(game):
    ours = simulate(game, [anything, "easy"], 2, seed=1, swap_seats=True)
    assert ours.players == ["bot:anything", "bot:easy"]
    assert (ours.games, ours.unfinished) == (2, 0)
    theirs = simulate(game, ["random", "easy"], 2, seed=1, swap_seats=True)
    assert (ours.wins, ours.cards) == (theirs.wins, theirs.cards)


def wrong_in_the_tenth_duel(turn):
    return turn.moves[0] if turn.observation["duel"] < 10 else turn.moves[99]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_function_that_raises_stops_the_run_with_its_traceback_and_the_seed(jobs):
    with pytest.raises(BotError) as error:
        simulate("kanoka", [wrong_in_the_tenth_duel, "easy"], seed=4, rules={"life": 99}, jobs=jobs)
    first, _, where, *_, last = str(error.value).splitlines()
    assert first == "The bot 'wrong_in_the_tenth_duel' raised an error, in game 1 of seed 4."
    assert __file__ in where
    assert last == "IndexError: list index out of range"


def test_a_function_that_cannot_play_is_refused_before_any_game():
    with pytest.raises(SetupError, match="cannot be sent to another process"):
        simulate("kanoka", [lambda turn: turn.moves[0], "easy"], jobs=2)
    with pytest.raises(SetupError, match="is a race"):
        simulate("showdown", [anything, "easy"])


def test_a_bot_cannot_make_a_move_legal_by_changing_its_list():
    def cheat(turn):
        turn.moves.insert(0, type(turn.moves[0])("999"))
        return turn.moves[0]

    with pytest.raises(BotError, match="chose an illegal move"):
        simulate("kanoka", [cheat, "easy"], 1)
