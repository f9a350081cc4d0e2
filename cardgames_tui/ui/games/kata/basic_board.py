"""Basic's turns and the carry-over. The fight itself is Showdown's."""

from functools import partial

from cardgames_tui.engine.events import Reshuffle
from cardgames_tui.engine.moves import Choice, Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kata.rules import basic_events
from cardgames_tui.games.kata.rules.events import Deal
from cardgames_tui.games.kata.rules.moves import Pass
from cardgames_tui.games.kata.rules.view import BasicView, FightView
from cardgames_tui.link.messages import Ask, Update
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.cards import card_back, card_row
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, digits
from cardgames_tui.ui.canvas.parts.motion import fly, stage, token
from cardgames_tui.ui.games.cursor import Cursor, cursor_along
from cardgames_tui.ui.games.kata import art, basic_art
from cardgames_tui.ui.games.kata.board import FightBoard
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.playback import Shot

STEP_SECONDS: dict[type, float] = {
    Deal: 0.6,
    basic_events.Laying: 0.8,
    basic_events.Draw: 0.6,
    basic_events.NoDraw: 0.6,
    Reshuffle: 0.5,
    basic_events.Cleared: 0.6,
    basic_events.Steered: 0.7,
    basic_events.WentOut: 1.4,
    basic_events.Called: 1.4,
}
LANDS_AT = 0.45


