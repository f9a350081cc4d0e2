"""What a hosted screen and the hub say to each other, besides the messages of a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from pydantic import JsonValue

from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.assist import Assist
from cardgames_tui.link.plan import Plan

LONGEST_CHAT = 200
KEY_CODE_MINUTES = 10
LONGEST_MESSAGE = 64_000
"""Bytes, to the hub."""

Stage: TypeAlias = Literal["waiting", "playing", "over"]
Presence: TypeAlias = Literal["open", "invited", "here", "away", "later", "out", "bot", "covered"]
"""A covered seat is a person's, played by a bot until they come back.

Somebody who is not here is `away` if the table needs them, and `out` if their game is done.
In a slow game they are expected `later`, until their time runs out.
"""
Need: TypeAlias = Literal["move", "invitation", "ready", "rematch", "result", ""]
"""What a table wants of somebody, the most pressing first."""


@dataclass(frozen=True, slots=True)
class SeatInfo:
    name: str
    presence: Presence
    owner: str = ""
    """The nickname of whoever holds it. People at one keyboard have one owner."""
    ready: bool = False
    """For the next deal: the first, or a rematch."""
    deck: str = ""
    """Before the deal, in a game with a deck for each seat."""


@dataclass(frozen=True, slots=True)
class TableInfo:
    id: int
    game: str
    stage: Stage
    seats: tuple[SeatInfo, ...]
    terms: str
    """The decks, house rules and timer, in words."""
    private: bool
    watchers: int
    turn_seconds: int = 0
    opener: str = ""
    """A nickname."""
    competition: int = 0
    """The number of the series or tournament that it is for."""


@dataclass(frozen=True, slots=True)
class MyTable:
    table: TableInfo
    need: Need
    seconds_left: float | None = field(compare=False)
    """For one's own decision, or else for the one that the table is waiting for."""
    due: float | None
    """The same, by the hub's clock. It changes only with the decision."""


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    at: str = ""
    """The game that they are at, if any."""


# From the hub.


@dataclass(frozen=True, slots=True)
class Welcome:
    """The first message, and sent again when a code changes who one is."""

    name: str
    guest_code: str
    """Empty for somebody known by a key or a Unix user."""
    settings: Mapping[str, JsonValue]


@dataclass(frozen=True, slots=True)
class Identity:
    """How the server knows this person. It follows each Welcome, and answers a KeyRequest."""

    keys: tuple[str, ...]
    """Fingerprints, or `unix:` and a user's number. There are none while a guest code serves."""
    connected_with: str
    """The key of this connection, if it has one. It is not among `keys` if a code was given."""
    key_code: str = ""
    """When asked for: it lets one other connection in, for KEY_CODE_MINUTES."""


@dataclass(frozen=True, slots=True)
class Namesake:
    """To a new account, when the name that it asked for is taken: perhaps by the same person."""

    name: str
    is_guest: bool
    has_seat: bool
    """Told only of a guest."""


@dataclass(frozen=True, slots=True)
class HostSays:
    text: str
    standing: bool = False
    """It is the message of the day, and replaces the last; if empty, with none."""


@dataclass(frozen=True, slots=True)
class DecksChanged:
    """The host has reloaded the server's decks."""


@dataclass(frozen=True, slots=True)
class Reply:
    """To the Call with this number."""

    number: int
    result: Any = None
    error: str = ""


@dataclass(frozen=True, slots=True)
class Lobby:
    """Sent only to those who are at no table."""

    people: tuple[Person, ...]
    tables: tuple[TableInfo, ...]
    sign_ups: int = 0
    """Tournaments that can be entered."""


@dataclass(frozen=True, slots=True)
class AtTable:
    table: TableInfo
    code: str
    """Empty for a spectator."""
    seconds_left: Mapping[Seat, float]
    """On the turn timer."""
    passing: bool | None = None
    """Whether one's reaction windows are passed ahead of time. None where they cannot be."""
    rated: str = ""
    """Before the deal, whether the game would be rated as things stand."""


@dataclass(frozen=True, slots=True)
class Agenda:
    """Every table at which one has a seat, but the one that one is at. Sent when it changes."""

    tables: tuple[MyTable, ...]


@dataclass(frozen=True, slots=True)
class ChatLine:
    name: str
    text: str
    aside: bool = False
    """Said by a spectator during a game, and kept from its players."""


