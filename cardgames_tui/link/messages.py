"""Everything that passes between a screen and a table. All of it is immutable data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.events import Event
from cardgames_tui.engine.moves import Move, Prompt
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.link.assist import Assist
from cardgames_tui.link.plan import Occasion, Player
from cardgames_tui.link.ratings import Stake


@dataclass(frozen=True, slots=True)
class Frame:
    """One step as some eyes saw it, and their view just after."""

    event: Event
    text: str
    view: Any


Step: TypeAlias = Mapping[Eyes, Frame]


@dataclass(frozen=True, slots=True)
class Ask:
    seat: Seat
    number: int
    """Counts this seat's prompts. An answer to an older one is dropped."""
    prompt: Prompt
    can_undo: bool
    assist: Assist = "guide"
    """The help that the prompt carries. Changing it does not change the number."""
    in_the_open: Prompt | None = None
    """For a shared screen: the part of a secret prompt that everybody may read."""


@dataclass(frozen=True, slots=True)
class Ending:
    outcome: Outcome
    chart: tuple[tuple[int, ...], ...]
    """Every seat's score at the start, and after each duel, round or turn."""
    seed: int
    wins: tuple[int, ...]
    """By seat, over this run of rematches."""
    match: int | None = None
    """Its number in the history, if it is there."""


@dataclass(frozen=True, slots=True)
class ClockReading:
    """A race's clock as the message left. The screen runs it on from there."""

    now: Millis
    paused: bool
    resumes_in: Millis
    """What is left of the countdown after a pause. The clock stands still until then."""
    held: str
    """Why the players cannot resume, if they cannot."""
    networked: bool
    """Keys reach this table over a network."""
    waiting_for: tuple[Seat, ...] = ()
    """Once one racer is ready to go on, those who are not."""


@dataclass(frozen=True, slots=True)
class Coaching:
    text: str
    step: int
    """From 1. It is one more than `steps` once the script is over."""
    steps: int
    plain: str = ""
    """The text for plain mode."""
    move: Move | None = None
    """The one that the coach wants."""


@dataclass(frozen=True, slots=True)
class Said:
    """A persona's table talk."""

    seat: Seat
    text: str


@dataclass(frozen=True, slots=True)
class Seated:
    """The first message of a match, and of each rematch. An Update follows at once."""

    game: str
    setup: Setup[Any, Any]
    players: tuple[Player, ...]
    seats: tuple[Seat, ...]
    logs: Mapping[Eyes, tuple[str, ...]]
    hints: bool = True
    guided: bool = False
    most_assist: Assist = "guide"
    practice_of: int | None = None
    """The reviewed match that this one goes on from. Practice is not saved."""
    occasion: Occasion | None = None
    """With one there is no rematch."""
    puzzle: int | None = None
    """Its number among the game's puzzles. A puzzle is not saved."""


@dataclass(frozen=True, slots=True)
class Update:
    """The steps since the last message, and where they left the match."""

    steps: tuple[Step, ...]
    views: Mapping[Eyes, Any]
    asks: tuple[Ask, ...]
    to_act: tuple[Seat, ...]
    ending: Ending | None
    saved: bool
    clock: ClockReading | None = None
    """Only during a race, which has no asks."""
    coaching: Coaching | None = None
    """What the coach of a guided game has to say now."""
    assists: Mapping[Seat, Assist] = field(default_factory=dict)
    """The help that each of this link's seats gets."""
    brief: tuple[str, ...] = ()
    """In a puzzle, what the hidden cards may be."""
    notes: tuple[str, ...] = ()
    """What the match is for, and at its end what came of it: a series' score, for one."""
    stakes: Mapping[Seat, Stake] = field(default_factory=dict)
    """In a rated game, those of this link's seats."""
    talk: tuple[Said, ...] = ()


@dataclass(frozen=True, slots=True)
class Refused:
    reason: str


@dataclass(frozen=True, slots=True)
class Hint:
    seat: Seat
    number: int
    move: Move | None
    reason: str = ""
    """A clause, such as "holds, and keeps 138 for the attack". With no move, the whole hint."""


Message: TypeAlias = Seated | Update | Refused | Hint


@dataclass(frozen=True, slots=True)
class Answer:
    seat: Seat
    number: int
    move: Move


@dataclass(frozen=True, slots=True)
class Undo:
    seat: Seat
    number: int


@dataclass(frozen=True, slots=True)
class WantHint:
    seat: Seat
    number: int


@dataclass(frozen=True, slots=True)
class WantAssist:
    seat: Seat
    assist: Assist


@dataclass(frozen=True, slots=True)
class Resign:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Rematch:
    pass


@dataclass(frozen=True, slots=True)
class Tap:
    """A key in a race. It answers no prompt and is never refused."""

    seat: Seat
    move: Move
    at: Millis
    """When the key was read, on any steady clock of the sender's."""

    def __post_init__(self) -> None:
        if abs(self.at) >= 2**53:
            raise ValueError("no clock reads that")


@dataclass(frozen=True, slots=True)
class Pause:
    """During a pause it takes back a Resume."""


@dataclass(frozen=True, slots=True)
class Resume:
    """The sender is ready. The race goes on when every racer is."""


Request: TypeAlias = Answer | Undo | WantHint | WantAssist | Resign | Rematch | Tap | Pause | Resume
