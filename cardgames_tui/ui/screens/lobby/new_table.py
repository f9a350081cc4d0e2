"""The set-up form of a hosted table: seats may be left open, and the table has terms."""

from collections.abc import Sequence
from contextlib import suppress

from textual.widget import Widget

from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.games import GameInfo
from cardgames_tui.link.assist import ASSISTS
from cardgames_tui.link.hosted import pace
from cardgames_tui.link.hosted.lobby import OpenTable
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.link.library import Library
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.link.ratings import Reason
from cardgames_tui.ui.screens.setup.rows import PERSON, SeatKind, SeatRow
from cardgames_tui.ui.screens.setup.screen import ABOUT_A_PERSON, SetupScreen
from cardgames_tui.ui.widgets.stepper import Stepper

OPEN, MINE = "(open)", "(mine)"
ABOUT_OPEN = "Somebody else on the server takes this seat. ←→ gives it to a bot instead."
ABOUT_LIVE = "For each decision; then the usual choice is played. Everybody stays at the table."
ABOUT_SLOW = "For each decision. Players come and go, and are told when it is their move."


class NewTableScreen(SetupScreen):
    def __init__(self, info: GameInfo, client: LobbyClient, deck: str = "") -> None:
        self._client, self._table = client, _last_table(info, client.library)
        super().__init__(info, self._table.plan, deck)
        self._private = Stepper(
            "Who may come",
            (False, True),
            self._table.private,
            "A table by code is not shown in the lobby.",
            lambda private: "By code only" if private else "Anybody",
        )
        self._timer = Stepper(
            "Time limit",
            [limit for limit in pace.USUAL_LIMITS if not (info.race and pace.is_slow(limit))],
            self._table.turn_seconds,
            lambda limit: ABOUT_SLOW if pace.is_slow(limit) else ABOUT_LIVE,
            pace.pace,
        )
        self._fair = Stepper(
            "Decks allowed",
            (True, False),
            self._table.fair,
            "A custom deck has cards of its own, or is over its budget. Everybody is told of one.",
            lambda fair: "Fair only" if fair else "Any, even custom",
        )
        self._hints = Stepper(
            "Hints",
            (True, False),
            self._table.hints,
            "Whether a player may ask the strongest bot what it would do.",
            lambda hints: "Allowed" if hints else "Off",
        )
        self._most_assist = Stepper(
            "Most help allowed",
            list(ASSISTS),
            self._table.most_assist,
            "Each player chooses their own help, up to this.",
        )

    def sections(self) -> dict[str, Sequence[Widget]]:
        who, *rest = super().sections().items()
        terms: list[Widget] = [self._private, self._timer, self._hints, self._most_assist]
        sections = dict([who, ("Table", terms), *rest])
        return sections | {"Cards": [*sections["Cards"], self._fair]}

    def has_deck_row(self, seat: int) -> bool:
        """Whoever takes an open seat chooses its deck."""
        return self.seats[seat].kind.value != OPEN

    def seat_row(self, seat: int, player: Player) -> SeatRow:
        if seat == 0:
            row = SeatRow(seat, {MINE: SeatKind(self._client.library.name, "")}, MINE, "")
            row.kind.can_focus = False
            return row
        kinds = {
            OPEN: SeatKind("Open to a friend", ABOUT_OPEN),
            **self.bots(),
            PERSON: SeatKind("At this keyboard", ABOUT_A_PERSON),
        }
        kind = player.bot or PERSON
        was_open = seat in self._table.open_seats or seat >= len(self._table.plan.players)
        return SeatRow(seat, kinds, OPEN if was_open or kind not in kinds else kind, player.name)

    def is_here(self, seat: SeatRow) -> bool:
        return seat.kind.value in (MINE, PERSON)

    def against_rating(self) -> dict[Reason, object]:
        facts = super().against_rating()
        return facts | {
            "keyboard": any(seat.display and seat.kind.value == PERSON for seat in self.seats),
            "guide": facts["guide"] and self._most_assist.value == "guide",
        }

    def action_start(self) -> None:
        plan = self.plan()
        open_seats = (at for at in range(len(plan.players)) if self.seats[at].kind.value == OPEN)
        table = OpenTable(
            plan,
            tuple(open_seats),
            self._private.value,
            self._timer.value,
            self._hints.value,
            self._most_assist.value,
            self._fair.value,
            self.best_of.value,
        )
        self._client.library.remember(f"table.{plan.game}", encode(table))
        self.remember_assists()
        self._client.open_table(table)


def _last_table(info: GameInfo, library: Library) -> OpenTable:
    with suppress(ValueError):
        last = decode(OpenTable, library.setting(f"table.{info.id}"))
        if len(last.plan.players) in info.players:
            return last
    fewest = info.players[0]
    return OpenTable(Plan(info.id, (Player(""),) * fewest), tuple(range(1, fewest)))
