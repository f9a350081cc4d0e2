"""Grades the finds, and picks those that are least like each other."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import get_args

from cardgames_tui.link.assist import assisted
from cardgames_tui.puzzles.catalogue import Grade
from cardgames_tui.puzzles.games import Unprovable
from cardgames_tui.puzzles.proof import IDLE, Ply, Proof
from tools.puzzles.mining import Find

LEAST_ODDS = {"kanoka": (4, 10, 20), "kari-ta": (5, 20, 70), "raka": (4, 24, 120)}
"""For easy, medium and hard: random moves stay sure along the solution once in so many tries."""
GRADES: tuple[Grade, ...] = get_args(Grade)


def grade_of(find: Find) -> Grade | None:
    reached = sum(find.odds >= least for least in LEAST_ODDS[find.ending.game])
    return GRADES[reached - 1] if reached else None


def varied(finds: Sequence[Find], each: int) -> list[Find]:
    """Up to this many of each grade, the easiest first, and no two from one game."""
    used, picked = Counter[Hashable](), list[Find]()
    left = [(find, _themes(find)) for find in finds]

    def sameness(entry: tuple[Find, set[Hashable]]) -> float:
        find, themes = entry
        alike = sum(one.ending.goal == find.ending.goal for one in picked)
        return sum(used[theme] for theme in themes) / len(themes) + alike / 2

    for grade in GRADES[::-1] * each:
        for find, themes in sorted((e for e in left if grade_of(e[0]) == grade), key=sameness):
            left.remove((find, themes))
            if all(find.seed != one.seed for one in picked) and not _enter_solves(find):
                picked.append(find)
                used.update(themes)
                break
    return sorted(picked, key=lambda find: find.odds)


def _enter_solves(find: Find) -> bool:
    problem = find.ending.problem()
    proof, belief = Proof(problem), problem.belief(find.ending.state)
    try:
        while problem.to_act(belief) is not None:
            view = problem.rules.view(belief[0].state, problem.seat)
            prompt = assisted(problem.rules.prompt(view), "preview")
            belief = proof.sequel(belief, prompt.choices[prompt.default].move)[-1].after
    except Unprovable:
        return True
    return problem.is_met(belief[0].state)


def _themes(find: Find) -> set[Hashable]:
    """What the solution uses that the normal bot's line does not, and how that line slips."""
    solution, trap = ({*_features(find, line)} for line in (find.solution, find.trap))
    slip, worlds = find.trap[find.slip], len(find.ending.problem().belief(find.ending.state))
    shape = (find.solution[0].move.type, slip.move.type, worlds > 1)
    return {*(solution - trap), *(("not", one) for one in trap - solution), shape}


def _features(find: Find, line: Sequence[Ply]) -> Iterator[Hashable]:
    for ply in line:
        own, move = ply.seat == find.ending.seat, ply.move
        if own and move.type not in IDLE:
            rank, region = getattr(move, "card", "")[:-1], getattr(move, "disc", "")[:1]
            yield move.type, rank, region, getattr(move, "stance", "")
        for event in ply.events:
            yield (
                own,
                event.type,
                *(getattr(event, fact, "") for fact in ("verb", "result", "kept")),
            )
