"""Holds what a game says of a move to what happens when the move is really played."""

import re
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from random import Random

from cardgames_tui.engine.steps import Steps
from tests.support.matches import NAMES

_JOINT = re.compile(r"(?:[.,;:!]|\s|and\b)*")


class UnknownClaim(AssertionError):
    pass


class Line:
    """One way for the game to go on, played by the real rules on a copy of the real state."""

    def __init__(self, rules, state, luck=None):
        self.rules, self.state, self._rng = rules, state.copy(), luck or Random(0)
        self.events, self._states = [], []

    def play(self, seat, move):
        assert move in self.legal(seat), f"{move} cannot be played"
        self.rules.apply(self.state, seat, move, Steps(lambda: self._rng, self._note))
        return self

    def _note(self, event):
        self.events.append(event)
        self._states.append(self.state.copy())

    @property
    def over(self):
        return self.rules.outcome(self.state) is not None

    @property
    def to_act(self):
        return () if self.over else self.rules.to_act(self.state)

    def legal(self, seat):
        return self.rules.legal(self.state, seat) if seat in self.to_act else ()

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def first(self, kind):
        return next(iter(self.all(kind)), None)

    def state_at(self, event):
        return next(s for one, s in zip(self.events, self._states, strict=True) if one is event)


class Trial:
    """A legal move at a real position."""

    hangs_on_luck = False
    """Whether the one line that is played out can say nothing of a forecast."""

    def __init__(self, referee, seat, move):
        self.referee, self.seat, self.move = referee, seat, move
        self.rules, self.before = referee.controller, referee.state
        self.names, self.view = referee.setup.names, referee.view(seat)
        self.text = ""
        """The whole sentence that is being read."""

    def line(self, *moves, luck=None):
        """A new line that begins with these moves by this seat."""
        line = Line(self.rules, self.before, luck)
        for move in moves:
            line.play(self.seat, move)
        return line

    @cached_property
    def played(self):
        """The move, and nothing after it."""
        return self.line(self.move)

    def seat_of(self, name):
        return self.seat if name.lower() == "you" else self.names.index(name)


class Reader:
    """The clauses that a game can say, each with a check that asserts it."""

    def __init__(self, trial=Trial):
        self.trial, self.checks = trial, {}

    def claim(self, *patterns):
        """The check gets the trial and the pattern's groups. `<name>` is a player, `<n>` a sum."""

        def add(check):
            for pattern in patterns:
                pattern = pattern.replace("<name>", f"({'|'.join(NAMES)}|[Yy]ou)")
                self.checks[re.compile(pattern.replace("<n>", r"(-?\d+)"))] = check
            return check

        return add

    def opinion(self, *patterns):
        """Clauses that state no fact."""
        self.claim(*patterns)(lambda trial, *groups: None)

    def clauses(self, text):
        """Matches that cover the text, the longest wherever several fit."""
        at = 0
        while (at := _JOINT.match(text, at).end()) < len(text):
            found = [match for pattern in self.checks if (match := pattern.match(text, at))]
            if not found:
                raise UnknownClaim(f"No reader knows {text[at:]!r}, in {text!r}.")
            yield (match := max(found, key=re.Match.end))
            at = match.end()

    def read(self, trial, text):
        trial.text = text
        for match in self.clauses(text):
            groups = (int(g) if g and re.fullmatch(r"-?\d+", g) else g for g in match.groups())
            try:
                self.checks[match.re](trial, *groups)
            except AssertionError as error:
                error.add_note(f"Untrue of {trial.move!r}: {match[0]!r}, in {text!r}")
                raise


def reader_of(game):
    """The module `readers/<game>.py`, if there is one."""
    name = f"tests.contract.readers.{game.replace('-', '_')}"
    return import_module(name) if find_spec(name) else None


def check_claims(referee, seat, moves):
    """Read all that is said of these moves. A game with no reader must say nothing."""
    module = reader_of(referee.info.id)
    reader = module.READER if module else Reader()
    prompt = referee.controller.prompt(referee.view(seat))
    for move in moves:
        trial = reader.trial(referee, seat, move)
        if trial.hangs_on_luck:
            continue
        hint = referee.game.reason(trial.rules, trial.view, move)
        on_screen = module.on_screen(trial) if hasattr(module, "on_screen") else ()
        for text in (prompt.find(move).preview, hint, *on_screen):
            reader.read(trial, text)
