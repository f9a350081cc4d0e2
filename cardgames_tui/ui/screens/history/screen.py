"""The list of games. It reads only the rows on show, so its length costs nothing."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import counted
from cardgames_tui.games import GAMES
from cardgames_tui.link.history import PastGame
from cardgames_tui.link.library import Library
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.dialog import Dialog, Option, list_row
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, keys_line
from cardgames_tui.ui.canvas.parts.pager import Pager
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.menu_art import short_title
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.screens.history.records import record_lines

WIDEST = 116
HEADINGS = ("No.", "When", "Game", "Players", "Result")
FILTERS = (None, *GAMES)
BATCH = 200
"""Rows read at a time: a few screens' worth."""


class HistoryScreen(CanvasPage):
    def __init__(self, library: Library, game: str | None = None, cursor: int = 0) -> None:
        super().__init__()
        self._library, self._game, self._cursor = library, game, cursor
        self._count = self._top = self._first = 0
        self._page = 1
        self._batch: Sequence[PastGame] = ()
        self._remark: Span = ("", "")
        self._try(self._recount)

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except CardGamesError as error:
            self._remark = (str(error), "bad")

    def _recount(self) -> None:
        self._batch, self._count = (), self._library.count(self._game)
        self._move(0)

    def _games(self, first: int, most: int) -> Sequence[PastGame]:
        end = min(first + most, self._count)
        if first < end and not self._first <= first < end <= self._first + len(self._batch):
            self._first, self._batch = max(0, first - BATCH // 3), ()
            self._try(self._read_batch)
        return self._batch[first - self._first : end - self._first]

    def _read_batch(self) -> None:
        self._batch = self._library.latest(self._game, self._first, BATCH)

    def commands(self) -> list[Command]:
        jumps = {"pageup": -self._page, "pagedown": self._page}
        jumps |= {"home": -self._count, "end": self._count}
        return [
            *arrows(self._move, vertical=True),
            *(Command(key, partial(self._move, rows)) for key, rows in jumps.items()),
            *(command for game in self._games(self._cursor, 1) for command in self._for(game)),
            *arrows(self._turn_filter, "game"),
            Command("r", partial(self._try, self._show_records), "records"),
            Command("escape", self.shell.open_menu, "back"),
        ]

    def _for(self, game: PastGame) -> list[Command]:
        def command(key: str, action: Callable[[PastGame], None], label: str) -> Command:
            return Command(key, partial(self._try, partial(action, game)), label)

        watching = [command("v", self._watch, "" if game.finished else "watch")]
        return [
            command("enter", self._open, "replay" if game.finished else "go on"),
            *watching,
            command("e", self._export, "export"),
            command("d", self._confirm, "delete"),
        ]

    def swallows_input(self) -> bool:
        self._remark = ("", "")
        return False

    def _move(self, rows: int) -> None:
        self._cursor = max(0, min(self._count - 1, self._cursor + rows))

    def _turn_filter(self, step: int) -> None:
        self._game, self._cursor = FILTERS[(FILTERS.index(self._game) + step) % len(FILTERS)], 0
        self._try(self._recount)

    def _click(self, at: int, game: PastGame) -> None:
        if at == self._cursor:
            self._try(partial(self._open, game))
        self._cursor = at

    def _open(self, game: PastGame) -> None:
        if game.finished:
            self._watch(game)
        else:
            self.shell.open_game(self.shell.library.resume(game.id))

    def _watch(self, game: PastGame) -> None:
        from cardgames_tui.ui.screens.history.replay_screen import ReplayScreen

        shell, again = self.shell, partial(HistoryScreen, self._library, self._game, self._cursor)
        shell.turn_to(ReplayScreen(self._library.replay(game.id), lambda: shell.turn_to(again())))

    def _export(self, game: PastGame) -> None:
        path = self._library.export(game.id)
        self._remark = (f"Wrote {path} in this folder. `cardgames replay` opens it.", "good")

    def _confirm(self, game: PastGame) -> None:
        def delete() -> None:
            self.close_overlay()
            self._try(partial(self._library.delete, game.id))
            self._try(self._recount)

        options = [Option("No, keep it", self.close_overlay), Option("Yes, delete it", delete)]
        text = f"{game.title}: {game.summary}. It also leaves the records, and cannot come back."
        self.show_overlay(Dialog(f"Delete game {game.id}?", options, self.close_overlay, text))

    def _show_records(self) -> None:
        lines = partial(record_lines, self._library.standings(self._game))
        self.show_overlay(Pager(f"Records · {self._subject}", lines, self.close_overlay))

    @property
    def _subject(self) -> str:
        return GAMES[self._game].title if self._game else "all games"

    def paint(self, area: Area) -> None:
        body, keys = sheet(area, f"History · {self._subject}", WIDEST)
        self._paint_filters(body.row(1))
        rows = body.part(0, 4, None, body.height - 6)
        self._page = rows.height
        self._top = max(self._cursor - rows.height + 1, min(self._top, self._cursor))
        self._top = max(0, min(self._top, self._count - rows.height))
        games = self._games(self._top, rows.height)
        for y, game in enumerate(games):
            self._paint_game(rows.row(y), self._top + y, game)
        if games:
            _columns(body.row(3), [(heading, "bold teal") for heading in HEADINGS])
            body.right(
                body.height - 1, f"{self._cursor + 1} of {counted(self._count, 'game')}", "dim"
            )
        else:
            body.centred(body.height // 2 - 1, "No games yet.", "bold")
            body.centred(body.height // 2, "Each one that you play is kept here to relive.", "dim")
        body.part(0, 0, body.width - 22).paragraph(body.height - 2, *self._remark)
        keys_line(keys, self.commands())

    def _paint_filters(self, row: Area) -> None:
        x = 2
        for at, game in enumerate(FILTERS):
            title = short_title(GAMES[game]) if game else "All games"
            end = row.text(
                x, 0, f" {title} ", "bold base on accent" if game == self._game else "dim"
            )
            step = at - FILTERS.index(self._game)
            row.part(x, 0, end - x).on_click(partial(self._turn_filter, step))
            x = end + 1

    def _paint_game(self, row: Area, at: int, game: PastGame) -> None:
        focused = at == self._cursor
        list_row(row, "", focused=focused)
        when = game.when if row.width > 100 else game.when[:10]
        info = GAMES.get(game.game)
        title = short_title(info) if info and row.width <= 100 else game.title
        texts = (str(game.id), when, title, game.summary, game.result)
        hue = menu_art_for(info).hue if info else ""
        styles = ("dim", "dim", hue, "", "" if game.finished else "accent")
        _columns(row, list(zip(texts, ["bold accent"] * 5 if focused else styles, strict=True)))
        row.on_click(partial(self._click, at, game))


def _columns(row: Area, texts: Sequence[Span]) -> None:
    roomy = row.width > 100
    widths = [7, 19, 22, 0, 22] if roomy else [6, 12, 16, 0, 13]
    widths[3] = row.width - sum(widths) - 3
    x = 3
    for text, width in zip(texts, widths, strict=True):
        row.part(x, 0, width - 1).text(0, 0, [text])
        x += width
