"""Steps through a recorded game on that game's own board."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from cardgames_tui.engine.seats import Eyes
from cardgames_tui.engine.value import replace
from cardgames_tui.link.messages import Seated
from cardgames_tui.link.replay import Replay
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.parts.frame import layout_of, sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, keys_line
from cardgames_tui.ui.games import menu_art_for, ui_for, words_for
from cardgames_tui.ui.games.board import Board
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.screens.history.reel import Reel
from cardgames_tui.ui.screens.history.replay_foot import paint_foot
from cardgames_tui.ui.screens.play.animator import FRAME_SECONDS
from cardgames_tui.ui.screens.play.log import log_pager
from cardgames_tui.ui.screens.play.painting import paint_board, paint_result
from cardgames_tui.ui.speeds import SPEEDS

REST_SECONDS = 0.5
"""Between two steps, while it plays by itself."""
DAMAGED = "This step cannot be shown: the replay is damaged here."


class ReplayScreen(CanvasPage):
    def __init__(self, replay: Replay, back: Action | None = None) -> None:
        super().__init__()
        self._replay, self._back, self._words = replay, back, words_for(replay.info)
        self.menu_art = menu_art_for(replay.info)
        self._people = tuple(seat for seat, one in enumerate(replay.players) if one.bot is None)
        first = next(iter(self._people), 0)
        self.all_cards = replay.ending is not None
        self._views: list[tuple[Eyes, bool]] = [(first, True)] * self.all_cards
        self._views += [(eyes, False) for eyes in replay.tracks]
        self.reel = Reel(replay, self._views[0][0], lambda shot: self._board.step_seconds(shot) > 0)
        self._boards: dict[Eyes, Board[Any]] = {}
        self._playing = False
        self._began = self._seconds = 0.0

    @property
    def _board(self) -> Board[Any]:
        eyes = self.reel.eyes
        if eyes not in self._boards:
            replay, seats = self._replay, () if eyes is None else (eyes,)
            seated = Seated(replay.info.id, replay.setup, replay.players, seats, {})
            self._boards[eyes] = ui_for(replay.info).board()(seated, self.shell)
        return self._boards[eyes]

    def commands(self) -> list[Command]:
        reel, move, over = self.reel, self._move, self._replay.ending is not None
        commands = [
            *arrows(self._step, "step"),
            *arrows(partial(move, reel.leap), self._replay.info.load().length_unit, vertical=True),
            Command("enter", partial(self._step, 1)),
            Command("space", self._toggle_play, "stop" if self._playing else "play"),
            Command("home", partial(move, reel.go_to, 0)),
            Command("end", partial(move, reel.go_to, reel.last)),
        ]
        if over and not reel.at_result:
            commands.append(Command("v", self._next_view, "view"))
            commands.append(Command("c", partial(move, reel.go_to, reel.last), "chart"))
        return [
            *commands,
            Command("l", self._show_log, "log"),
            Command("?", partial(self.shell.show_rules, self._replay.info)),
            Command("escape", self._back or self.shell.open_menu, "back"),
            Command("q", self.app.exit),
        ]

    def _move(self, move: Callable[[int], None], to: int) -> None:
        self._playing, self._seconds = False, 0
        move(to)

    def _step(self, by: int) -> None:
        self._playing = False
        self._take_step(by)
        self.advance()

    def _take_step(self, by: int) -> None:
        was = self.reel.at
        self._began, self._seconds = self.shell.clock(), 0
        # Painting says that the step is damaged.
        with suppress(Exception):
            self.reel.step(by)
            if self.reel.at > was and not self.reel.at_result:
                self._seconds = (
                    self._board.step_seconds(self.reel.shot()) * SPEEDS[self.shell.speed]
                )

    def _toggle_play(self) -> None:
        self._playing = not self._playing
        if self._playing:
            if self.reel.at == self.reel.last:
                self.reel.go_to(0)
            self._take_step(1)
        self.advance()

    def _next_view(self) -> None:
        at = self._views.index((self.reel.eyes, self.all_cards))
        eyes, self.all_cards = self._views[(at + 1) % len(self._views)]
        self.reel.look_through(eyes)

    def _show_log(self) -> None:
        title, names = self._replay.info.title, self._replay.setup.names
        self.app.push_screen(log_pager(title, self.reel.log(), names))

    def advance(self) -> None:
        self._playing &= self.reel.at < self.reel.last and self.is_active
        if self._playing and self.shell.clock() >= self._began + self._seconds + REST_SECONDS:
            self._take_step(1)
        self.advance_in(FRAME_SECONDS if self._playing or self._progress() < 1 else None)

    def _progress(self) -> float:
        elapsed = self.shell.clock() - self._began
        return elapsed / self._seconds if elapsed < self._seconds else 1.0

    def paint(self, area: Area) -> None:
        title = f"{self._replay.info.title} · replay"
        try:
            self._paint_moment(area)
        # A file can hold views that no game could reach, and a board is not written for those.
        except Exception:
            area.fill("on base")
            sheet(area, title)[0].middle(len(DAMAGED), 1).text(0, 0, DAMAGED, "bad")
        keys = layout_of(area).keys
        keys.fill("on panel")
        keys_line(keys, self.commands())

    def _paint_moment(self, area: Area) -> None:
        reel, log = self.reel, self.reel.log()
        if reel.at_result and self._replay.ending:
            paint_result(area, self._seated_for_result(), self._replay.ending, log)
            return
        shot = reel.shot()
        scene = Scene(shot.after, shot.after)
        if self._board.step_seconds(shot):
            progress = 1.0 if self.shell.reduced_motion else self._progress()
            scene = Scene(shot.after, shot.before, shot.event, progress)
        paint_board(area, self._board, scene)
        # The board is only to be looked at.
        area.canvas.hotspots.clear()
        area.on_wheel(self._step)
        names, seek = self._replay.setup.names, partial(self._move, reel.go_to)
        paint_foot(area, reel, self._viewpoint(), log, names, self._hands(), seek)

    def _seated_for_result(self) -> Seated:
        """With all cards shown, it is a victory if any person won, as it was at one keyboard."""
        seated = self._board.seated
        return replace(seated, seats=self._people) if self.all_cards else seated

    def _viewpoint(self) -> str:
        if self._replay.ending is None:
            return "Unfinished, so no secrets"
        if self.all_cards:
            return "All cards"
        eyes = self.reel.eyes
        return "As a spectator" if eyes is None else f"As {self._replay.setup.names[eyes]}"

    def _hands(self) -> dict[int, str]:
        """The secrets that the board does not show."""
        setup, reel = self._replay.setup, self.reel
        return {
            seat: cards
            for seat in range(len(setup.names) * self.all_cards)
            if seat != reel.eyes and (cards := self._words.secrets(setup, reel.view_of(seat)))
        }
