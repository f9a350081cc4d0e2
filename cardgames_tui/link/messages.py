"""Everything that passes between a screen and a table. All of it is immutable data."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.events import Event
from cardgames_tui.engine.moves import Move, Prompt
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.value import Value
from cardgames_tui.link.assist import Assist
from cardgames_tui.link.plan import Occasion, Player
from cardgames_tui.link.ratings import Stake


class Frame(Value):
    """One step as some eyes saw it, and their view just after."""

    event: Event
    text: str
    view: Any


Step: TypeAlias = Mapping[Eyes, Frame]


class Ask(Value):
    seat: Seat
    number: int
    """Counts this seat's prompts. An answer to an older one is dropped."""
    prompt: Prompt
    can_undo: bool
    assist: Assist = "guide"
    """The help that the prompt carries. Changing it does not change the number."""
    in_the_open: Prompt | None = None
    """For a shared screen: the part of a secret prompt that everybody may read."""


class Ending(Value):
    outcome: Outcome
    chart: tuple[tuple[int, ...], ...]
    """Every seat's score at the start, and after each duel, round or turn."""
    seed: int
    wins: tuple[int, ...]
    """By seat, over this run of rematches."""
    match: int | None = None
    """Its number in the history, if it is there."""


class ClockReading(Value):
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


class Coaching(Value):
    text: str
    step: int
    """From 1. It is one more than `steps` once the script is over."""
    steps: int
    plain: str = ""
    """The text for plain mode."""
    move: Move | None = None
    """The one that the coach wants."""


class Said(Value):
    """A persona's table talk."""

    seat: Seat
    text: str


class Seated(Value):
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


class Update(Value):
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
    assists: Mapping[Seat, Assist] = {}
    """The help that each of this link's seats gets."""
    brief: tuple[str, ...] = ()
    """In a puzzle, what the hidden cards may be."""
    notes: tuple[str, ...] = ()
    """What the match is for, and at its end what came of it: a series' score, for one."""
    stakes: Mapping[Seat, Stake] = {}
    """In a rated game, those of this link's seats."""
    talk: tuple[Said, ...] = ()


class Refused(Value):
    reason: str


class Hint(Value):
    seat: Seat
    number: int
    move: Move | None
    reason: str = ""
    """A clause, such as "holds, and keeps 138 for the attack". With no move, the whole hint."""


Message: TypeAlias = Seated | Update | Refused | Hint


class Answer(Value):
    seat: Seat
    number: int
    move: Move


class Undo(Value):
    seat: Seat
    number: int


class WantHint(Value):
    seat: Seat
    number: int


class WantAssist(Value):
    seat: Seat
    assist: Assist


class Resign(Value):
    seat: Seat


class Rematch(Value):
    pass


class Tap(Value):
    """A key in a race. It answers no prompt and is never refused."""

    seat: Seat
    move: Move
    at: Millis
    """When the key was read, on any steady clock of the sender's."""

    def __post_init__(self) -> None:
        if abs(self.at) >= 2**53:
            raise ValueError("no clock reads that")


class Pause(Value):
    """During a pause it takes back a Resume."""


class Resume(Value):
    """The sender is ready. The race goes on when every racer is."""


Request: TypeAlias = Answer | Undo | WantHint | WantAssist | Resign | Rematch | Tap | Pause | Resume
