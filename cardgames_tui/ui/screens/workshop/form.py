"""A screen that edits data row by row, and offers only what the model accepts."""

from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType

from cardgames_tui.decks.editing import Data, Editor, starter, value_at, values_of, with_value
from cardgames_tui.decks.entries import entry_models
from cardgames_tui.decks.outline import Location
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.engine.pictures import LARGE, SMALL
from cardgames_tui.engine.text import counted, listed
from cardgames_tui.ui.canvas.parts.card_pictures import at_scale
from cardgames_tui.ui.screens.workshop.page import WorkshopPage
from cardgames_tui.ui.screens.workshop.pixels import PixelScreen
from cardgames_tui.ui.screens.workshop.rows import Row, Rows
from cardgames_tui.ui.screens.workshop.values import as_text, from_text, spoken
from cardgames_tui.ui.widgets.columns import Cell, ColumnList, step_at
from cardgames_tui.ui.widgets.dialogs import MenuDialog, TextDialog
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.text_block import TextBlock
from cardgames_tui.ui.widgets.text_field import TextField

LONGEST_LINE, LONGEST_TEXT = 60, 60_000
SIZES = {"small_picture": SMALL, "picture": LARGE}
STEPPED = ("choice", "flag", "switch")
ENTER_LABELS = {"choice": "choose", "text": "type", "add": "add", "entry": "edit"}


def stepper(value: object, width: int) -> list[Cell]:
    middle = Cell(spoken(value), "", width, 0.5)
    return [Cell("◀", "faint", 1, step=-1), middle, Cell("▶", "faint", 1, step=1)]


