"""What lies on a field. It is all immutable, so states, their copies and views share it.

An id is given out when a card reaches the field, so it says nothing of which card that is.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.games.kari_ta.rules.vocabulary import Keyword

CLOSING = 7
"""The `tier` while a round is closed."""
MOST_UNITS = 5
MOST_EQUIPMENT = 3
MOST_PREPARED = 5
UNKNOWN = ""
"""Stands for the name of a card that the viewer may not see."""

Stance = Literal["attack", "defend", "hold"]


@dataclass(frozen=True, slots=True)
class Ref:
    """Points at a player or at something on their field. A player's id is 0."""

    kind: Literal["player", "unit", "equipment", "effect", "chain"]
    seat: Seat
    id: int = 0
    name: str = ""
    twin: Annotated[int, Field(exclude=True)] = field(default=0, compare=False, repr=False)
    """Its number in a list of choices where others have the same name. Only for wording."""

    def __str__(self) -> str:
        if self.kind == "player":
            return f"player {self.seat + 1}"
        return f"{self.name} #{self.twin}" if self.twin else self.name

    def told(self, names: Names) -> str:
        """As in "Bo" and "Bo's Rakiki"."""
        return names[self.seat] if self.kind == "player" else f"{names[self.seat]}'s {self.name}"


REMEMBERED = 4096
"""Refs and moves are made at every step, and looking one up is quicker than building it."""
ref_to = lru_cache(REMEMBERED)(Ref)


def twin_of(names: list[str], at: int) -> int:
    """That one's number among those that share its name, or 0 if it shares it with none."""
    name = names[at]
    return names[: at + 1].count(name) if names.count(name) > 1 else 0


def numbered(refs: list[Ref]) -> list[Ref]:
    """The same, with those that share a name told apart."""
    if len(refs) < 2:
        return refs
    names = [ref.name for ref in refs]
    if len(set(names)) == len(names):
        return refs
    return [
        ref_to(ref.kind, ref.seat, ref.id, ref.name, twin) if (twin := twin_of(names, at)) else ref
        for at, ref in enumerate(refs)
    ]


class Gear(NamedTuple):
    id: int
    card: str


class Unit(NamedTuple):
    """A Creature or Figure. `attack`, `kariqo` and `keywords` include every bonus."""

    id: int
    seat: Seat
    card: str
    attack: int
    kariqo: int
    keywords: tuple[Keyword, ...] = ()
    damage: int = 0
    equipment: tuple[Gear, ...] = ()
    fresh: bool = False
    stunned: int = 0
    """For how many rounds, counting this one."""
    shield: int = 0
    order: Stance | None = None
    target: Seat | None = None
    diverts: tuple[int, ...] = ()
    stood_down: bool = False
    lasting: tuple[int, int] = (0, 0)
    passing: tuple[int, int] = (0, 0)
    """With `lasting`: attack and kariqo gained for this round, and for good."""
    just_played: tuple[int, ...] = ()
    """The ids of those of it and its equipment whose on-play abilities are due this round."""

    @property
    def left(self) -> int:
        return self.kariqo - self.damage

    @property
    def ready(self) -> bool:
        return not self.stunned and (not self.fresh or "swift" in self.keywords)

    @property
    def attacking(self) -> bool:
        return self.target is not None and not self.stunned

    @property
    def room(self) -> int:
        """How many more attackers it could divert."""
        if self.order != "defend" or self.stood_down or self.stunned:
            return 0
        return max(0, 1 + ("guardian" in self.keywords) - len(self.diverts))

    @property
    def ref(self) -> Ref:
        return ref_to("unit", self.seat, self.id, self.card)

    def gear_ref(self, gear: Gear) -> Ref:
        return ref_to("equipment", self.seat, gear.id, gear.card)

    def but(self, **changes: Any) -> "Unit":
        """As `_replace`, which takes twice as long over so many fields."""
        values = list(self)
        for name, value in changes.items():
            values[_UNIT_PLACES[name]] = value
        return tuple.__new__(Unit, values)


_UNIT_PLACES = {name: at for at, name in enumerate(Unit._fields)}


class Link(NamedTuple):
    """One Effect card on the field."""

    id: int
    card: str
    rounds: int = 0
    """How many it has left, once it is ongoing."""


class Chain(NamedTuple):
    """Effect cards that are activated together. A lone Effect is a chain of one."""

    id: int
    seat: Seat
    links: tuple[Link, ...]
    status: Literal["hidden", "prepared", "activated", "ongoing"]
    delayed: bool = False
    """A card went into it face down this round."""
    target: Ref | None = None

    @property
    def unactivated(self) -> bool:
        return self.target is None

    @property
    def title(self) -> str:
        """Its cards' names, which are a secret if it is hidden."""
        return " + ".join([link.card for link in self.links])

    @property
    def ref(self) -> Ref:
        if len(self.links) == 1:
            name = "hidden effect" if self.status == "hidden" else self.links[0].card
        else:
            name = "hidden chain" if self.status == "hidden" else self.title
        return ref_to("chain", self.seat, self.id, name)

    def link_ref(self, link: Link) -> Ref:
        name = f"hidden card {self.links.index(link) + 1}" if self.status == "hidden" else link.card
        return ref_to("effect", self.seat, link.id, name)


class Turn(NamedTuple):
    """A point in the round at which somebody may be asked."""

    stage: Literal["prepare", "orders", "pair"]
    active: Seat
    asked: Seat
    window: bool = False
    """After the active player's turn: another's reaction, or the active player's reply."""

    @property
    def reaction(self) -> bool:
        return self.asked != self.active
