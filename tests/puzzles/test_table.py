import asyncio
import pickle
from contextlib import closing
from random import Random

import pytest

from cardgames_tui.games.kanoka.rules.moves import Attack, Defend
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.messages import Answer, Hint, Refused, Rematch, Resign, Undo, WantHint
from cardgames_tui.puzzles.catalogue import GAME_IDS, find_puzzle, puzzles_of
from cardgames_tui.puzzles.policy import NO_THOUGHT, NO_WAY, puzzle_link
from cardgames_tui.puzzles.progress import FIRST_TRY, SOLVED, TOPIC, TRIED
from tests.support.tables import Guest


async def as_in_a_pool(turn):
    return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(turn)).decide()))


async def at_once(turn):
    return turn.decide()


class Solver(Guest):
    def __init__(self, library, game, number, thinker=at_once):
        self.seat = find_puzzle(game, number).seat
        super().__init__(puzzle_link(game, number, library, thinker, "Ana")._table, self.seat)

    @property
    def solved(self):
        return self.update.ending.outcome.winners == (self.seat,)

    async def ask(self, kind, *more):
        self.send(kind(self.seat, self.update.asks[0].number, *more))
        await asyncio.gather(*self.table._thoughts._tasks.values())
        return self.messages[-1]

    async def make(self, *moves):
        for move in moves:
            await self.ask(Answer, move)

    async def follow_hints(self):
        while not self.update.ending:
            if move := (await self.ask(WantHint)).move:
                await self.make(move)


@pytest.fixture
def library():
    with closing(LocalLibrary()) as library:
        yield library


async def test_a_solution_at_the_first_try_is_kept_and_is_in_no_history(library):
    solver = Solver(library, "kanoka", 1)
    await solver.make(Defend("124"), Attack("537"))
    assert solver.solved
    assert library.progress(TOPIC) == {"kanoka-1": FIRST_TRY}
    assert library.count(None) == 0


async def test_a_miss_counts_once_rival_has_shown_it_and_a_second_try_can_solve(library):
    solver = Solver(library, "kanoka", 2)
    await solver.make(Attack("334"))
    assert library.progress(TOPIC) == {"kanoka-2": TRIED}
    await solver.make(Defend("253"))
    assert not solver.solved
    solver.send(Rematch())
    await solver.make(Attack("311"), Defend("334"))
    assert solver.solved
    assert library.progress(TOPIC) == {"kanoka-2": SOLVED}


async def test_a_roll_never_saves_a_move_that_was_not_sure(library):
    solver = Solver(library, "kanoka", 7)
    await solver.make(Defend("312"))
    assert solver.update.views[solver.seat].life[solver.seat] == 0


async def test_resigning_is_not_surviving(library):
    solver = Solver(library, "kanoka", 2)
    solver.send(Resign(solver.seat))
    assert not solver.solved
    assert library.progress(TOPIC) == {"kanoka-2": TRIED}


async def test_the_first_hint_is_words_and_later_ones_are_the_truth(library):
    solver = Solver(library, "kanoka", 1)
    assert await solver.ask(WantHint) == Hint(1, 1, None, find_puzzle("kanoka", 1).hint)
    assert (await solver.ask(WantHint)).move == Defend("124")
    await solver.make(Defend("537"))
    assert (await solver.ask(WantHint)).reason == NO_WAY


async def test_an_illegal_move_or_a_failed_search_changes_nothing(library):
    async def broken(turn):
        raise RuntimeError

    solver = Solver(library, "kanoka", 1, broken)
    assert "do not hold" in (await solver.ask(Answer, Defend("999"))).reason
    assert await solver.ask(Answer, Defend("124")) == Refused(NO_THOUGHT)
    assert solver.update.asks[0].number == 1


@pytest.mark.parametrize("game", GAME_IDS)
async def test_hints_lead_to_the_solution_after_an_undo_and_through_a_pool(library, game):
    solver = Solver(library, game, 3, as_in_a_pool)
    await solver.ask(WantHint)
    await solver.make((await solver.ask(WantHint)).move)
    if solver.update.asks and solver.update.asks[0].can_undo:
        await solver.ask(Undo)
    await solver.follow_hints()
    assert solver.solved
    assert library.progress(TOPIC) == {f"{game}-3": SOLVED}


@pytest.mark.parametrize("game", GAME_IDS)
async def test_any_moves_reach_an_end(library, game):
    rng = Random(game)
    for puzzle in puzzles_of(game)[::6]:
        solver = Solver(library, game, puzzle.number)
        while not solver.update.ending:
            await solver.make(rng.choice(solver.table.live_match.referee.legal(solver.seat)))
            assert not isinstance(solver.messages[-1], Refused)
        assert (library.progress(TOPIC)[puzzle.id] >= SOLVED) == solver.solved
