"""What the link to a guided game adds."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable


@dataclass(frozen=True, slots=True)
class Coaching:
    text: str
    step: int
    """From 1. It is one more than `steps` once the script is over."""
    steps: int


@runtime_checkable
class Coached(Protocol):
    def coaching(self) -> Coaching | None:
        """What the coach has to say now, if anything."""
