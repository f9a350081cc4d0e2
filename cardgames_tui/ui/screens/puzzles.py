"""The puzzles of one game at a time, under the puzzle of the day."""

from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames_tui.games import GAMES
from cardgames_tui.puzzles.catalogue import GAME_IDS, Puzzle, daily, puzzles_of
from cardgames_tui.puzzles.progress import TOPIC, next_puzzle, score
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.widgets.columns import Cell, ColumnList
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import Label
from cardgames_tui.ui.words import puzzle_words as words

MARKS = (("", "dim"), ("·", "dim"), ("✓", "good"), ("✓", "bold accent"))
"""By score."""


class Row(NamedTuple):
    puzzle: Puzzle
    heading: str = ""


class PuzzlesScreen(Page):
    CSS_PATH = "puzzles.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", "game", key_display="←→", priority=True),
        Binding("question_mark", "rules", "rules"),
        Binding("escape", "app.menu", "back"),
    ]

    def __init__(self, at: Puzzle | None = None) -> None:
        """The cursor starts on that puzzle, or else on the day's."""
        super().__init__("Puzzles")
        self._daily, self._progress = daily(), self.shell.library.progress(TOPIC)
        self._game, self._opens_at = (at or self._daily).game, at
        self._list = ColumnList[Row](self._cells, lambda row: row.heading)
        self._tabs = Picture(self._paint_tabs, id="tabs")

    def compose_body(self) -> ComposeResult:
        yield from (self._tabs, self._list, Label(words.NO_LUCK, "dim", id="note"))

    def on_mount(self) -> None:
        self._fill(self._opens_at)

    def _fill(self, wanted: Puzzle | None) -> None:
        today = self._daily
        rows = [Row(today, f"Puzzle of the day · {GAMES[today.game].title}"), Row(today)]
        grade, cursor = "", 1
        for puzzle in puzzles_of(self._game):
            if puzzle.grade != grade:
                grade = puzzle.grade
                rows.append(Row(puzzle, f"{GAMES[self._game].title} · {grade}"))
            cursor = len(rows) if puzzle is wanted else cursor
            rows.append(Row(puzzle))
        self._list.show(rows, cursor)

    def _cells(self, row: Row) -> list[Cell]:
        puzzle = row.puzzle
        reached = score(self._progress, puzzle)
        mark, style = MARKS[reached]
        status = f"{mark} {words.status(self._progress, puzzle)}" * bool(reached)
        return [
            Cell(str(puzzle.number), "dim", 3, align=1),
            Cell(puzzle.title, "", 27),
            Cell(puzzle.task, "dim"),
            Cell(status, style, 11),
        ]

    def _paint_tabs(self, area: Area) -> None:
        width = area.width // len(GAME_IDS)
        for at, game in enumerate(GAME_IDS):
            tab, title = area.part(at * width, 1, width, 2), GAMES[game].title
            if game == self._game:
                tab.centred(0, f"[ {title} ]", "bold accent")
            else:
                tab.centred(0, title)
            tab.centred(1, words.tally(self._progress, game), "dim")
            tab.on_click(partial(self._turn_to, game))

    def _turn_to(self, game: str) -> None:
        self._game = game
        self._tabs.repaint()
        self._fill(next_puzzle(self._progress, game))

    def action_turn(self, by: int) -> None:
        self._turn_to(GAME_IDS[(GAME_IDS.index(self._game) + by) % len(GAME_IDS)])

    def action_rules(self) -> None:
        row = self._list.row
        self.shell.show_rules(GAMES[row.puzzle.game if row else self._game])

    def key_label(self, binding: Binding) -> str:
        return "solve" if binding.key == "enter" else binding.description

    def on_option_list_option_selected(self) -> None:
        if row := self._list.row:
            self.shell.open_puzzle(row.puzzle)
