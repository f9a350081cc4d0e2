"""Forecasts, previews and hints say what then happens, in every game and at every table size."""

from collections import Counter
from itertools import count, islice
from random import Random

import pytest

from cardgames_tui.games import GAMES
from tests.contract.claims import Reader, UnknownClaim, check_claims
from tests.contract.test_contract import KITS
from tests.support.matches import dealt

TABLES = [(game, players) for game, info in GAMES.items() for players in info.players]
DECISIONS = 600
OF_EACH_KIND = 6
"""A kind is the types of move on offer. The cap leaves time for the rare ones."""
OTHER_MOVES = 3


def positions(game, players):
    """(referee, seat, move) through game after game. Bots bring on the fights and the endings."""
    own = [options for options in KITS[game].SETUPS if options.get("players", 2) == players]
    setups = [*own, {}]
    for seed in count():
        options = setups[seed % len(setups)] | {"players": players}
        referee, rng = dealt(game, seed=seed, **options), Random(seed)
        while referee.outcome is None:
            seat = rng.choice(referee.to_act)
            move = referee.bot_turn(seat, "random" if rng.random() < 0.3 else "normal").decide()
            yield referee, seat, move
            referee.play(seat, move)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_all_that_is_said_of_a_move_comes_true(game, players):
    rng, seen = Random(0), Counter()
    for referee, seat, move in islice(positions(game, players), DECISIONS):
        legal = referee.legal(seat)
        seen[kind := (move.type, frozenset(one.type for one in legal))] += 1
        if seen[kind] <= OF_EACH_KIND or rng.random() < 0.1:
            others = rng.sample(legal, min(OTHER_MOVES, len(legal)))
            check_claims(referee, seat, dict.fromkeys([move, *others]))


def test_a_clause_that_no_reader_knows_is_a_fault():
    reader = Reader()
    reader.opinion("it looks good")
    assert len(list(reader.clauses("it looks good; it looks good."))) == 2
    with pytest.raises(UnknownClaim, match="'wins'"):
        list(reader.clauses("it looks good, and wins"))
