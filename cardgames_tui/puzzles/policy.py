"""A puzzle at the table. The rival's replies, its hidden cards and the rolls are the proof's.

All three are chosen to refute the solver's move if anything can, so luck never solves a puzzle.
"""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from cardgames_tui.bots.levels import BotTurn
from cardgames_tui.engine.errors import IllegalMove, SetupError, if_unreadable
from cardgames_tui.engine.events import Ended
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.link.assist import remembered_assists
from cardgames_tui.link.library import Library
from cardgames_tui.link.messages import (
    Answer,
    Hint,
    Refused,
    Request,
    Resign,
    Step,
    Update,
    WantHint,
)
from cardgames_tui.link.plan import Player, name_among
from cardgames_tui.puzzles import progress
from cardgames_tui.puzzles.catalogue import DAMAGED, RIVAL, Puzzle, find_puzzle
from cardgames_tui.puzzles.games import endgame
from cardgames_tui.puzzles.luck import Loaded
from cardgames_tui.puzzles.position import set_up
from cardgames_tui.puzzles.proof import Belief, Ply, Problem, Proof
from cardgames_tui.table.live_match import LiveMatch, Unsaved
from cardgames_tui.table.local_link import LocalLink
from cardgames_tui.table.policy import Policy
from cardgames_tui.table.recorder import Recorder
from cardgames_tui.table.table import Client, Table
from cardgames_tui.table.thinking import Thinker

NO_WAY = "There is no sure way from here. Play on to see why, or start again."
NO_THOUGHT = "The rival could not think. Try that again."


def puzzle_link(game: str, number: int, library: Library, thinker: Thinker, name: str) -> LocalLink:
    puzzle = find_puzzle(game, number)
    policy = PuzzlePolicy(
        puzzle, name_among(name, [RIVAL]), partial(progress.record, library, puzzle)
    )
    with if_unreadable(SetupError(DAMAGED)):
        match = policy.deal()
        # A position that makes no sense may first show it here.
        match.referee.controller.prompt(match.referee.view(puzzle.seat))
        return LocalLink(Table(match, policy, thinker), remembered_assists(library))


class Line(Move):
    """What a search found. It passes for a move, so that it is thought of wherever bots think."""

    type = "line"
    plies: Sequence[Ply]
    refutes: bool = False

    def __str__(self) -> str:
        return "; ".join(str(ply.move) for ply in self.plies)


def _reply(problem: Problem, belief: Belief, move: Move, *bot_turn: object) -> Line:
    proof = Proof(problem)
    plies = proof.sequel(belief, move)
    return Line(plies, refutes=len(plies) > 1 and not proof.is_sure(plies[-1].after))


def _solution(problem: Problem, belief: Belief, *bot_turn: object) -> Line:
    return Line(Proof(problem).shortest_line(belief))


class PuzzlePolicy(Policy):
    def __init__(self, puzzle: Puzzle, name: str, record: Callable[[bool], None]) -> None:
        """`record` is told True for a solution, and False for a miss or a hint."""
        super().__init__(most_assist="preview", puzzle=puzzle.number)
        self._puzzle, self._name, self._record = puzzle, name, record
        self.on_finish = lambda match: record(self._is_solved())

    def deal(self) -> LiveMatch:
        puzzle = self._puzzle
        referee, self._problem = set_up(puzzle, self._name)
        self._referee = referee
        referee.stream = self._luck = Loaded(referee.stream.seed)
        self._beliefs: dict[Any, Belief] = {self._view: self._problem.belief(referee.state)}
        """By the solver's view, so that an undo finds its own again."""
        self._nudged = self._gave_up = False
        players = tuple(
            Player(name, None if seat == puzzle.seat else "normal")
            for seat, name in enumerate(referee.setup.names)
        )
        return LiveMatch(referee, players, Recorder(referee), Unsaved())

    def rematch(self, old: LiveMatch) -> LiveMatch:
        return self.deal()

    @property
    def scripted(self) -> bool:
        return True

    @property
    def _view(self) -> Any:
        return self._referee.view(self._puzzle.seat)

    def intercept(self, table: Table, client: Client, request: Request) -> bool:
        self._gave_up |= isinstance(request, Resign) and self._referee.outcome is None
        if not isinstance(request, Answer | WantHint):
            return False
        seat, number = request.seat, request.number
        if not table.prompts.is_current(seat, number):
            return True
        problem, belief = self._problem, self._beliefs[self._view]

        def think(thinker: Seat, search: Callable[..., Line], then: Callable[[Line], None]) -> None:
            def finish(found: Move) -> None:
                if not isinstance(found, Line):
                    client.deliver(Refused(NO_THOUGHT))
                elif table.prompts.is_current(seat, number):
                    then(found)

            turn = BotTurn(search, problem.rules, self._view, (), Random(0))
            table.think(thinker, number, turn, finish)

        if isinstance(request, Answer):
            if request.move not in self._referee.legal(seat):
                raise IllegalMove(problem.rules.why_not(self._view, request.move))
            # As the rival's thought, so that it does not wait for a hint.
            think(
                1 - seat, partial(_reply, problem, belief, request.move), partial(self._play, table)
            )
        elif self._nudged:
            think(seat, partial(_solution, problem, belief), partial(_tell, client, request))
        else:
            self._nudged = True
            self._record(False)
            client.deliver(Hint(seat, number, None, self._puzzle.hint))
        return True

    def _play(self, table: Table, line: Line) -> None:
        if line.refutes:
            self._record(False)
        belief = line.plies[-1].after
        self._beliefs[self._problem.rules.view(belief[0].state, self._puzzle.seat)] = belief
        for ply in line.plies:
            # The hidden cards may change here, but only among those that fit all that was seen.
            self._referee.restore(ply.before.copy())
            self._luck.rolls = ply.rolls
            table.play(ply.seat, table.prompts.numbers[ply.seat], ply.move)

    def _is_solved(self) -> bool:
        return not self._gave_up and self._problem.is_met(self._referee.state)

    def amend(self, update: Update) -> Update:
        """The goal decides the result, and not the limit that ended the game."""
        referee, seat = self._referee, self._puzzle.seat
        if update.ending is None:
            brief = endgame(self._puzzle.game).brief(referee.controller, referee.state, seat)
            return replace(update, brief=tuple(brief))
        solved = self._is_solved()
        reason = "Solved!" if solved else "Not solved."
        outcome = Outcome.ranked([(one == seat) == solved for one in (0, 1)], reason)
        steps = tuple(step for step in update.steps if not _ends(step))
        return replace(update, steps=steps, ending=replace(update.ending, outcome=outcome))


def _tell(client: Client, asked: WantHint, line: Line) -> None:
    move, reason = (line.plies[0].move, "") if line.plies else (None, NO_WAY)
    client.deliver(Hint(asked.seat, asked.number, move, reason))


def _ends(step: Step) -> bool:
    return any(isinstance(frame.event, Ended) for frame in step.values())
