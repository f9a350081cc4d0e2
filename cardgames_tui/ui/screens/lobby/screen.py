"""The lobby: tables, people and chat."""

from functools import partial

from cardgames_tui.engine.text import counted
from cardgames_tui.games import GAMES
from cardgames_tui.link.lobby import TableInfo
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.dialog import list_row
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows
from cardgames_tui.ui.canvas.parts.scrolling import first_shown
from cardgames_tui.ui.canvas.parts.text_box import TextBox
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.look.palette import LOGO_HUES
from cardgames_tui.ui.menu_art import SMALLEST_MENU_ART, short_title
from cardgames_tui.ui.screens.lobby.game_picker import GamePicker
from cardgames_tui.ui.screens.lobby.hosted_page import HostedPage
from cardgames_tui.ui.screens.lobby.talk import hue_of
from cardgames_tui.ui.table_words import is_mine, names, standing

GAME_WIDTH, STANDING_WIDTH = 24, 13
LONGEST_CODE = 30


class LobbyScreen(HostedPage):
    def __init__(self) -> None:
        super().__init__()
        self._chosen: int | None = None
        """A table's id, so that the cursor stays on it while others come and go."""

    @property
    def _rows(self) -> list[TableInfo | None]:
        """None is New table. Then one's own tables, then those with a free seat."""

        def rank(table: TableInfo) -> tuple[bool, ...]:
            mine = is_mine(table, self.host.client.name)
            return not mine, not names(table, "here"), not names(table, "open")

        return [None, *sorted(self.host.client.lobby.tables, key=rank)]

    @property
    def _table(self) -> TableInfo | None:
        return next(
            (table for table in self.host.client.lobby.tables if table.id == self._chosen), None
        )

    def commands(self) -> list[Command]:
        table, me = self._table, self.host.client.name
        verb, watch = "new table", []
        if table is not None:
            verb = "go back" if is_mine(table, me) else "join" if names(table, "open") else "watch"
            only_watch = partial(self.host.client.enter, table.id, only_watch=True)
            watch = [Command("w", only_watch, "watch" * (verb == "join"))]
        return [
            *arrows(self._move, "choose", vertical=True),
            Command("enter", partial(self._open, table), verb),
            *watch,
            Command("n", partial(self._open, None), "new" * (table is not None)),
            Command("c", self._ask_for_code, "code"),
            *self.talk_commands(),
            Command("s", self.show_settings, "settings"),
            Command("q", self.app.exit, "quit"),
        ]

    def paint(self, area: Area) -> None:
        table = self._table
        remark = "Play against friends, bots, or people at your own keyboard."
        if table is not None:
            watchers = f" · {counted(table.watchers, 'spectator')}" * bool(table.watchers)
            remark = f"{'Private · ' * table.private}{table.terms}{watchers}"
        body = self.paint_around(area, "Card games · lobby", remark)
        side = max(20, body.width // 4)
        self._paint_tables(body.part(0, 0, body.width - side))
        self._paint_people(body.part(body.width - side, 0))

    def _paint_tables(self, area: Area) -> None:
        rows, chosen = self._rows, self._table
        room = area.height - 2
        top = first_shown(len(rows), room, rows.index(chosen))
        more = len(rows) - top - room
        footer = [(f" ↓ {more} more ", "dim")] * (more > 0)
        inside = box(area, title=[(" Tables ", "dim")], footer=footer)
        for y, table in enumerate(rows[top : top + room]):
            self._paint_table(inside.row(y), table, focused=table is chosen)
        if len(rows) == 1:
            hint = "Nobody has opened a table yet. Open one, and it shows here for the others."
            inside.inset(3).paragraph(2, hint, "dim")
        spare = inside.part(0, max(4, len(rows) + 1)).inset(1)
        if spare.height >= SMALLEST_MENU_ART[1] and chosen is not None:
            menu_art_for(GAMES[chosen.game]).paint(spare)
        elif spare.height >= SMALLEST_MENU_ART[1]:
            big_text(spare, "CARD GAMES", LOGO_HUES)

    def _paint_table(self, row: Area, table: TableInfo | None, *, focused: bool) -> None:
        row.on_click(partial(self._open, table))
        if table is None:
            list_row(row, "+ New table", focused=focused, style="good")
            return
        list_row(row, GAMES[table.game].title, focused=focused)
        seated = ", ".join(seat.name for seat in table.seats if seat.name)
        row.part(GAME_WIDTH, 0, row.width - GAME_WIDTH - STANDING_WIDTH - 1).text(0, 0, seated)
        row.inset(1).right(0, [standing(table, self.host.client.name)])

    def _paint_people(self, area: Area) -> None:
        people = self.host.client.lobby.people
        more = len(people) - area.height + 2
        footer = [(f" and {more} more ", "dim")] * (more > 0)
        inside = box(area, title=[(f" Here: {len(people)} ", "dim")], footer=footer).inset(1)
        for y, person in enumerate(people[: inside.height]):
            at = f" {short_title(GAMES[person.at])}" if person.at in GAMES else ""
            inside.text(0, y, [(person.name, hue_of(person.name)), (at, "dim")])

    def _move(self, step: int) -> None:
        rows = self._rows
        table = rows[(rows.index(self._table) + step) % len(rows)]
        self._chosen = table.id if table else None

    def _open(self, table: TableInfo | None) -> None:
        if table is None:
            self.host.turn_to(GamePicker())
        else:
            self.host.client.enter(table.id)

    def _ask_for_code(self) -> None:
        use = self.host.client.use_code
        about = "Type the code of a friend's table, or an earlier guest code to get its seat back."
        self.show_overlay(
            TextBox("Code", use, self.close_overlay, longest=LONGEST_CODE, about=about)
        )