class FormScreen(WorkshopPage[Row]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", "change", key_display="←→", priority=True),
        Binding("space", "toggle_row", show=False),
        Binding("x", "remove", "remove"),
        Binding("delete", "remove", show=False),
    ]
    FOLDED = False

    def __init__(self, working: WorkingDeck, editor: Editor, path: Location = ()) -> None:
        """It edits what is at that path of the deck, and each change goes straight in."""
        super().__init__(ColumnList(self.cells, lambda row: row.label * (row.kind == "heading")))
        self.working, self.editor, self.path = working, editor, path
        self._before_stepping: tuple[Location, Data, Data] | None = None
        self._opened_with = working.data
        self.reload()

    @property
    def data(self) -> Data:
        data: Data = value_at(self.working.data, self.working.shape, self.path)
        return data

    @property
    def row(self) -> Row:
        assert self.listing.row is not None, "every model has a field"
        return self.listing.row

    def value(self, path: Location) -> Any:
        return value_at(self.data, self.editor.shape, path)

    def rows(self) -> Iterable[Row]:
        return Rows(self.editor, self.data, folded=self.FOLDED)

    def reload(self, go_to: Location = ()) -> None:
        rows = list(self.rows())
        was = self.listing.row
        places = (at for at, row in enumerate(rows) if (row.path == go_to if go_to else row == was))
        self.listing.show(rows, next(places, None))

    def cells(self, row: Row) -> list[Cell]:
        label = Cell(
            "  " * row.indent + row.label, {"part": "teal", "add": "good"}.get(row.kind, "")
        )
        value, half = self.value(row.path), self.listing.size.width // 2
        if row.kind == "text":
            drawn = row.path[-1] in SIZES and value
            text = counted(len(value), "row") if drawn else as_text(value)[: 2 * half]
            return [label, Cell(text or "–", "bold" if text else "dim", half)]
        if row.kind == "flag":
            value = row.word in value
        shown = bool(value) if row.kind == "switch" else value
        return [label, *stepper(shown, half - 4)] if row.kind in STEPPED else [label]

    # Keys.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        row = self.row
        in_a_map = self.editor.shape.at(row.path[:-1]).kind == "map"
        return {
            "step": row.kind in STEPPED,
            "toggle_row": row.kind in ("flag", "switch"),
            "remove": row.kind in ("part", "entry") or in_a_map,
            # Any further back, a card might not exist.
            "undo": self.working.data is not self._opened_with,
        }.get(action, True)

    def key_label(self, binding: Binding) -> str:
        enter = "draw" if self.row.path[-1] in SIZES else ENTER_LABELS.get(self.row.kind, "")
        labels = {"down": "", "enter": enter}
        return labels.get(binding.key, binding.description)

    async def on_click(self, click: events.Click) -> None:
        if step := step_at(click):
            await self.run_action(f"step({step})")

    def on_option_list_option_selected(self) -> None:
        self.choose(self.row)

    def choose(self, row: Row) -> None:
        if row.kind in ("flag", "switch"):
            self.action_toggle_row()
        elif row.kind == "add":
            self.add(row)
        elif self.editor.shape.at(row.path).kind == "word":
            self._pick(row)
        elif row.path[-1] in SIZES:
            self._draw(row)
        elif row.kind != "part":
            self._type(row)

    # Changes.

    def _change(self, path: Location, value: Any, start: Data | None = None) -> bool:
        """Make a change if the model allows it, and own up to whatever else had to change."""
        start = start or self.data
        changed = self.editor.change(start, path, value)
        if changed is None:
            self.remark((self.editor.objection(start, path, value), "bad"))
            return False
        asked = with_value(start, self.editor.shape, path, value)
        others = [spoken(key) for key in changed | asked if changed.get(key) != asked.get(key)]
        self.working.put(self.path, changed)
        self.reload()
        self.remark((f"To suit that, {listed(others)} changed too.", "teal") if others else None)
        return True

    def action_undo(self) -> None:
        self.working.undo()
        self.reload()

    def action_remove(self) -> None:
        self._change(self.row.path, None)

    def action_step(self, by: int) -> None:
        """Each step starts from the card as it was, so passing through a value harms nothing."""
        if self.row.kind != "choice":
            self.action_toggle_row()
            return
        path, last = self.row.path, self._before_stepping
        start = last[1] if last and last[0] == path and last[2] == self.data else self.data
        shape = self.editor.shape.at(path)
        values = values_of(shape)
        at = values.index(self.value(path))
        onward = values[at + 1 :] + values[:at] if by > 0 else values[:at][::-1] + values[:at:-1]
        if shape.kind == "number":
            onward = onward[: min(2, len(values) - at - 1 if by > 0 else at)]
        if any(self._change(path, value, start) for value in onward):
            self._before_stepping = (path, start, self.data)

    def action_toggle_row(self) -> None:
        row, value = self.row, self.value(self.row.path)
        shape = self.editor.shape.at(row.path)
        if row.kind == "switch":
            self._change(row.path, None if value else starter(shape))
        else:
            self._change(row.path, [w for w in shape.item.words if (w in value) != (w == row.word)])

    def add(self, row: Row) -> None:
        path, shape = row.path, self.editor.shape.at(row.path)
        if shape.kind == "list":
            place = (*path, len(self.value(path)))
            if self._change(place, self.editor.new_entry(path)):
                self.reload(place)
                self.remark()
            return
        entries = (one for key in entry_models(self.working.info) for one in self.working.data[key])
        names = dict.fromkeys(one["name"] for one in entries if one["name"] not in self.value(path))
        items = [Item(n, partial(self._change, (*path, n), starter(shape.item))) for n in names]
        self.app.push_screen(MenuDialog(spoken(path[-1]), items))

    def _pick(self, row: Row) -> None:
        words = values_of(self.editor.shape.at(row.path))
        allowed = [word for word in words if self.editor.change(self.data, row.path, word)]
        items = [Item(spoken(word), partial(self._change, row.path, word)) for word in allowed]
        cursor = allowed.index(self.value(row.path))
        self.app.push_screen(MenuDialog(row.label, items, cursor=cursor))

    def objection(self, path: Location, value: Any) -> str:
        return self.editor.objection(self.data, path, value)

    def _draw(self, row: Row) -> None:
        """A picture that is missing begins as the other one."""
        holder, key = self.value(row.path[:-1]), str(row.path[-1])
        small, large = (tuple(holder.get(one, ())) for one in SIZES)
        width, height = SIZES[key]
        rows = at_scale(small, large, width // SMALL[0]) or ("." * width,) * height
        title = f"{self.subject()} · {row.label}"
        self.app.push_screen(PixelScreen(title, rows, partial(self._change, row.path)))

    def _type(self, row: Row) -> None:
        shape, text = self.editor.shape.at(row.path), as_text(self.value(row.path))

        def refusal(text: str) -> str:
            if len(text) > LONGEST_TEXT:
                return f"That is too long: the most is {LONGEST_TEXT:,} characters."
            return self.objection(row.path, from_text(text, shape))

        def accept(text: str) -> None:
            self._change(row.path, from_text(text, shape))

        field: TextField | TextBlock = (
            TextBlock(text, longest=LONGEST_TEXT)
            if shape.kind == "list" or (shape.kind == "text" and shape.most > LONGEST_LINE)
            else TextField(text, longest=LONGEST_LINE, selected=True)
        )
        self.app.push_screen(TextDialog(row.label, field, accept, row.about, refusal))
