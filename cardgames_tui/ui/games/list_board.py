"""The board of a game that has none of its own: the scores, the view and a list of choices."""

from functools import partial
from typing import Any

from cardgames_tui.engine.moves import Move
from cardgames_tui.games import find_game
from cardgames_tui.link.messages import Ask
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import width_of
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.cards import card, card_row
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, digits
from cardgames_tui.ui.canvas.parts.list_row import list_row
from cardgames_tui.ui.canvas.parts.scrolling import first_shown
from cardgames_tui.ui.games import view_fields
from cardgames_tui.ui.games.board import Board
from cardgames_tui.ui.games.cursor import Cursor, cursor_along
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.playback import Shot

STEP_SECONDS = 0.7
LARGEST = (100, 24)
SEAT_ROWS = 4
CARD_ROWS = 5


class ListBoard(Board[Any]):
    _cursor: Cursor[int]

    def begin_match(self) -> None:
        self._score_name = find_game(self.seated.game).load().score_name

    def begin_decision(self, ask: Ask, view: Any) -> None:
        self._cursor = cursor_along(ask.prompt)

    def point_at(self, move: Move) -> None:
        self._cursor.point_at(move)

    def commands(self, ask: Ask, view: Any) -> list[Command]:
        cursor = self._cursor
        return [
            *arrows(cursor.step, "choose", vertical=True),
            *arrows(cursor.step),
            *digits(len(cursor.stops), cursor.pick),
            Command("enter", partial(self.answer, cursor.choice.move), "play"),
        ]

    def step_seconds(self, shot: Shot) -> float:
        return STEP_SECONDS if shot.event.describe(self.names) else 0

    def heading(self, scene: Scene[Any]) -> tuple[str, str]:
        return f"game {self.seated.setup.run.games + 1}", ""

    def paint(self, area: Area, scene: Scene[Any]) -> None:
        area = area.middle(*LARGEST)
        self._paint_seats(area.part(0, 0, None, SEAT_ROWS), scene)
        panels = area.part(0, SEAT_ROWS, None, area.height - SEAT_ROWS - CARD_ROWS)
        left = 2 * panels.width // 5
        self._paint_facts(panels.part(0, 0, left), scene.view)
        self._paint_move(panels.part(left + 1, 0), scene)
        self._paint_hand(area.part(0, area.height - CARD_ROWS), scene.view)

    def _paint_seats(self, area: Area, scene: Scene[Any]) -> None:
        width = min(26, (area.width + 1) // len(self.names) - 1)
        for seat, place in card_row(area, len(self.names), width):
            inside = box(place, SEAT_HUES[seat], [(f" {self.names[seat]} ", "bold")])
            for y, text in enumerate(view_fields.standing(scene.view, seat, self._score_name)):
                inside.centred(y, text, "dim" if y else "bold")

    def _paint_facts(self, area: Area, view: Any) -> None:
        inside, y = box(area, title=[(" The table ", "dim")]).inset(1), 0
        facts = view_fields.facts(view, self.names, self._score_name)
        margin = max((width_of(label) for label, _ in facts), default=0) + 2
        for label, value in facts:
            inside.text(0, y, label, "dim")
            y = inside.part(margin, 0).paragraph(y, value)

    def _paint_move(self, area: Area, scene: Scene[Any]) -> None:
        if scene.ask is None:
            inside = box(area).inset(1)
            told = scene.event.describe(self.names) if scene.event else ""
            inside.paragraph((inside.height - 1) // 2, told, "bold", centred=True)
            return
        choices, at = scene.ask.prompt.choices, self._cursor.stop
        inside = box(area, "accent", [(" Your move ", "bold")], footer=f" {at + 1}/{len(choices)} ")
        inside.on_wheel(self._cursor.scroll)
        chosen = choices[at]
        note_rows = 2 * any(choice.refusal or choice.preview for choice in choices)
        rows = inside.height - note_rows
        note = inside.part(0, rows).inset(1)
        note.paragraph(0, chosen.refusal or chosen.preview, "bad" if chosen.refusal else "teal")
        first = first_shown(len(choices), rows, at)
        for index, choice in enumerate(choices[first : first + rows], start=first):
            row, focused = inside.row(index - first), index == at
            label = f"{index + 1 if index < 9 else ' '}  {choice.label}"
            list_row(row, label, focused=focused, style="dim" if choice.refusal else "")
            aside = "not allowed" if choice.refusal else choice.preview
            row.text(width_of(label) + 5, 0, aside, "dim")
            row.on_click(partial(self._cursor.click, self.answer, index))

    def _paint_hand(self, area: Area, view: Any) -> None:
        cards = view_fields.hand(view)
        width = min(16, max([5, *map(width_of, cards)]) + 4)
        if len(cards) * (width + 1) > area.width:
            inside = box(area, title=[(" Your cards ", "dim")]).inset(1)
            inside.paragraph(0, ", ".join(cards))
            return
        for at, place in card_row(area, len(cards), width):
            card(place, SEAT_HUES[view.seat]).paragraph(1, cards[at], "bold", centred=True)
