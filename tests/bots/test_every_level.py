"""What holds for every level of every game."""

from importlib import import_module
from itertools import islice
from random import Random

import pytest

from cardgames_tui import new_match, simulate
from cardgames_tui.bots.levels import levels
from cardgames_tui.engine.game import no_reason
from cardgames_tui.games import GAMES
from cardgames_tui.table.snapshot import dump_position, dump_setup, load_referee
from tests.support.matches import dealt, random_decisions

LEVELS = ["random", "easy", "normal", "hard"]
WITH_REASONS = [game for game, info in GAMES.items() if info.load().reason is not no_reason]


def kit_of(game):
    return import_module(f"tests.contract.kits.{game.replace('-', '_')}")


def choices(game, every):
    """Some of the real choices in a random game of each set-up."""
    for seed, options in enumerate(kit_of(game).SETUPS):
        referee = dealt(game, seed=seed, **options)
        real = (seat for seat, _ in random_decisions(referee, seed) if referee.legal(seat)[1:])
        # The first few are all taken, so that a short game is tried too.
        for at, seat in enumerate(islice(real, 120)):
            if at < 4 or at % every == seed % every:
                yield referee, seat


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_the_four_levels_weakest_first(game):
    assert list(levels(GAMES[game].load())) == LEVELS


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_changing_what_a_bot_cannot_see_does_not_change_its_move(game, level):
    rng, changed = Random(0), 0
    for referee, seat in choices(game, every=13):
        twin = load_referee(dump_setup(referee), dump_position(referee))
        kit_of(game).scramble(twin, twin.state, seat, rng)
        twin.restore(twin.state)
        # The luck that is still to come is a secret too.
        twin.stream.counter += 1000
        changed += twin.state != referee.state
        assert twin.bot_turn(seat, level).decide() == referee.bot_turn(seat, level).decide()
    assert changed >= 3


@pytest.mark.parametrize("game", WITH_REASONS)
def test_any_move_that_a_hint_could_name_has_a_short_reason(game):
    for referee, seat in choices(game, every=5):
        for move in referee.legal(seat):
            reason = referee.game.reason(referee.controller, referee.view(seat), move)
            assert 0 < len(reason) <= 120
            assert not reason.endswith(".")
            assert "None" not in reason


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_the_hard_bots_move_and_leaves_the_game_alone(game):
    asked, plain = new_match(game, seed=2), new_match(game, seed=2)
    for _ in range(6):
        seat = asked.to_act[0]
        move, reason = asked.hint(seat)
        assert bool(reason) == (game in WITH_REASONS)
        assert move == asked.suggest(seat) == asked.suggest(seat, "hard")
        assert asked.play(seat, move) == plain.play(seat, move)


@pytest.mark.parametrize("players", [("easy", "random"), ("normal", "easy")], ids="-".join)
@pytest.mark.parametrize("game", ["kanoka", "kari-ta", "raka", "showdown"])
def test_a_level_beats_the_one_below(game, players):
    report = simulate(game, players, 30, seed=3, swap_seats=True)
    assert report.wins[0] > report.wins[1]
