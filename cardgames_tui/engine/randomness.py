"""Seeded randomness that is saved as a seed and a counter."""

from random import Random

from msgspec import Struct


def generator(seed: int, purpose: str, counter: int) -> Random:
    """A generator that shares nothing with any other purpose or counter of this seed."""
    return Random(f"{seed}/{purpose}/{counter}")


class Stream(Struct):
    """The game's own luck: a new generator for each move that asks for one."""

    seed: int
    counter: int = 0

    def next(self) -> Random:
        self.counter += 1
        return generator(self.seed, "game", self.counter)
