"""Follows a review as it is worked out, and leads to its moments."""

import asyncio
from collections.abc import Sequence
from functools import partial

from cardgames_tui.analysis.summary import Summary, summary
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.jobs import Job, follow
from cardgames_tui.link.replay import Replay
from cardgames_tui.link.review import Review, ReviewedMove
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, keys_line
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.screens.review.moment import MomentScreen, try_commands
from cardgames_tui.ui.screens.review.overview import Overview, paint_progress
from cardgames_tui.ui.words import review_words as words


class ReviewScreen(CanvasPage):
    """It lies over the page that opened it."""

    def __init__(self, match: int, replay: Replay, job: Job, own: Sequence[Seat] = ()) -> None:
        super().__init__()
        self._match, self._replay, self._job = match, replay, job
        self.menu_art = menu_art_for(replay.info)
        self.review, self._summaries = Review(), list[Summary]()
        self._seat, self._at = words.first_seat(replay, own), 0
        self._parts, self._error = 0, ""

    def on_mount(self) -> None:
        self.following = asyncio.create_task(self._follow())

    def on_unmount(self) -> None:
        self.following.cancel()

    async def _follow(self) -> None:
        try:
            async for part in follow(self.shell.library, self._job, Review):
                self.review, self._parts = self.review.with_part(part), self._parts + 1
                seats = range(len(self.review.names))
                self._summaries = [summary(self.review, seat) for seat in seats]
                self.repaint()
        except CardGamesError as error:
            self._error = str(error)
            self.repaint()

    def advance(self) -> None:
        self.advance_in(None)

    @property
    def _moves(self) -> list[ReviewedMove]:
        return words.moments(self._summaries[self._seat]) if self._summaries else []

    def commands(self) -> list[Command]:
        commands = []
        if moves := self._moves:
            commands += [
                *arrows(self._step, "move", vertical=True),
                Command("enter", partial(self._choose_move, self._at), "see it"),
                *try_commands(self.shell, self._match, moves[self._at]),
            ]
        return [
            *commands,
            *arrows(lambda by: self._choose_seat(self._seat + by), "player"),
            Command("v", partial(self.shell.show_replay, self._match), "replay"),
            Command("?", partial(self.shell.show_rules, self._replay.info)),
            Command("escape", self.app.pop_screen, "back"),
        ]

    def _step(self, by: int) -> None:
        self._at = max(0, min(len(self._moves) - 1, self._at + by))

    def _choose_seat(self, seat: Seat) -> None:
        self._seat, self._at = seat % len(self._replay.players), 0

    def _choose_move(self, at: int) -> None:
        """As in any list, the first click moves the cursor and the second opens."""
        if at == self._at:
            self.shell.show(MomentScreen(self._match, self._replay, self._moves, at))
        self._at = at

    def paint(self, area: Area) -> None:
        body, keys = sheet(area, f"{self._replay.info.title} · review")
        progress, error = self._parts / self._job.pieces, self._error
        if self._summaries:
            choices = self._choose_seat, self._choose_move
            Overview(
                self.review, self._summaries, self._seat, self._at, progress, error, *choices
            ).paint(body)
            body.on_wheel(self._step)
        elif error:
            body.middle(60, 3).paragraph(0, error, "bad", centred=True)
        else:
            paint_progress(body.middle(body.width, 1), progress)
        keys_line(keys, self.commands())
