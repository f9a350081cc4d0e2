"""Whether a goal can be met for sure: against every reply, hidden card and roll.

The solver must choose one move for all the worlds that look alike to them. The rival sees all.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import count
from math import inf
from random import Random
from typing import Any, NamedTuple

from cardgames_tui.bots.levels import find_level
from cardgames_tui.engine.controller import GameController
from cardgames_tui.engine.events import Event
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.games import find_game
from cardgames_tui.puzzles.catalogue import Goal
from cardgames_tui.puzzles.games import Unprovable, endgame
from cardgames_tui.puzzles.luck import Dice, Rolls

IDLE = ("done", "keep_quiet", "pass", "to_battle", "end_turn")
"""The types of the moves that only let the game go on."""


class World(NamedTuple):
    origin: int
    """Which of the first worlds it has grown from."""
    state: Any


Belief = tuple[World, ...]
"""The worlds that the solver cannot tell apart."""


class Ply(NamedTuple):
    """A move in one world, and all that the solver may believe after seeing it."""

    before: Any
    seat: Seat
    move: Move
    rolls: Rolls
    events: tuple[Event, ...]
    after: Belief


@dataclass(frozen=True)
class Problem:
    game: str
    rules: GameController
    seat: Seat
    goal: Goal

    def belief(self, state: Any) -> Belief:
        worlds = endgame(self.game).worlds(self.rules, state, self.seat)
        return tuple(World(*numbered) for numbered in enumerate(worlds))

    def is_met(self, state: Any) -> bool:
        """Of a game that is over."""
        beaten, outcome = endgame(self.game).beaten, self.rules.outcome(state)
        if self.goal == "survive":
            return not beaten(self.rules, state, self.seat)
        won = outcome is not None and outcome.winners == (self.seat,)
        return won and (self.goal == "lead" or beaten(self.rules, state, 1 - self.seat))

    def to_act(self, belief: Belief) -> Seat | None:
        return next(iter(self.rules.to_act(belief[0].state)), None)

    def obvious(self, state: Any, seat: Seat) -> Move:
        """The normal bot's move."""
        rules, bot = self.rules, find_level(find_game(self.game).load(), "normal")
        move: Move = bot(rules, rules.view(state, seat), rules.legal(state, seat), Random(0))
        return move


