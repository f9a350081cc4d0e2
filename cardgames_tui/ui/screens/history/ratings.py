"""A game's leaderboard, beside the profile of whoever is at the cursor."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import GAMES
from cardgames_tui.link.leaderboard import SETTLED_AFTER, Profile, Rated
from cardgames_tui.link.library import Library
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.screens.history.filters import filter_cells
from cardgames_tui.ui.screens.history.profile import paint_bot, paint_person
from cardgames_tui.ui.widgets.columns import POINTER, Cell, ColumnList, Columns, step_at
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import Label
from cardgames_tui.ui.words.rating_words import NOBODY_RATED

KEY = f"A rating with ? is provisional: it takes {SETTLED_AFTER} games to get a rank."


class RatingsScreen(Page):
    CSS_PATH = "history.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", show=False),
        Binding("right", "turn(1)", "game", key_display="←→", priority=True),
        Binding("escape", "close", "back"),
        Binding("q", "close", show=False),
    ]

    def __init__(self, library: Library, game: str) -> None:
        super().__init__("Ratings")
        self._library, self._game = library, game
        self._profiles: dict[str, Profile] = {}
        self._list = ColumnList[Rated](_cells)
        self._games = Static(Columns(lambda: filter_cells(list(GAMES), self._game)), id="filters")
        self._profile, self._remark = Picture(self._paint_profile, id="profile"), Label(id="remark")

    def compose_body(self) -> ComposeResult:
        self._load()
        headings = [POINTER, *_columns(("", "", "rating", "games"), "bold teal")]
        board = Vertical(Static(Columns(lambda: headings), id="headings"), self._list, id="board")
        yield from (self._games, Horizontal(board, self._profile), self._remark)

    def _load(self) -> None:
        self.heading.show(f"Ratings · {GAMES[self._game].title}")
        self._profiles = {}
        try:
            board = self._library.ratings(self._game)
        except CardGamesError as error:
            board = ()
            self._remark.show(str(error), "bad")
        else:
            self._remark.show(KEY if any(one.games for one in board) else NOBODY_RATED, "dim")
        wanted = [(one.is_own, one.games or 0) for one in board]
        self._list.show(board, wanted.index(max(wanted)) if board else 0)
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        if (one := self._list.row) and one.games and one.name not in self._profiles:
            try:
                self._profiles[one.name] = self._library.profile(self._game, one.name)
            except CardGamesError as error:
                self._remark.show(str(error), "bad")
        self._profile.repaint()

    def _paint_profile(self, area: Area) -> None:
        one, hue = self._list.row, menu_art_for(GAMES[self._game]).hue
        if one is not None and one.games is None:
            paint_bot(area, one, self._list.rows, hue)
        elif one is not None and one.name in self._profiles:
            paint_person(area, one, self._profiles[one.name], hue)

    def key_label(self, binding: Binding) -> str:
        return {"down": "player", "enter": ""}.get(binding.key, binding.description)

    def on_click(self, click: events.Click) -> None:
        if step := step_at(click):
            self.action_turn(step)

    def action_turn(self, step: int) -> None:
        games = list(GAMES)
        self._game = games[(games.index(self._game) + step) % len(games)]
        self._games.refresh()
        self._load()


def _cells(one: Rated) -> list[Cell]:
    rating = f"{one.rating}{'?' if one.is_provisional else ' '}"
    style = "dim" if one.games is None else "bold" * one.is_own
    return _columns((str(one.rank or ""), one.name, rating, str(one.games or "")), style)


def _columns(texts: Sequence[str], style: str) -> list[Cell]:
    return list(map(Cell, texts, [style] * 4, (3, 0, 6, 5), (1, 0, 1, 1)))
