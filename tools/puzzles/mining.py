"""Finds the endings in which the normal bot throws a sure thing away."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from random import Random

from cardgames_tui.engine.value import replace
from cardgames_tui.library.deck_options import deck_options
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.puzzles.games import Unprovable
from cardgames_tui.puzzles.proof import Ply, Proof
from cardgames_tui.table.setup import referee_for
from tools.puzzles.narrowing import NARROWINGS, Ending

MOST_TO_PROVE = {"kanoka": 2500, "kari-ta": 1000, "raka": 1500}
"""Moves tried, so that the tests and the rival's replies stay quick."""
GRADING_TAKES = 8
LONGEST_GAME = 300


@dataclass(eq=False)
class Find:
    ending: Ending
    solution: list[Ply]
    trap: list[Ply]
    """The normal bot's line."""
    slip: int
    """The place in it of the move that loses."""
    odds: int
    tries: int
    seed: int = 0


def finds_in(game: str, seed: int) -> Iterator[Find]:
    """Of one game between bots. An easy one keeps cards that a normal one would have played."""
    rng = Random(seed)
    levels = [rng.choice(("easy", "normal")) for _ in range(2)]
    decks = rng.choices(_shipped(game), k=2) if game == "kari-ta" else ()
    rules = {"hand": rng.choice((3, 3, 4))} if game == "kanoka" else {}
    players = tuple(Player(f"Bot {seat}", level) for seat, level in enumerate(levels))
    referee = referee_for(Plan(game, players, tuple(decks), rules, seed))
    referee.start()
    found_in = 0
    while referee.to_act and len(referee.decisions) < LONGEST_GAME:
        length, seat = referee.controller.length(referee.state), referee.to_act[0]
        if length != found_in and (find := _hardest(NARROWINGS[game](referee, rng))):
            found_in = length
            yield replace(find, seed=seed)
        referee.play(seat, referee.bot_turn(seat, levels[seat]).decide())


def _hardest(endings: Iterator[Ending]) -> Find | None:
    hardest = None
    with suppress(Unprovable):
        for ending in endings:
            proof = Proof(ending.problem(), MOST_TO_PROVE[ending.game])
            if not proof.is_sure(proof.problem.belief(ending.state)):
                break
            hardest = ending, proof
    with suppress(Unprovable):
        return _studied(*hardest) if hardest else None
    return None


def _studied(ending: Ending, proof: Proof) -> Find | None:
    problem, proof.most_tries = proof.problem, proof.most_tries * 2
    start = problem.belief(ending.state)
    trap, slip = proof.obvious_line(start)
    if slip is None:
        return None
    tries, proof.most_tries = proof.tries, MOST_TO_PROVE[ending.game] * GRADING_TAKES
    solution, odds = proof.shortest_line(start), 1.0
    for belief, ply in zip([start, *(ply.after for ply in solution)], solution, strict=False):
        if ply.seat == ending.seat:
            moves = proof.moves(belief)
            odds *= len(moves) / sum(proof.works(belief, move) for move in moves)
    return Find(ending, solution, trap, slip, round(odds), tries) if odds >= 2 else None


@cache
def _shipped(game: str) -> list[str]:
    return [option.key for option in deck_options(game) if option.owner == "shipped"]