class Proof:
    """Raises Unprovable once it has tried `most_tries` moves, or at luck that cannot be listed."""

    def __init__(self, problem: Problem, most_tries: float = inf) -> None:
        self.problem, self.most_tries = problem, most_tries
        self.tries = 0
        self._rules, self._seat = problem.rules, problem.seat
        self._known: dict[Hashable, bool] = {}
        self._successes = Counter[Move]()
        """A move that settled one position is tried early in the others."""

    def is_sure(self, belief: Belief) -> bool:
        seat = self.problem.to_act(belief)
        if seat is None:
            return all(self.problem.is_met(world.state) for world in belief)
        view = self._rules.view
        rivals = tuple([(origin, view(state, 1 - self._seat)) for origin, state in belief])
        key = (view(belief[0].state, self._seat), rivals)
        if (sure := self._known.get(key)) is None:
            sure = bool(self.sure_move(belief)) if seat == self._seat else self._withstands(belief)
            self._known[key] = sure
        return sure

    def moves(self, belief: Belief) -> Sequence[Move]:
        return self._rules.legal(belief[0].state, self._seat)

    def sure_move(self, belief: Belief) -> Move | None:
        for move in sorted(self.moves(belief), key=self._successes.__getitem__, reverse=True):
            if self.works(belief, move):
                self._successes[move] += 1
                return move
        return None

    def works(self, belief: Belief, move: Move) -> bool:
        return all(self.is_sure(ply.after) for ply in self.outcomes(belief, move))

    def sequel(self, belief: Belief, move: Move) -> list[Ply]:
        """This move and the replies, up to the solver's next. They refute it if anything does."""
        line = [self._hardest(self.outcomes(belief, move))]
        while self.problem.to_act(after := line[-1].after) not in (None, self._seat):
            natural = [self.problem.obvious(world.state, 1 - self._seat) for world in after]
            line.append(self._hardest(self.replies(after), natural))
        return line

    def shortest_line(self, start: Belief) -> list[Ply]:
        """A sure line with the fewest plays, so that each is needed. Empty if there is none."""
        order, seen = count(), set()
        waiting = [(_plays(move), next(order), list[Ply](), move) for move in self.moves(start)]
        heapify(waiting)
        while waiting:
            plays, _, line, move = heappop(waiting)
            if not self.works(belief := line[-1].after if line else start, move):
                continue
            line = [*line, *self.sequel(belief, move)]
            if self.problem.to_act(belief := line[-1].after) is None:
                return line
            if (view := self._rules.view(belief[0].state, self._seat)) not in seen:
                seen.add(view)
                for move in self.moves(belief):
                    heappush(waiting, (plays + _plays(move), next(order), line, move))
        return []

    def obvious_line(self, belief: Belief) -> tuple[list[Ply], int | None]:
        """How the normal bot fares, and the place of its first move that is not sure."""
        line, slip = list[Ply](), None
        while self.problem.to_act(belief) is not None:
            move = self.problem.obvious(belief[0].state, self._seat)
            if slip is None and not self.works(belief, move):
                slip = len(line)
            line += self.sequel(belief, move)
            belief = line[-1].after
        return line, slip

    def _hardest(self, plies: list[Ply], natural: Sequence[Move] = ()) -> Ply:
        """A refutation if there is one, and otherwise a natural move with the worst of luck."""

        def comfort(ply: Ply) -> tuple[bool, int]:
            scores = self._rules.scores(ply.after[0].state)
            return ply.move not in natural, scores[self._seat] - scores[1 - self._seat]

        if len(plies) == 1:
            return plies[0]
        plies.sort(key=comfort)
        return next((ply for ply in plies if not self.is_sure(ply.after)), plies[0])

    def _withstands(self, belief: Belief) -> bool:
        replies = self._each_reply(belief)
        # What fails even when the solver is told the world and the reply, fails.
        likeliest = next(replies)
        if self._successes[likeliest.move] and not self.is_sure(likeliest.after):
            return False
        for ply in self._as_seen([likeliest, *replies]):
            if not self.is_sure(ply.after):
                self._successes[ply.move] += 1
                return False
        return True

    def outcomes(self, belief: Belief, move: Move) -> list[Ply]:
        return self._as_seen(ply for one in belief for ply in self._rolled(one, self._seat, move))

    def replies(self, belief: Belief) -> list[Ply]:
        return self._as_seen(self._each_reply(belief))

    def _each_reply(self, belief: Belief) -> Iterator[Ply]:
        rival = 1 - self._seat
        options = [(one, move) for one in belief for move in self._rules.legal(one.state, rival)]
        for world, move in sorted(options, key=lambda option: -self._successes[option[1]]):
            yield from self._rolled(world, rival, move)

    def _as_seen(self, plies: Iterable[Ply]) -> list[Ply]:
        """Those that look alike to the solver become one, after which any of them may be true."""
        if len(plies := list(plies)) == 1:
            return plies
        alike: dict[Hashable, Ply] = {}
        for ply in plies:
            seen = tuple(filter(None, [event.seen_by(self._seat) for event in ply.events]))
            key = (seen, self._rules.view(ply.after[0].state, self._seat))
            if (first := alike.setdefault(key, ply)) is not ply:
                alike[key] = first._replace(after=first.after + ply.after)
        return list(alike.values())

    def _rolled(self, world: World, seat: Seat, move: Move) -> Iterator[Ply]:
        """The move in one world, once for each way that its luck can fall."""
        waiting: list[Rolls] = [()]
        while waiting:
            self.tries += 1
            if self.tries > self.most_tries:
                raise Unprovable
            rolls, state = waiting.pop(), world.state.copy()
            dice = Dice(rolls)
            steps = Steps(dice.generator)
            self._rules.apply(state, seat, move, steps)
            waiting += dice.others()
            after = (World(world.origin, state),)
            yield Ply(world.state, seat, move, rolls, tuple(steps.events), after)


def _plays(move: Move) -> int:
    return int(move.type not in IDLE)
