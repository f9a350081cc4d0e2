from functools import partial

from cardgames_tui.games.tricks.game import Dealt, Play, TricksView

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.text import counted
from cardgames_tui.link.messages import Ask
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.cards import card, card_row
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, digits
from cardgames_tui.ui.games.cursor import cursor_along
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.playback import Shot
from cardgames_tui.ui.screens.play.screen import GameScreen

CARD_WIDTH, CARD_HEIGHT = 9, 5


class TricksScreen(GameScreen[TricksView]):
    def begin_decision(self, ask: Ask) -> None:
        self._cursor = cursor_along(ask.prompt, [Play(card) for card in self.scene().view.hand])

    def point_at(self, move: Move) -> None:
        self._cursor.point_at(move)

    def board_commands(self, ask: Ask) -> list[Command]:
        cursor = self._cursor
        return [
            *arrows(cursor.step, "card"),
            *digits(len(cursor.stops), cursor.pick),
            Command("enter", partial(self.answer, cursor.choice.move), "play"),
        ]

    def step_seconds(self, shot: Shot) -> float:
        return 0 if isinstance(shot.event, Dealt) else 0.7

    def heading(self, scene: Scene[TricksView]) -> tuple[str, str]:
        return f"{counted(sum(scene.view.tricks), 'trick')} played", ""

    def paint_board(self, area: Area, scene: Scene[TricksView]) -> None:
        view, ask, area = scene.view, scene.ask, area.middle(78, 17)
        near = view.seat or 0
        for seat, y in ((1 - near, 1), (near, 10)):
            score = f"{self.names[seat]}: {counted(view.tricks[seat], 'trick')}"
            area.centred(y, score, f"bold {SEAT_HUES[seat]}")
        table = card_row(area.part(0, 3, None, CARD_HEIGHT), 2, CARD_WIDTH)
        for (at, place), number in zip(table, view.table, strict=False):
            card(place, SEAT_HUES[(view.leader + at) % 2]).centred(1, str(number), "bold")
        row, focus = area.part(0, 12, None, CARD_HEIGHT), self._cursor.stop if ask else -1
        on_click = partial(self._cursor.click, self.answer) if ask else None
        for at, place in card_row(row, len(view.hand), CARD_WIDTH, focus, on_click):
            face = card(place, SEAT_HUES[near], focused=at == focus)
            face.centred(1, str(view.hand[at]), "bold")
            if choice := ask and ask.prompt.find(Play(view.hand[at])):
                face.centred(2, choice.preview, "dim")


SCREEN = TricksScreen
