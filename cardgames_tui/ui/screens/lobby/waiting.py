"""A table that is waiting for its players."""

from functools import partial

from cardgames_tui.engine.text import counted
from cardgames_tui.games import GAMES
from cardgames_tui.link.lobby import AtTable
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.screens.lobby.hosted_page import HostedPage
from cardgames_tui.ui.table_words import names

SEATS_WIDTH = 32


class WaitingScreen(HostedPage):
    def __init__(self, at: AtTable) -> None:
        super().__init__()
        self.at, self.menu_art = at, menu_art_for(GAMES[at.table.game])

    def commands(self) -> list[Command]:
        bots = Command("b", self.host.client.fill_with_bots, "start with bots")
        return [
            *([bots] if self.at.code else []),
            *self.talk_commands(),
            Command("?", partial(self.show_rules, GAMES[self.at.table.game]), "rules"),
            Command("escape", self.host.open_menu, "leave"),
        ]

    def paint(self, area: Area) -> None:
        table, info = self.at.table, GAMES[self.at.table.game]
        body = self.paint_around(area, f"{info.title} · table {table.id}", table.terms)
        self._paint_seats(box(body.part(0, 0, SEATS_WIDTH), title=[(" Seats ", "dim")]).inset(1))
        side = body.part(SEATS_WIDTH, 0)
        inside = box(side, title=[(f" {info.title} ", "bold accent")]).inset(1)
        menu_art_for(info).paint(inside.part(0, 0, None, inside.height - 3))
        inside.paragraph(inside.height - 3, info.tagline, centred=True)

    def _paint_seats(self, area: Area) -> None:
        table = self.at.table
        for at, seat in enumerate(table.seats):
            name = (seat.name, f"bold {SEAT_HUES[at]}") if seat.name else ("open", "dim")
            note = f" ({seat.presence})" * (seat.presence == "away")
            area.text(0, at + 1, [(f"{at + 1}  ", "dim"), name, (note, "dim")])
        waiting = counted(len(names(table, "open")), "more player")
        y = area.paragraph(len(table.seats) + 2, f"Waiting for {waiting}…", "accent")
        if self.at.code:
            area.text(0, y + 1, ["Table code  ", (self.at.code, "bold accent")])
            how = "Friends press c in the lobby and type it."
            area.paragraph(y + 2, how if table.private else "It is also in the lobby.", "dim")
