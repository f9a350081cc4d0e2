"""The Kari-Ta table: the opponents' fields, the effects, and the viewer's own field and hand."""

from collections import defaultdict
from functools import partial

from cardgames_tui.decks.fairness import marked_seats
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Eyes
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.forecast import Forecast, forecast
from cardgames_tui.games.kari_ta.rules.moves import KariTaMove
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.link.messages import Ask, Frame
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, width_of
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, digits
from cardgames_tui.ui.games.board import Board
from cardgames_tui.ui.games.kari_ta.cursor import Spot, SpotCursor, spot_of, target_of
from cardgames_tui.ui.games.kari_ta.detail import paint_choice_detail, paint_step_detail
from cardgames_tui.ui.games.kari_ta.effects import paint_effects, rows_needed
from cardgames_tui.ui.games.kari_ta.fields import paint_field
from cardgames_tui.ui.games.kari_ta.hand import paint_hand
from cardgames_tui.ui.games.kari_ta.layout import lay_out
from cardgames_tui.ui.games.kari_ta.lineup import Lineup
from cardgames_tui.ui.games.kari_ta.players import paint_player
from cardgames_tui.ui.games.kari_ta.staging import Staging
from cardgames_tui.ui.games.kari_ta.steps import chooser, seconds
from cardgames_tui.ui.games.kari_ta.tableau import Tableau
from cardgames_tui.ui.games.kari_ta.words import told_apart
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.playback import Shot

PHASES = ("Preparation", "Action", "Resolution")
_NOUNS = {"prepare": ("card", "other ways"), "orders": ("unit", "order"), "pair": ("unit", "foe")}


