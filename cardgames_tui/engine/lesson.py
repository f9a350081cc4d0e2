"""A guided first game: a position, and a script of moves with the coach's words for each."""

import re
from collections.abc import Callable, Mapping
from typing import Generic

from cardgames_tui.engine.controller import State
from cardgames_tui.engine.house_rules import RuleValue
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value

LEARNER, RIVAL = 0, 1
NAMES = ("Rookie", "Rival")
_EITHER = re.compile(r"\{(.*?)\|(.*?)\}")


class Beat(Value):
    seat: Seat
    move: str
    """As `str` writes it."""
    coaching: str = ""
    plain: str = ""
    """The same for plain mode, which has no keys."""


def you(move: str, coaching: str) -> Beat:
    """The words must fit two lines of the smallest screen.

    Where they name keys, write `{Press e to end|End}`: the screen's words, then plain mode's.
    """
    return Beat(LEARNER, move, _EITHER.sub(r"\1", coaching), _EITHER.sub(r"\2", coaching))


def rival(move: str) -> Beat:
    return Beat(RIVAL, move)


class Lesson(Value, Generic[State]):
    arrange: Callable[[State], None]
    """Turns a state that has just been dealt into the lesson's position."""
    script: tuple[Beat, ...]
    closing: str
    """Said when the script is over. If the game is not, it goes on against an easy bot."""
    plain_closing: str = ""
    """For plain mode, if `closing` names a key."""
    rules: Mapping[str, RuleValue] = {}
    deck: Mapping[str, object] | None = None
    """A deck of its own, as a file would hold it."""
    seed: int = 1
    race: bool = False
    """It is played by taps, though with no clock until the script is over."""
