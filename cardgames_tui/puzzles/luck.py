"""Luck that is chosen, so that a proof can try all of it and a table can play the worst."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NoReturn, TypeVar, cast

from cardgames_tui.engine.randomness import Stream
from cardgames_tui.puzzles.games import Unprovable

Option = TypeVar("Option")
Rolls = tuple[int, ...]
"""The index that each `choice` of one move takes. Any later one takes the first."""


class Dice:
    """Stands in for the generator of one move."""

    def __init__(self, rolls: Rolls) -> None:
        self._rolls = rolls
        self._sizes: list[int] = []

    def generator(self) -> Random:
        return cast(Random, self)

    def choice(self, options: Sequence[Option]) -> Option:
        at = len(self._sizes)
        self._sizes.append(len(options))
        return options[self._rolls[at] if at < len(self._rolls) else 0]

    def __getattr__(self, name: str) -> NoReturn:
        """Any other luck, such as a shuffle, has too many results to list."""
        raise Unprovable

    def others(self) -> Iterator[Rolls]:
        """Once it has been used: the rolls that first differ where this took the default."""
        taken = self._rolls + (0,) * len(self._sizes)
        for at in range(len(self._rolls), len(self._sizes)):
            yield from ((*taken[:at], roll) for roll in range(1, self._sizes[at]))


class Loaded(Stream):
    rolls: Rolls = ()
    """For the next move."""

    def next(self) -> Random:
        self.counter += 1
        return Dice(self.rolls).generator()
