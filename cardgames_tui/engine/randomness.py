"""Seeded randomness that is saved as a seed and a counter."""

from dataclasses import dataclass
from random import Random


def generator(seed: int, purpose: str, counter: int) -> Random:
    """A generator that shares nothing with any other purpose or counter of this seed."""
    return Random(f"{seed}/{purpose}/{counter}")


@dataclass(slots=True)
class Stream:
    """The game's own luck: a new generator for each move that asks for one."""

    seed: int
    counter: int = 0

    def next(self) -> Random:
        self.counter += 1
        return generator(self.seed, "game", self.counter)
