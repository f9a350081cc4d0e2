"""The list of games. It reads only the pages on show, so its length costs nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import counted
from cardgames_tui.games import GAMES
from cardgames_tui.link.history import PastGame
from cardgames_tui.link.library import Library
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.menu_art import short_title
from cardgames_tui.ui.screens.history.filters import filter_cells
from cardgames_tui.ui.screens.history.records import RecordsScreen
from cardgames_tui.ui.widgets.columns import POINTER, Cell, ColumnList, Columns, step_at
from cardgames_tui.ui.widgets.dialogs import question
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.text import Label
from cardgames_tui.ui.words.history_words import briefer_results, briefer_summaries

HEADINGS = ("No.", "When", "Game", "Players", "Result")
FILTERS = (None, *GAMES)
PAGE = 200
NO_GAMES = [("No games yet.\n", "bold"), ("Each one that you play is kept here to relive.", "dim")]
NONE_LISTED = [
    ("No games yet.\n", "bold"),
    ("Those of listed tables come here as they end.", "dim"),
]


class GameList(ColumnList[int]):
    """Its rows are places in the history. It grows by a page as its end comes into sight."""

    count = 0

    def begin(self, count: int, cursor: int) -> None:
        self.count = count
        self.show(range(min(count, cursor + PAGE)), cursor)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if self.rows and new_value + 2 * self.size.height > len(self.rows) < self.count:
            self.extend(range(len(self.rows), min(self.count, len(self.rows) + PAGE)))

    def action_last(self) -> None:
        self.extend(range(len(self.rows), self.count))
        super().action_last()

    def action_cursor_up(self) -> None:
        self.highlighted = (self.highlighted or 0) - 1

    def action_cursor_down(self) -> None:
        self.highlighted = (self.highlighted or 0) + 1


class HistoryScreen(Page):
    CSS_PATH = "history.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("v", "watch", "watch"),
        Binding("y", "review", "review"),
        Binding("e", "export", "export"),
        Binding("d", "delete", "delete"),
        Binding("left", "filter(-1)", show=False),
        Binding("right", "filter(1)", "game", key_display="←→", priority=True),
        Binding("a", "whose", "public"),
        Binding("r", "records", "records"),
        Binding("t", "ratings", "ratings"),
        Binding("escape", "app.menu", "back"),
    ]

    def __init__(
        self, library: Library, game: str | None = None, cursor: int = 0, everybodys: bool = False
    ) -> None:
        super().__init__("History")
        self._everybodys = everybodys
        self._library, self._filter, self._first_cursor = library, game, cursor
        self._pages: dict[int, Sequence[PastGame]] = {}
        self._list = GameList(self._cells)
        self._filters = Static(Columns(lambda: filter_cells(FILTERS, self._filter)), id="filters")
        self._headings = Static(Columns(self._heading_cells), id="headings")
        self._empty = Label(NO_GAMES, id="empty")
        self._in_full = Label(id="in-full")
        self._remark, self._place = Label(id="remark"), Label(id="place")

    def compose_body(self) -> ComposeResult:
        with self._refusals():
            self._remark.show(self._library.quotas().get("games", ""), "dim")
        self._reload(self._first_cursor)
        yield from (self._filters, self._headings, self._list, self._empty, self._in_full)
        yield Horizontal(self._remark, self._place, id="foot")

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except CardGamesError as error:
            self._remark.show(str(error), "bad")

    def _reload(self, cursor: int) -> None:
        self._pages, count = {}, 0
        with self._refusals():
            count = self._library.count(self._filter, self._everybodys)
        self._list.begin(count, cursor)
        self._list.display = self._headings.display = bool(count)
        self._empty.display = not count
        self._empty.show(NONE_LISTED if self._everybodys else NO_GAMES)
        whose = "Everybody's finished games" if self._everybodys else "History"
        self.heading.show(f"{whose} · {self._subject}")
        self._filters.refresh()
        self.on_option_list_option_highlighted()

    def _game_at(self, place: int) -> PastGame | None:
        """None if it could not be read, or another process has deleted games meanwhile."""
        page, at = divmod(place, PAGE)
        if page not in self._pages:
            self._pages[page] = ()
            with self._refusals():
                self._pages[page] = self._library.latest(
                    self._filter, page * PAGE, PAGE, self._everybodys
                )
        return self._pages[page][at] if at < len(self._pages[page]) else None

    @property
    def _game(self) -> PastGame | None:
        return None if self._list.row is None else self._game_at(self._list.row)

    @property
    def _subject(self) -> str:
        return GAMES[self._filter].title if self._filter else "all games"

    # What it shows.

    @property
    def _roomy(self) -> bool:
        return self.size.width > 102

    def _columns(self, texts: Sequence[str], styles: Sequence[str]) -> list[Cell]:
        widths = (6, 18, 21, 0, 21) if self._roomy else (5, 11, 9, 0, 16)
        return list(map(Cell, texts, styles, widths))

    def _heading_cells(self) -> list[Cell]:
        return [POINTER, *self._columns(HEADINGS, ["bold teal"] * len(HEADINGS))]

    def _cells(self, place: int) -> list[Cell]:
        if (game := self._game_at(place)) is None:
            return []
        info = GAMES.get(game.game)
        when = game.when if self._roomy else game.when[:10]
        title = short_title(info) if info and not self._roomy else game.title
        hue = menu_art_for(info).hue if info else ""
        styles = ("dim", "dim", hue, "", "" if game.finished else "accent")
        texts = (str(game.id), when, title, game.summary, game.result)
        first_word = tuple(title.split()[:1])
        ways = (), (), first_word, briefer_summaries(game), briefer_results(game)
        cells = zip(self._columns(texts, styles), ways, strict=True)
        return [cell._replace(briefer=briefer) for cell, briefer in cells]

    def on_option_list_option_highlighted(self) -> None:
        at, games = self._list.row, counted(self._list.count, "game")
        game = self._game
        self._in_full.show(f"{game.result} · {game.summary}" if game else "", "dim")
        self._place.show("" if at is None else f"{at + 1} of {games}", "dim")
        self.refresh_bindings()

    def key_label(self, binding: Binding) -> str:
        finished = self._game is None or self._game.finished
        labels = {"enter": "replay" * bool(self._game), "v": ""} if finished else {"enter": "go on"}
        labels |= {"a": "yours"} if self._everybodys else {}
        return {"down": "", **labels}.get(binding.key, binding.description)

    # What it does.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "whose":
            return not self._library.has_files
        if self._everybodys and action in ("delete", "records"):
            return False
        if action == "export" and not self._library.has_files:
            return False
        if action == "review":
            return self._game is not None and self._game.finished
        return action not in ("watch", "export", "delete") or self._game is not None

    def on_key(self) -> None:
        self._remark.show("")

    def on_click(self, click: events.Click) -> None:
        if step := step_at(click):
            self.action_filter(step)

    def action_whose(self) -> None:
        self._everybodys = not self._everybodys
        self.action_filter(0)

    def action_filter(self, step: int) -> None:
        self._filter = FILTERS[(FILTERS.index(self._filter) + step) % len(FILTERS)]
        self._reload(0)
        self._list.focus()

    def on_option_list_option_selected(self) -> None:
        if (game := self._game) and not game.finished:
            with self._refusals():
                self.shell.go_on(game.id)
        else:
            self.action_watch()

    def action_watch(self) -> None:
        from cardgames_tui.ui.screens.history.replay_screen import ReplayScreen

        again = partial(
            HistoryScreen, self._library, self._filter, self._list.row or 0, self._everybodys
        )
        shell = self.shell
        if game := self._game:
            with self._refusals():
                replay = self._library.replay(game.id)
                shell.turn_to(ReplayScreen(replay, lambda: shell.turn_to(again())))

    def action_review(self) -> None:
        if game := self._game:
            self.shell.show_review(game.id)

    def action_export(self) -> None:
        if game := self._game:
            with self._refusals():
                path = self._library.export(game.id)
                text = f"Wrote {path} in this folder. `cardgames replay` opens it."
                self._remark.show(text, "good")

    def action_delete(self) -> None:
        if game := self._game:
            text = (
                f"{game.title}: {game.summary}. It also leaves the records, and cannot come back."
            )
            answers = "No, keep it", "Yes, delete it", partial(self._delete, game)
            self.app.push_screen(question(f"Delete game {game.id}?", text, *answers))

    def _delete(self, game: PastGame) -> None:
        with self._refusals():
            self._library.delete(game.id)
        self._reload(self._list.row or 0)

    def action_records(self) -> None:
        with self._refusals():
            standings = self._library.standings(self._filter)
            self.app.push_screen(RecordsScreen(self._subject, standings))

    def action_ratings(self) -> None:
        from cardgames_tui.ui.screens.history.ratings import RatingsScreen

        wanted = (self._filter, self._game and self._game.game, *GAMES)
        game = next(one for one in wanted if isinstance(one, str) and one in GAMES)
        self.app.push_screen(RatingsScreen(self._library, game))
