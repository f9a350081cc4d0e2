"""The set-up form of a hosted table: seats may be left open, and the table has terms."""

from typing import TYPE_CHECKING, Any

from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.games import GameInfo
from cardgames_tui.link.lobby import OpenTable
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.link.remote_library import RemoteLibrary
from cardgames_tui.ui.screens.setup.fields import Field, SeatField
from cardgames_tui.ui.screens.setup.form import SetupForm
from cardgames_tui.ui.screens.setup.screen import SetupScreen

if TYPE_CHECKING:
    from cardgames_tui.ui.screens.lobby.app import HostedApp

OPEN = "(open)"
"""Beside the bots' levels as a seat's value."""
TURN_SECONDS = (0, 30, 60, 120, 300)


class HostedSeat(SeatField):
    def shown(self) -> str:
        return {OPEN: "Open to a friend", None: "At this keyboard"}.get(
            self.value
        ) or super().shown()

    def help(self) -> str:
        if self.value == OPEN:
            return "Somebody else on the server takes this seat. ←→ gives it to a bot instead."
        return super().help()

    def player(self) -> Player:
        return Player("") if self.value == OPEN else super().player()


class PrivacyField(Field[bool]):
    def shown(self) -> str:
        return "By code only" if self.value else "Anybody"


class TimerField(Field[int]):
    def shown(self) -> str:
        return f"{self.value} seconds" if self.value else "Off"


class HintsField(Field[bool]):
    def shown(self) -> str:
        return "Allowed" if self.value else "Off"


class TableForm(SetupForm):
    """The first seat is always the visitor's own."""

    def __init__(self, info: GameInfo, library: RemoteLibrary) -> None:
        last = _last_table(info, library)
        super().__init__(info, last.plan, library.decks(info.id))
        for at, seat in enumerate(self._seats):
            was_open = at in last.open_seats or at >= len(last.plan.players)
            value = OPEN if was_open or seat.value not in seat.values else seat.value
            values = (OPEN, *seat.values[1:], None)
            self._seats[at] = HostedSeat(seat.label, values, value, name=seat.name)
        self._seats[0].value = None
        self._me = Field("Seat 1", (library.name,), library.name, "This seat is yours.")
        self._private = PrivacyField(
            "Who may come",
            (False, True),
            last.private,
            "A table by code is not shown in the lobby.",
        )
        about = "When a decision takes longer than this, the usual choice is played."
        self._timer = TimerField("Turn timer", TURN_SECONDS, last.turn_seconds, about)
        about = "Whether a player may ask the strongest bot what it would do."
        self._hints = HintsField("Hints", (True, False), last.hints, about)

    def sections(self) -> dict[str, list[Field[Any]]]:
        who, *rest = super().sections().items()
        seats = [self._me if field is self._seats[0] else field for field in who[1]]
        return {who[0]: seats, "Table": [self._private, self._timer, self._hints], **dict(rest)}

    def wish(self) -> OpenTable:
        plan = self.plan()
        seats = enumerate(self._seats[: len(plan.players)])
        open_seats = tuple(at for at, seat in seats if seat.value == OPEN)
        return OpenTable(
            plan, open_seats, self._private.value, self._timer.value, self._hints.value
        )


class NewTableScreen(SetupScreen):
    def __init__(self, info: GameInfo, host: "HostedApp") -> None:
        super().__init__(info, host.client.library)
        self._host = host
        self._form = self._table_form = TableForm(info, host.client.library)
        self._cursor = 1 if len(info.players) == 1 else 0

    def refused(self, reason: str) -> None:
        self._error = reason

    def _start(self) -> None:
        wish = self._table_form.wish()
        self._host.client.library.remember(f"table.{wish.plan.game}", encode(wish))
        self._host.client.open_table(wish)


def _last_table(info: GameInfo, library: RemoteLibrary) -> OpenTable:
    try:
        last = decode(OpenTable, library.setting(f"table.{info.id}"))
        if len(last.plan.players) in info.players:
            return last
    except ValueError:
        pass
    fewest = info.players[0]
    return OpenTable(Plan(info.id, (Player(""),) * fewest), tuple(range(1, fewest)))
