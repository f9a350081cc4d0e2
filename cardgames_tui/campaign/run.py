"""Where a run stands. It is immutable, and means nothing without its book."""

from dataclasses import dataclass
from typing import Literal

from cardgames_tui.campaign.book import Scene, Task
from cardgames_tui.campaign.route import Place, Route
from cardgames_tui.link.campaign import Ending


@dataclass(frozen=True, slots=True)
class Deed:
    stage: int
    told: str
    gained: str = ""
    """The card or boon that it names."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    format: Literal[1] = 1
    seed: int
    """Of the map and of all that is offered."""
    deals: int
    """The seed of the fights."""
    starter: str
    rank: int
    """From 1."""
    route: Route
    kariqo: int
    full_kariqo: int
    amber: int
    deck: dict[str, int]
    trained: tuple[str, ...] = ()
    boons: tuple[str, ...] = ()
    path: tuple[int, ...] = ()
    """The place taken in each stage so far."""
    must_fight: bool = False
    scenes: tuple[Scene, ...] = ()
    """Those still to be settled here, with their offers drawn."""
    task: Task | None = None
    """A card of the deck must be picked for this first."""
    deeds: tuple[Deed, ...] = ()
    news: str = ""
    """What came of the last step."""
    wins: int = 0
    points: int = 0
    step: int = 0
    ending: Ending | None = None

    @property
    def stage(self) -> int:
        return len(self.path) - 1

    @property
    def place(self) -> Place:
        return self.route[self.stage][self.path[-1]]

    @property
    def roads(self) -> tuple[int, ...]:
        return self.place.roads if self.path else tuple(range(len(self.route[0])))