class KariTaBoard(Board[KariTaView]):
    _cursor: SpotCursor

    def begin_match(self) -> None:
        self._catalogue = Catalogue(self.seated.setup.decks, self.seated.setup.starts)
        self._custom = marked_seats(self.seated.setup) if self.seated.puzzle is None else []
        self._near = self.seated.seats[0] if self.seated.seats else 0
        self._lineups = defaultdict[tuple[int, Eyes], Lineup](Lineup)
        self._screen_width = 0
        self._forecast_view: KariTaView | None = None
        self._forecasts: dict[Move, Forecast] = {}

    def begin_decision(self, ask: Ask, view: KariTaView) -> None:
        self._cursor = SpotCursor(ask.prompt, view, ask.seat)
        self._near = ask.seat

    def point_at(self, move: Move) -> None:
        self._cursor.point_at(move)

    def log_line(self, frame: Frame, before: KariTaView) -> str:
        event = told_apart(frame.event, [side.units for side in before.sides])
        return frame.text if event == frame.event else event.describe(self.names)

    def step_seconds(self, shot: Shot) -> float:
        return seconds(shot.event, shot.after, self.seated.seats)

    def lets_keys_through(self, shot: Shot) -> bool:
        return chooser(shot.event) in self.seated.seats

    def phases(self, view: KariTaView) -> tuple[str, ...]:
        return PHASES

    def heading(self, scene: Scene[KariTaView]) -> tuple[str, str]:
        view = scene.view
        acting = view.turn is not None and view.turn.stage != "prepare"
        return f"round {max(1, view.round)}", PHASES[2 if view.tier else acting]

    def prompt_line(self, ask: Ask) -> Line:
        cursor = self._cursor
        ways = len(cursor.ways)
        choice = [
            (cursor.choice.label, "dim" if cursor.choice.refusal else "bold text"),
            (f"  ↑↓ {cursor.way + 1}/{ways}" * (ways > 1), "dim"),
        ]
        line = [(f"{ask.prompt.text} ▸ ", "bold accent"), *choice]
        return line if width_of(line) <= self._screen_width - 2 else [("▸ ", "accent"), *choice]

    # Input.

    def commands(self, ask: Ask, view: KariTaView) -> list[Command]:
        cursor, turn = self._cursor, view.turn
        assert turn is not None
        what, how = ("card", "aim") if turn.window else _NOUNS[turn.stage]
        several = len(cursor.ways) > 1
        commands = [
            *arrows(cursor.step, what),
            *arrows(cursor.turn, how * several, vertical=True),
            *digits(len(cursor.stops) - 1, cursor.pick),
            Command("enter", self._play, "ok"),
            Command("e", partial(self.answer, moves.Done())),
        ]
        if turn.window:
            commands.append(Command("s", partial(self.answer, moves.KeepQuiet()), "stop asking"))
        elif turn.stage == "orders":
            commands += [
                Command(stance[0], partial(self._order, stance), stance, is_shortcut=True)
                for stance in ("attack", "defend", "hold")
            ]
        return commands

    def other_commands(self, scene: Scene[KariTaView]) -> list[Command]:
        spot = self._cursor.stop if scene.ask else None
        return [Command("i", partial(self._inspect, scene, spot), "inspect")]

    def _play(self) -> None:
        self.answer(self._cursor.choice.move)

    def _order(self, stance: str) -> None:
        """With several opponents to attack, this steps through them and Enter gives the order."""
        cursor = self._cursor
        ways = [choice.move for choice in cursor.ways]
        orders = [move for move in ways if isinstance(move, moves.Order)]
        fitting: list[Move] = [move for move in orders if move.stance == stance or not orders[1:]]
        if len(fitting) == 1:
            self.answer(fitting[0])
        elif fitting:
            now = fitting.index(cursor.choice.move) if cursor.choice.move in fitting else -1
            self.point_at(fitting[(now + 1) % len(fitting)])

    def _click(self, scene: Scene[KariTaView], spot: Spot) -> None:
        """One click picks a card or a target, and a second plays. Anything else is inspected."""
        if scene.ask is not None:
            cursor = self._cursor
            if spot in cursor.stops or cursor.can_aim_at(spot):
                return cursor.click_on(self.answer, spot, partial(self._pick, spot))
        return None if scene.event or spot.zone == "player" else self._inspect(scene, spot)

    def _pick(self, spot: Spot) -> None:
        cursor = self._cursor
        if spot not in (cursor.stop, cursor.aimed_at()) and not cursor.aim(spot):
            cursor.go_to(spot)

    def _inspect(self, scene: Scene[KariTaView], spot: Spot | None) -> None:
        from cardgames_tui.ui.games.kari_ta.inspector import Inspector

        tableau = Tableau(self._catalogue, self.names, scene.view, self._near, lambda spot: None)
        self.shell.show(Inspector(tableau, spot))

    # Painting.

    def paint(self, area: Area, scene: Scene[KariTaView]) -> None:
        self._near = self._near if scene.view.seat is None else scene.view.seat
        self._screen_width = area.canvas.width
        staging, setup = Staging(scene), self.seated.setup
        tableau = self._tableau(scene, staging)
        view = tableau.view
        units = {
            seat: None if view.sides[seat].out else len(tableau.lineup.units(view, seat))
            for seat in sorted(range(len(self.names)), key=lambda seat: seat == self._near)
        }
        effect_rows = rows_needed(tableau.lineup.links(), area.width)
        layout = lay_out(area, units, effect_rows, preparing=self.heading(scene)[1] == PHASES[0])
        for seat, row in layout.status.items():
            clan, custom = setup.decks[seat].name, seat in self._custom
            full = self._catalogue.full_kariqo(seat, setup.rules.kariqo)
            paint_player(row, tableau, scene, seat, full, clan, custom)
            if layout.fields[seat].height:
                paint_field(layout.fields[seat], tableau, seat)
        paint_effects(layout.effects, tableau)
        paint_hand(layout.hand, tableau)
        if tableau.cursor and view.turn:
            paint_choice_detail(layout.detail, tableau, tableau.cursor, view.turn)
        else:
            paint_step_detail(layout.detail, tableau, scene.view.tier, staging.cast)
        staging.paint(area, tableau, layout)

    def _tableau(self, scene: Scene[KariTaView], staging: Staging) -> Tableau:
        view, click = staging.view(), partial(self._click, scene)
        lineup = self._lineups[view.round, view.seat] if view.tier else Lineup()
        for seen in (scene.before, scene.view) if view.tier else (view,):
            lineup.add(seen)
        tableau = Tableau(self._catalogue, self.names, view, self._near, click, lineup)
        staging.light(tableau)
        if scene.ask is not None:
            tableau.cursor, choice = self._cursor, self._cursor.choice
            tableau.lit = {self._cursor.stop}
            if not choice.refusal:
                coming = self._forecast(view, choice.move)
                tableau.forecast, tableau.pairs = coming if scene.previews else None, coming.pairs
                if target := target_of(choice.move):
                    tableau.aimed = {spot_of(view, target)}
        return tableau

    def _forecast(self, view: KariTaView, move: Move) -> Forecast:
        assert isinstance(move, KariTaMove)
        if view is not self._forecast_view:
            self._forecast_view, self._forecasts = view, {}
        if move not in self._forecasts:
            self._forecasts[move] = forecast(self._catalogue, self.seated.setup.rules, view, move)
        return self._forecasts[move]
