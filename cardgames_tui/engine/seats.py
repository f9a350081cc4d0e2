"""Who sits at a table, and who may see a thing."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias

Seat: TypeAlias = int
"""A place at the table, counted from 0."""

Eyes: TypeAlias = Seat | None
"""Whose knowledge a view holds: a seat's, or with None a spectator's."""

Names: TypeAlias = Sequence[str]
"""The players' names, by seat."""

Audience: TypeAlias = tuple[Seat, ...] | Literal["everyone"]
EVERYONE: Final = "everyone"
PUBLIC: Final = "public"


def eyes_key(eyes: Eyes) -> str:
    """As a key in JSON."""
    return PUBLIC if eyes is None else str(eyes)