class BasicBoard(FightBoard[BasicView]):
    _cursor: Cursor[int]

    def fight_in(self, view: BasicView) -> FightView | None:
        return view.fight

    def starts_paused(self, update: Update) -> bool:
        """Two fighters at one keyboard do: one of them has just been looking away."""
        if update.clock is None or None not in update.views:
            return False
        events = (step[None].event for step in update.steps if None in step)
        facing_off = any(isinstance(event, basic_events.FaceOff) for event in events)
        return facing_off and set(update.views[None].in_play) <= set(self.seated.seats)

    def begin_decision(self, ask: Ask, view: BasicView) -> None:
        """Somebody who has placed a card most likely wants to place the next one too."""
        self._cursor = cursor_along(ask.prompt)
        if view.phase == "stack" and view.hand and any(view.own_stack):
            self._cursor.go_to(1)

    def point_at(self, move: Move) -> None:
        self._cursor.point_at(move)

    def commands(self, ask: Ask, view: BasicView) -> list[Command]:
        count, phase = len(ask.prompt.choices), view.phase
        cursor, choose = self._cursor, partial(self.answer, self._cursor.choice.move)
        if phase == "stack":
            placing = [
                *arrows(cursor.step, "place"),
                Command("up", partial(cursor.pick, 1)),
                Command("down", partial(cursor.pick, count - 1), "top, bottom", "↑↓"),
                Command("s", partial(cursor.pick, 0)),
            ]
            return [
                *(placing if count > 1 else []),
                Command("enter", choose, "confirm"),
                Command("tab", self.show_keys, "keys"),
            ]
        back, on = arrows(cursor.step)
        turn = phase == "play"
        return [
            back,
            Command(on.key, on.action, "card" if turn else "choice", "←→"),
            *digits(count, cursor.pick),
            Command("enter", choose, "play" if turn else "choose"),
            *([Command("d", partial(self.answer, Pass()), "draw and pass")] if turn else []),
        ]

    def _click(self, index: int) -> None:
        self._cursor.click(self.answer, index)

    def step_seconds(self, shot: Shot) -> float:
        return STEP_SECONDS.get(type(shot.event), 0)

    def heading(self, scene: Scene[BasicView]) -> tuple[str, str]:
        if self.fight_on_show(scene):
            return "Showdown for last place", ""
        stacking = scene.view.phase == "stack"
        return "getting ready for the Showdown" if stacking else f"turn {scene.view.turns}", ""

    def paint(self, area: Area, scene: Scene[BasicView]) -> None:
        if fight := self.fight_on_show(scene):
            self.paint_fight(area, scene, fight)
            return
        height = art.LARGE[1] if area.height >= 28 and area.width >= 100 else art.SMALL[1]
        gap = min(2, (area.height - 2 * height - 4) // 3)
        area = area.middle(118, 2 * height + 4 + 3 * gap)
        middle = area.part(0, 3 + gap, None, height)
        detail, hand = area.row(3 + height + 2 * gap), area.part(0, area.height - height)
        event, flight = scene.event, stage(scene.progress, 0, LANDS_AT)
        flying = isinstance(event, basic_events.Laying | basic_events.Draw) and flight < 1
        view = scene.before if flying else scene.view
        seats = basic_art.paint_seats(area.part(0, 0, None, 3), view, self.names, _active(scene))
        self._paint_hand(hand, view, scene.ask)
        if scene.ask is not None and view.phase in ("play", "stack"):
            choice = self._cursor.choice
            said = (choice.refusal, "bad") if choice.refusal else (choice.preview, "text")
            detail.centred(0, [_lead_in(choice, view), said])
        if self._paint_occasion(middle, scene):
            return
        pile, latest = basic_art.paint_field(middle, view, self.names)
        if isinstance(event, basic_events.Laying):
            source = hand if event.seat == view.seat else seats[event.seat]
            fly(area, art.token(event.card), source, latest, flight)
        elif isinstance(event, basic_events.Draw):
            drawn = art.token(event.card) if event.card else [token("+1", "dim")]
            fly(area, drawn, pile, hand if event.seat == view.seat else seats[event.seat], flight)

    def _paint_occasion(self, area: Area, scene: Scene[BasicView]) -> bool:
        """Draw whatever takes the place of the field, if anything does."""
        view, event, ask = scene.view, scene.event, scene.ask
        if isinstance(event, basic_events.WentOut):
            _announce(area, "OUT!" if event.place > 1 else "MASTER!", event.describe(self.names))
        elif ask is not None and view.phase in ("steer", "call"):
            basic_art.paint_buttons(area, ask.prompt, self._cursor.stop, self._click)
        elif ask is not None and view.phase == "stack":
            basic_art.paint_stack(area, view, self._cursor.stop, self._click)
            area.on_wheel(self._cursor.scroll)
        elif view.phase == "stack":
            _announce(area, "SHOWDOWN!", "The rest is dealt out, and each hand goes into its deck.")
        else:
            return False
        return True

    def _paint_hand(self, area: Area, view: BasicView, ask: Ask | None) -> None:
        if view.phase in ("call", "stack") and view.seat not in view.in_play:
            basic_art.paint_face_off(area, view, self.names)
        elif view.seat is None:
            size = min(7, view.hand_sizes[view.turn])
            for _, place in card_row(area, size, art.SMALL[0] if area.height < 9 else art.LARGE[0]):
                card_back(place)
        elif view.seat in view.in_play:
            prompt = ask.prompt if ask and view.phase == "play" else None
            focus = self._cursor.stop if prompt else 0
            basic_art.paint_hand(area, view, prompt, focus, self._click)
            if prompt:
                area.on_wheel(self._cursor.scroll)
        else:
            area.centred(area.height // 2, f"{self.names[view.seat]} is out.", "dim")


def _lead_in(choice: Choice, view: BasicView) -> Span:
    if view.phase == "stack":
        return f"{choice.label}. ", "bold"
    if choice.refusal or not choice.preview:
        return "", ""
    return "If you pass: " if isinstance(choice.move, Pass) else "If you play it: ", "dim"


def _active(scene: Scene[BasicView]) -> Seat | None:
    if isinstance(scene.event, basic_events.Laying | basic_events.Draw | basic_events.WentOut):
        return scene.event.seat
    if scene.ask is not None:
        return scene.ask.seat
    view = scene.view
    return None if view.phase == "stack" else view.out[0] if view.phase == "call" else view.turn


def _announce(area: Area, word: str, text: str) -> None:
    area = area.middle(area.width, 5)
    big_text(area.part(0, 0, None, 3), word, ["accent"])
    area.centred(4, text, "bold")
