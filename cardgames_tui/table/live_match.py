"""One match at a table: its referee, its players, its frames and its place in the store."""

from collections import Counter
from collections.abc import Mapping
from typing import Protocol

from msgspec import Struct, field

from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.plan import Occasion, Player
from cardgames_tui.link.ratings import Advice, Stake
from cardgames_tui.table.recorder import Recorder
from cardgames_tui.table.referee import Referee

Accounts = tuple[str | None, ...]


class Slot(Protocol):
    """All that a table knows of the store: the sole right to write one match."""

    @property
    def match(self) -> int | None:
        """Its number in the history, once it has been saved."""

    def save(self, match: "LiveMatch") -> bool:
        """Write whatever the store lacks. After a failure, play goes on."""

    def release(self) -> None: ...


class Unsaved:
    """For a match that belongs in nobody's history."""

    match = None

    def save(self, match: "LiveMatch") -> bool:
        return True

    def release(self) -> None:
        pass


class LiveMatch(Struct):
    referee: Referee
    players: tuple[Player, ...]
    recorder: Recorder
    slot: Slot
    accounts: Accounts = ()
    """By seat, the id of whoever sits there. It is for the store, and is in no message."""
    resumed: bool = False
    saved: bool = True
    finished: bool = False
    """Its end has been reported."""
    occasion: Occasion | None = None
    notes: tuple[str, ...] = ()
    """For everybody at the table. The slot sets them as it saves."""
    stakes: Mapping[Seat, Stake] = field(default_factory=dict)
    """Of the people in a rated game. The slot sets these too, from what follows."""
    advised: dict[Seat, Advice] = field(default_factory=dict)
    time_outs: Counter[Seat] = field(default_factory=Counter)

    @classmethod
    def deal(
        cls,
        referee: Referee,
        players: tuple[Player, ...],
        slot: Slot,
        accounts: Accounts = (),
        *,
        timed: bool = True,
        occasion: Occasion | None = None,
    ) -> "LiveMatch":
        """Nothing is stored until a table publishes it."""
        match = cls(referee, players, Recorder(referee), slot, accounts, occasion=occasion)
        referee.start(timed=timed)
        return match

    def save(self) -> None:
        self.saved = self.slot.save(self)
