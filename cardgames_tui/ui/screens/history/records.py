"""Each player's record."""

from collections.abc import Sequence
from math import ceil
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from cardgames_tui.link.history import Score, Standing
from cardgames_tui.ui.widgets.columns import POINTER, Cell, ColumnList, Columns
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.text import Label

BAR_WIDTH = 16


class RecordsScreen(Page):
    CSS_PATH = "history.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close", "back"),
        Binding("q", "close", show=False),
    ]

    def __init__(self, subject: str, standings: Sequence[Standing]) -> None:
        super().__init__(f"Records · {subject}")
        self._standings = standings

    def compose_body(self) -> ComposeResult:
        if not self._standings:
            yield Label("Records begin with the first finished game.")
            return
        rows: list[list[Cell]] = []
        for one in self._standings:
            rows += [[Cell("")]] * bool(rows)
            rows.append(_cells(one.name, one.score, "bold", "accent"))
            rows += [_cells(f"  against {name}", its, "dim", "teal") for name, its in one.against]
        names = (Cell(word, "bold teal", 6, 1) for word in ("won", "lost", "drawn"))
        headings = [POINTER, Cell(""), *names, Cell("", width=BAR_WIDTH + 8)]
        yield Static(Columns(lambda: headings), id="headings")
        listing = ColumnList[list[Cell]](lambda cells: cells)
        listing.show(rows)
        yield listing

    def key_label(self, binding: Binding) -> str:
        return {"down": "scroll", "enter": ""}.get(binding.key, binding.description)

    def on_option_list_option_selected(self) -> None:
        self.action_close()


def _cells(name: str, score: Score, style: str, hue: str) -> list[Cell]:
    share = score.won / score.played
    return [
        Cell(name, style),
        *(Cell(str(number), style, 6, 1) for number in (score.won, score.lost, score.drawn)),
        Cell("", width=1),
        Cell("■" * ceil(BAR_WIDTH * share), hue, BAR_WIDTH, fill="·"),
        Cell(f"{share:.0%}", style, 5, 1),
    ]