@dataclass(frozen=True, slots=True)
class Chat:
    lines: tuple[ChatLine, ...]
    fresh: bool
    """False for the history of a place that one has just entered."""


@dataclass(frozen=True, slots=True)
class Notice:
    text: str


@dataclass(frozen=True, slots=True)
class Farewell:
    """The last message."""

    text: str


@dataclass(frozen=True, slots=True)
class Ping:
    """To a racer, whose Pong should come by way of their terminal."""


HostEvent: TypeAlias = Identity | Namesake | HostSays | DecksChanged
LobbyEvent: TypeAlias = (
    Welcome | HostEvent | Lobby | AtTable | Agenda | Chat | Notice | Farewell | Ping
)


# To the hub.


@dataclass(frozen=True, slots=True)
class Hello:
    """The first message. It suggests a nickname; the connection says who one is."""

    version: str
    name: str


@dataclass(frozen=True, slots=True)
class OpenTable:
    plan: Plan
    """Its decks are keys from the guest's library, and it has no seed."""
    open_seats: tuple[Seat, ...] = ()
    """Left for others. Every other person in the plan plays on this connection."""
    private: bool = False
    turn_seconds: int = 0
    hints: bool = True
    most_assist: Assist = "guide"
    fair: bool = True
    """No custom deck may be played."""
    best_of: int = 1


@dataclass(frozen=True, slots=True)
class QuickGame:
    """With anybody who is waiting, or else soon with a bot."""


@dataclass(frozen=True, slots=True)
class Enter:
    """Go to one's own seat, else to an open one, else watch."""

    table: int
    only_watch: bool = False
    ready: bool = True
    """Taking an open seat, or one's seat in a competition, says ready too."""


@dataclass(frozen=True, slots=True)
class GoOn:
    """Go to the table of an unfinished game in one's history."""

    match: int


@dataclass(frozen=True, slots=True)
class UseCode:
    """A table's code, or a guest's."""

    code: str
    ready: bool = True


@dataclass(frozen=True, slots=True)
class AddKey:
    """The key of this connection, to the account that a code let it into."""


@dataclass(frozen=True, slots=True)
class RemoveKey:
    key: str


@dataclass(frozen=True, slots=True)
class WantKeyCode:
    pass


KeyRequest: TypeAlias = AddKey | RemoveKey | WantKeyCode


@dataclass(frozen=True, slots=True)
class Leave:
    keep_seat: bool = False
    """Even at a live table that has not begun."""


@dataclass(frozen=True, slots=True)
class Ready:
    ready: bool
    terms: str
    """As they were seen."""


@dataclass(frozen=True, slots=True)
class ChooseDeck:
    seat: Seat
    key: str
    """From one's library."""


@dataclass(frozen=True, slots=True)
class Invite:
    name: str


@dataclass(frozen=True, slots=True)
class FreeSeat:
    """Before the deal: one's own, or, for the opener, that of somebody absent and not ready."""

    table: int
    seat: Seat


@dataclass(frozen=True, slots=True)
class PassAhead:
    passing: bool


@dataclass(frozen=True, slots=True)
class FillWithBots:
    pass


@dataclass(frozen=True, slots=True)
class HandToBot:
    """As soon as its owner's time or grace has run out."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Say:
    text: str


@dataclass(frozen=True, slots=True)
class Call:
    """One of the methods of the guest's library."""

    method: str
    arguments: list[JsonValue]
    number: int = 0
    """With 0 nobody waits for a Reply, and a refusal comes as a Notice."""


@dataclass(frozen=True, slots=True)
class OwnTable:
    """Sit down at the table that the last Call made, or get up and close it."""

    sit: bool


@dataclass(frozen=True, slots=True)
class Quit:
    """Tells a goodbye from a crash."""


@dataclass(frozen=True, slots=True)
class Pong:
    pass


LobbyRequest: TypeAlias = (
    Hello
    | Pong
    | OpenTable
    | Enter
    | GoOn
    | UseCode
    | KeyRequest
    | QuickGame
    | Leave
    | Ready
    | ChooseDeck
    | Invite
    | FreeSeat
    | PassAhead
    | FillWithBots
    | HandToBot
    | Say
    | Call
    | OwnTable
    | Quit
)
