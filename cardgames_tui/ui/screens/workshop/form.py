"""A pane that edits data row by row, and offers only what the model accepts."""

from functools import partial
from typing import Any

from pydantic import ValidationError

from cardgames_tui.decks.draft import Draft
from cardgames_tui.decks.editing import Data, Editor, starter, value_at, values_of, with_value
from cardgames_tui.decks.entries import entry_models
from cardgames_tui.decks.faults import faults_in
from cardgames_tui.decks.outline import Location
from cardgames_tui.engine.text import listed
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import shortened
from cardgames_tui.ui.canvas.parts.dialog import list_row
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows
from cardgames_tui.ui.canvas.parts.scrolling import visible_rows
from cardgames_tui.ui.canvas.parts.text_box import TextBox
from cardgames_tui.ui.screens.workshop.menu_box import MenuBox
from cardgames_tui.ui.screens.workshop.rows import Row, Rows
from cardgames_tui.ui.screens.workshop.screen import Pane, WorkshopScreen
from cardgames_tui.ui.screens.workshop.values import as_text, from_text, spoken

PAGE, LONGEST_TEXT = 10, 60_000


class Form(Pane):
    FOLDED = False

    def __init__(self, shop: WorkshopScreen, draft: Draft, editor: Editor) -> None:
        super().__init__(shop)
        self.draft, self.editor = draft, editor
        self._cursor = 0
        self._rows: tuple[Data | None, list[Row]] = (None, [])
        self._before_stepping: tuple[Location, Data, Data] | None = None

    @property
    def data(self) -> Data:
        raise NotImplementedError

    def store(self, data: Data) -> None:
        raise NotImplementedError

    @property
    def rows(self) -> list[Row]:
        if self._rows[0] is not self.data:
            self._rows = (self.data, list(Rows(self.editor, self.data, folded=self.FOLDED)))
        return self._rows[1]

    @property
    def row(self) -> Row:
        rows = self.rows
        self._cursor = min(self._cursor, len(rows) - 1)
        while rows[self._cursor].kind == "heading":
            self._cursor = (self._cursor + 1) % len(rows)
        return rows[self._cursor]

    def value(self, path: Location) -> Any:
        return value_at(self.data, self.editor.shape, path)

    def go_to(self, path: Location) -> None:
        self._cursor = next(
            (n for n, row in enumerate(self.rows) if row.path == path), self._cursor
        )

    def commands(self) -> list[Command]:
        row = self.row
        moving = [
            *arrows(self._move, vertical=True),
            Command("pageup", partial(self._move, -PAGE)),
            Command("pagedown", partial(self._move, PAGE)),
        ]
        return [*moving, *self.row_commands(row), Command("u", self.undo)]

    def row_commands(self, row: Row) -> list[Command]:
        remove = partial(self._try, row.path, None)
        removing = [Command("x", remove, "remove"), Command("delete", remove)]
        if row.kind == "choice":
            in_a_map = self.editor.shape.at(row.path[:-1]).kind == "map"
            stepping = arrows(partial(self._step, row.path), "change")
            return [*stepping, Command("enter", self._pick, "choose"), *removing * in_a_map]
        if row.kind in ("flag", "switch"):
            toggle = arrows(lambda _: self._toggle(), "change")
            return [*toggle, Command("enter", self._toggle), Command("space", self._toggle)]
        if row.kind == "text":
            return [Command("enter", self._type, "type")]
        return [Command("enter", self.add, "add")] if row.kind == "add" else removing

    def undo(self) -> None:
        self.draft.undo()

    def _move(self, step: int) -> None:
        stops = [at for at, row in enumerate(self.rows) if row.kind != "heading"]
        here = stops.index(self.rows.index(self.row)) + step
        self._cursor = stops[
            here % len(stops) if abs(step) == 1 else max(0, min(here, len(stops) - 1))
        ]

    def _try(self, path: Location, value: Any, start: Data | None = None) -> bool:
        """Make a change if the model allows it, and own up to whatever else had to change."""
        start = start or self.data
        changed = self.editor.change(start, path, value)
        asked = with_value(start, self.editor.shape, path, value)
        if changed is None:
            self.shop.remark = (self._objection(asked), "bad")
            return False
        others = [spoken(key) for key in changed | asked if changed.get(key) != asked.get(key)]
        self.shop.remark = (
            (f"To suit that, {listed(others)} changed too.", "teal") if others else None
        )
        row = self.row
        self.store(changed)
        self._cursor = self.rows.index(row) if row in self.rows else self._cursor
        return True

    def _objection(self, data: Data) -> str:
        try:
            self.editor.model.model_validate(data)
        except ValidationError as error:
            problem = next(faults_in(error, self.editor.model)).problem
            return f"{problem[0].upper()}{problem[1:]}."
        return ""

    def _step(self, path: Location, by: int) -> None:
        """Each step starts from the card as it was, so passing through a value harms nothing."""
        last = self._before_stepping
        start = last[1] if last and last[0] == path and last[2] == self.data else self.data
        shape = self.editor.shape.at(path)
        values = values_of(shape)
        at = values.index(self.value(path))
        onward = values[at + 1 :] + values[:at] if by > 0 else values[:at][::-1] + values[:at:-1]
        if shape.kind == "number":
            onward = onward[: min(2, len(values) - at - 1 if by > 0 else at)]
        if any(self._try(path, value, start) for value in onward):
            self._before_stepping = (path, start, self.data)

    def _pick(self) -> None:
        row = self.row
        shape = self.editor.shape.at(row.path)
        if shape.kind == "number":
            self._type()
            return
        allowed = [w for w in values_of(shape) if self.editor.change(self.data, row.path, w)]
        options = {spoken(word): partial(self._try, row.path, word) for word in allowed}
        box = MenuBox(row.label, options, self.shop.close_overlay, spoken(self.value(row.path)))
        self.shop.show_overlay(box)

    def _toggle(self) -> None:
        row, value = self.row, self.value(self.row.path)
        shape = self.editor.shape.at(row.path)
        if row.kind == "switch":
            self._try(row.path, None if value else starter(shape))
        else:
            self._try(row.path, [w for w in shape.item.words if (w in value) != (w == row.word)])

    def add(self) -> None:
        path, shape = self.row.path, self.editor.shape.at(self.row.path)
        if shape.kind == "list":
            place = (*path, len(self.value(path)))
            if self._try(place, self.editor.new_entry(path)):
                self.shop.remark = None
                self.go_to(place)
            return
        entries = (one for key in entry_models(self.draft.info) for one in self.draft.data[key])
        names = [entry["name"] for entry in entries if entry["name"] not in self.value(path)]
        options = {name: partial(self._try, (*path, name), starter(shape.item)) for name in names}
        self.shop.show_overlay(MenuBox(spoken(path[-1]), options, self.shop.close_overlay))

    def _type(self) -> None:
        row = self.row
        shape = self.editor.shape.at(row.path)

        def accept(text: str) -> str:
            if self._try(row.path, from_text(text, shape)):
                return ""
            (refusal, _), self.shop.remark = self.shop.remark or ("", ""), None
            return refusal

        text = "" if shape.kind == "number" else as_text(self.value(row.path))
        close = self.shop.close_overlay
        self.shop.show_overlay(
            TextBox(
                row.label, accept, close, longest=LONGEST_TEXT, text=text, rows=6, about=row.about
            )
        )

    def paint_rows(self, area: Area) -> None:
        focused = self.row
        for index, place in visible_rows(area, len(self.rows), self._cursor):
            row = self.rows[index]
            if row.kind != "heading":
                place.on_click(partial(self._click, index))
            self.paint_row(place, row, row is focused)

    def paint_row(self, area: Area, row: Row, focused: bool) -> None:
        label = "  " * row.indent + row.label
        if row.kind == "heading":
            area.fill("faint", "─")
            area.text(0, 0, f"{label} ", "bold teal")
            return
        list_row(
            area, label, focused=focused, style={"part": "teal", "add": "good"}.get(row.kind, "")
        )
        field = area.part(area.width // 2, 0)
        if row.kind == "text":
            text = as_text(self.value(row.path))[: 2 * field.width]
            field.text(0, 0, shortened(text, field.width) or "–", "bold" if text else "dim")
        elif row.kind in ("choice", "flag", "switch"):
            value = self.value(row.path)
            shown = row.word in value if row.kind == "flag" else value
            self.paint_stepper(
                field, row, spoken(bool(value) if row.kind == "switch" else shown), focused
            )

    def paint_stepper(self, area: Area, row: Row, text: str, focused: bool) -> None:
        area.centred(0, text, "bold" if focused else "")
        for x, arrow, key in ((0, "◀ ", "left"), (area.width - 2, " ▶", "right")):
            area.text(x, 0, arrow, "accent" if focused else "faint")
            area.part(x, 0, 2).on_click(partial(self._press_on, row, key))

    def _press_on(self, row: Row, key: str) -> None:
        self._cursor = self.rows.index(row)
        for command in self.row_commands(row):
            if command.key == key:
                command.action()

    def _click(self, index: int) -> None:
        if index == self._cursor:
            self._press_on(self.row, "enter")
        else:
            self._cursor = index
