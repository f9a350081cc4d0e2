"""What lies on a field. It is all immutable, so states, their copies and views share it.

An id is given out when a card reaches the field, so it says nothing of which card that is.
"""

from typing import Any, ClassVar, Literal

from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.engine.value import Value, replace
from cardgames_tui.games.kari_ta.rules.vocabulary import Keyword

CLOSING = 7
"""The `tier` while a round is closed."""
MOST_UNITS = 5
MOST_EQUIPMENT = 3
MOST_PREPARED = 5
UNKNOWN = ""
"""Stands for the name of a card that the viewer may not see."""

Stance = Literal["attack", "defend", "hold"]


class Ref(Value, dict=True):
    """Points at a player or at something on their field. A player's id is 0."""

    kind: Literal["player", "unit", "equipment", "effect", "chain"]
    seat: Seat
    id: int = 0
    name: str = ""
    twin: ClassVar[int] = 0
    """Its number in a list of choices where others have the same name.

    It is only for wording, so it is no field: it is neither compared nor stored.
    """

    def as_twin(self, number: int) -> "Ref":
        ref = replace(self)
        vars(ref)["twin"] = number
        return ref

    def __reduce__(self) -> tuple[Any, ...]:
        """A bot in another process must read the same numbers."""
        return Ref, (self.kind, self.seat, self.id, self.name), vars(self)

    def __str__(self) -> str:
        if self.kind == "player":
            return f"player {self.seat + 1}"
        return f"{self.name} #{self.twin}" if self.twin else self.name

    def told(self, names: Names) -> str:
        """As in "Bo" and "Bo's Rakiki"."""
        return names[self.seat] if self.kind == "player" else f"{names[self.seat]}'s {self.name}"


def numbered(refs: list[Ref]) -> list[Ref]:
    """The same, with those that share a name told apart."""
    if len(refs) < 2:
        return refs
    names = [ref.name for ref in refs]
    if len(set(names)) == len(names):
        return refs
    return [
        ref.as_twin(names[: at + 1].count(ref.name)) if names.count(ref.name) > 1 else ref
        for at, ref in enumerate(refs)
    ]


class Gear(Value, array_like=True):
    id: int
    card: str


class Unit(Value, array_like=True):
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
        return Ref("unit", self.seat, self.id, self.card)

    def gear_ref(self, gear: Gear) -> Ref:
        return Ref("equipment", self.seat, gear.id, gear.card)


class Link(Value, array_like=True):
    """One Effect card on the field."""

    id: int
    card: str
    rounds: int = 0
    """How many it has left, once it is ongoing."""


class Chain(Value, array_like=True):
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
        return Ref("chain", self.seat, self.id, name)

    def link_ref(self, link: Link) -> Ref:
        name = f"hidden card {self.links.index(link) + 1}" if self.status == "hidden" else link.card
        return Ref("effect", self.seat, link.id, name)


class Turn(Value, array_like=True):
    """A point in the round at which somebody may be asked."""

    stage: Literal["prepare", "orders", "pair"]
    active: Seat
    asked: Seat
    window: bool = False
    """After the active player's turn: another's reaction, or the active player's reply."""

    @property
    def reaction(self) -> bool:
        return self.asked != self.active
