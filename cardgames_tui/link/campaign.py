"""Clan Wars as a screen sees it. All of its words are ready to show."""

from dataclasses import dataclass
from typing import Literal

from cardgames_tui.link.plan import Occasion

GAME = "kari-ta"
TITLE = "Clan Wars"
OCCASION = "campaign"

Sign = Literal["fight", "champion", "war", "chief", "spring", "trader", "elder", "event"]
Ending = Literal["won", "lost", "left"]


def run_of(occasion: Occasion) -> int:
    return int(occasion.key.partition("/")[0])


@dataclass(frozen=True, slots=True)
class NewRun:
    starter: str = ""
    rank: int = 1
    seed: int | None = None
    daily: bool = False
    """The day then decides all the rest."""


@dataclass(frozen=True, slots=True)
class Face:
    """A card."""

    name: str
    kind: str
    text: str
    picture: tuple[str, ...]
    small_picture: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    about: str
    refusal: str = ""
    card: Face | None = None


@dataclass(frozen=True, slots=True)
class Foe:
    name: str
    title: str
    portrait: tuple[str, ...]
    small_portrait: tuple[str, ...]
    intro: str
    habit: str
    kariqo: int
    twist: str


@dataclass(frozen=True, slots=True)
class Spot:
    """A place on the map."""

    sign: Sign
    title: str
    about: str
    region: str
    roads: tuple[int, ...]
    """To these spots of the next column."""
    foes: tuple[Foe, ...]


@dataclass(frozen=True, slots=True)
class Page:
    """What the player is asked now."""

    phase: Literal["road", "scene", "fight", "over"]
    title: str
    text: str
    choices: tuple[Choice, ...] = ()
    """On the road, one for each of the run's `roads`."""
    art: Face | None = None


@dataclass(frozen=True, slots=True)
class RunView:
    number: int
    step: int
    """Goes back with a choice, so that one made in a stale window is refused."""
    heading: str
    page: Page
    news: str
    map: tuple[tuple[Spot, ...], ...]
    path: tuple[int, ...]
    roads: tuple[int, ...]
    kariqo: int
    full_kariqo: int
    amber: int
    deck: tuple[Choice, ...]
    deck_size: int
    boons: tuple[Choice, ...]
    terms: str
    """What the rank changes."""
    story: tuple[tuple[str, str], ...]
    """So far, as headings and paragraphs."""
    ending: Ending | None
    fight_begun: bool = False

    @property
    def here(self) -> Spot:
        return self.map[len(self.path) - 1][self.path[-1]]


@dataclass(frozen=True, slots=True)
class PastRun:
    number: int
    about: str
    day: str
    """Empty unless it is a daily run."""
    ending: Ending | None


@dataclass(frozen=True, slots=True)
class DailyScore:
    place: int
    name: str
    points: int
    wins: int
    ending: Ending | None
    is_own: bool


@dataclass(frozen=True, slots=True)
class Outset:
    """A starting deck."""

    key: str
    clan: str
    choice: Choice
    cards: tuple[str, ...]
    best: int
    """The highest rank won with its clan, or 0."""


@dataclass(frozen=True, slots=True)
class Camp:
    """What there is to go on with, or to begin."""

    runs: tuple[PastRun, ...]
    """The one played last comes first."""
    outsets: tuple[Outset, ...]
    ranks: tuple[Choice, ...]
    day: str
    daily_deck: str
    scores: tuple[DailyScore, ...]
    """Of today's run, the best first."""

    @property
    def unfinished(self) -> list[PastRun]:
        return [run for run in self.runs if run.ending is None]

    def replaced_by(self, *, daily: bool) -> PastRun | None:
        """The run that beginning another would give up."""
        return next((run for run in self.unfinished if bool(run.day) == daily), None)

    @property
    def todays(self) -> PastRun | None:
        return next((run for run in self.runs if run.day == self.day), None)
