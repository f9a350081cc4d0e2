"""The Raka table: its keys, and whose cards are in front."""

from functools import partial

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.moves import EndTurn, Pass
from cardgames_tui.games.raka.rules.view import RakaView
from cardgames_tui.link.messages import Ask
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span, width_of
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, digits
from cardgames_tui.ui.games.board import Board
from cardgames_tui.ui.games.raka import animation
from cardgames_tui.ui.games.raka.cursor import CardCursor
from cardgames_tui.ui.games.raka.guide import guide_lines
from cardgames_tui.ui.games.raka.hand import EXITS
from cardgames_tui.ui.games.raka.layout import lay_out
from cardgames_tui.ui.games.raka.painter import Clicks, Painter
from cardgames_tui.ui.games.raka.spots import aim_of
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.playback import Shot
from cardgames_tui.ui.widgets.pager import Pager

TURN_PHASES = ("Draw", "Preparation", "Battle", "Discard")


class RakaBoard(Board[RakaView]):
    _cursor: CardCursor

    def begin_match(self) -> None:
        self._catalogue = Catalogue(self.seated.setup)
        self._near, self._opened, self._width = 0, 1, 0
        self._looked_from: Move | None = None
        """The choice that had the cursor when the player opened up an opponent by hand."""

    def begin_decision(self, ask: Ask, view: RakaView) -> None:
        self._cursor = CardCursor(ask.prompt, view)
        self._looked_from = None

    def point_at(self, move: Move) -> None:
        self._cursor.point_at(move)

    def commands(self, ask: Ask, view: RakaView) -> list[Command]:
        cursor = self._cursor
        own = self._battle_keys(view) if cursor.in_battle else self._card_keys(view)
        others = [Command("o", self._look_at_next, "others")] if len(self.names) > 2 else []
        return [
            *own,
            Command("enter", lambda: self.answer(cursor.choice.move), "play"),
            Command("c", partial(self._show_guide, view), "cards"),
            *others,
        ]

    def _card_keys(self, view: RakaView) -> list[Command]:
        cursor = self._cursor
        exits = EXITS if view.turn.phase == "preparation" else ()
        return [
            *arrows(cursor.step, "card"),
            *arrows(cursor.turn, "more" if len(cursor.ways) > 1 else "", vertical=True),
            *digits(len(view.hand), lambda index: cursor.go_to(view.hand[index])),
            *(Command(key, partial(self.answer, move)) for key, _, move in exits),
        ]

    def _battle_keys(self, view: RakaView) -> list[Command]:
        cursor = self._cursor
        if view.fight:
            way_out = Command("n", partial(self.answer, Pass()), "pass")
        else:
            way_out = Command("e", partial(self.answer, EndTurn()), "end")
        return [
            *arrows(cursor.turn, "choose", vertical=True),
            *arrows(cursor.turn),
            *digits(len(cursor.ways), lambda at: cursor.point_at(cursor.ways[at].move)),
            way_out,
        ]

    def _click_card(self, card: Card) -> None:
        self._cursor.click(self.answer, card)

    def _click_option(self, move: Move) -> None:
        self._cursor.click_on(self.answer, move, partial(self._cursor.point_at, move))

    def _look_at(self, cursor: CardCursor | None, seat: Seat) -> None:
        self._opened = seat
        self._looked_from = cursor.choice.move if cursor else None

    def _look_at_next(self) -> None:
        far = self._far_seats()
        self._look_at(self._cursor, far[(far.index(self._opened) + 1) % len(far)])

    def _far_seats(self) -> list[Seat]:
        count = len(self.names)
        return [(self._near + step) % count for step in range(1, count)]

    def _show_guide(self, view: RakaView) -> None:
        lines = partial(guide_lines, self._catalogue, view)
        self.shell.show(Pager("Raka · cards and discards", lines))

    def step_seconds(self, shot: Shot) -> float:
        return animation.seconds(self._catalogue, shot.event, shot.after)

    def phases(self, view: RakaView) -> tuple[str, ...]:
        return ("Warriors", *TURN_PHASES) if view.turn.phase == "warriors" else TURN_PHASES

    def heading(self, scene: Scene[RakaView]) -> tuple[str, str]:
        view = scene.view
        turn = f"turn {view.turn.number}" if view.turn.number else "set-up"
        deck = f" · deck {view.piles[0]}" if len(view.piles) == 1 else ""
        return turn + deck, view.turn.phase.capitalize()

    def prompt_line(self, ask: Ask) -> Line:
        cursor = self._cursor
        if cursor.in_battle:
            return ask.prompt.text
        options, choice = cursor.ways, cursor.choice
        line: list[str | Span] = [
            ask.prompt.text,
            (f"  enter: {choice.label}", "dim" if choice.refusal else "bold"),
        ]
        if len(options) > 1:
            other = options[cursor.way - 1]
            hints = [f"  ↓ {len(options) - 1} more"]
            hints[:0] = [f"  ↓ {other.label}"] * (len(options) == 2 and not other.refusal)
            fitting = (hint for hint in hints if width_of([*line, hint]) <= self._width)
            line.append((next(fitting, ""), "dim"))
        return line

    def paint(self, area: Area, scene: Scene[RakaView]) -> None:
        if scene.view.seat is not None:
            self._near = scene.view.seat
        elif scene.ask is not None:
            self._near = scene.ask.seat
        far, self._width = self._far_seats(), area.width
        self._opened = next(seat for seat in (*self._of_interest(scene), *far) if seat in far)
        cursor = self._cursor if scene.ask else None
        look_at = partial(self._look_at, cursor)
        clicks = Clicks(self._click_card, self._click_option, self._click_option, look_at)
        layout = lay_out(area, self._near, far, self._opened)
        Painter(self._catalogue, scene, cursor, clicks).paint(layout, self._near, self._opened)

    def _of_interest(self, scene: Scene[RakaView]) -> list[Seat]:
        """The seats that most deserve to be opened up, the best first."""
        view, seats = scene.view, []
        if scene.ask is not None:
            move = self._cursor.choice.move
            if move == self._looked_from:
                return [self._opened]
            seats += [aim[0]] if (aim := aim_of(move, view)) else []
        else:
            seats += animation.seats_in(scene.event)
        if view.fight:
            seats += [view.fight.attacker, view.fight.target]
        return [*seats, view.turn.seat, self._opened]
