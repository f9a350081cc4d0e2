"""A match as one screen sees it: all but the board, which the game paints and steers."""

from functools import partial
from typing import Any

from rich.cells import cell_len

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import listed
from cardgames_tui.games import find_game
from cardgames_tui.link.assist import Assist
from cardgames_tui.link.link import Link
from cardgames_tui.link.messages import (
    Answer,
    Ending,
    Hint,
    Message,
    Refused,
    Resign,
    Seated,
    Update,
)
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span
from cardgames_tui.ui.canvas.parts.curtain import DEAF_SECONDS
from cardgames_tui.ui.canvas.parts.frame import Layout
from cardgames_tui.ui.canvas.parts.keys_line import Command, keys_line
from cardgames_tui.ui.canvas.parts.stamp import forget_stamps
from cardgames_tui.ui.games import menu_art_for, ui_for, words_for
from cardgames_tui.ui.games.board import Board
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.playback import Playback, Shot
from cardgames_tui.ui.screens import victory
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.screens.play.actions import Actions
from cardgames_tui.ui.screens.play.animator import Animator, until_next_frame
from cardgames_tui.ui.screens.play.coach import below_coach, paint_coach
from cardgames_tui.ui.screens.play.end import is_victory
from cardgames_tui.ui.screens.play.host import Host
from cardgames_tui.ui.screens.play.log import LogTail
from cardgames_tui.ui.screens.play.painting import (
    paint_board,
    paint_curtain,
    paint_remark,
    paint_result,
)
from cardgames_tui.ui.screens.play.talk import paint_talk
from cardgames_tui.ui.speeds import SPEEDS
from cardgames_tui.ui.widgets.page import BaseScreen

DOUBLE_CLICK_SECONDS = 0.4


class GameScreen(CanvasPage):
    seated: Seated
    playback: Playback
    animator: Animator
    board: Board[Any]
    actions: Actions

    def __init__(self, link: Link, host: Host | None = None) -> None:
        super().__init__()
        self.link, self._host = link, host
        self.info = find_game(link.game)
        self.menu_art = menu_art_for(self.info)
        self.remark: Span | None = None
        """Stands in for the prompt until the next key: a refusal or a hint."""
        self.result_at: float | None = None
        """When the result appeared, or will."""
        self._asked: tuple[Seat, int, Assist, bool] | None = None
        self._curtain: Seat | None = None
        self._deaf_until = self._moved_on = 0.0
        self._last_click = (-1, -1)
        self._notices_read = 0
        self._is_seated = False
        """A guest's own table answers only after the screen is up. Until then it is blank."""

    @property
    def covered(self) -> bool:
        return not self.is_active

    def _close_dialogs(self) -> None:
        """All but one in which somebody is typing."""
        while self in self.app.screen_stack[:-1]:
            front = self.app.screen
            if isinstance(front, BaseScreen) and front.takes_letters():
                return
            self.app.pop_screen()

    def answer(self, move: Move) -> None:
        if ask := self.playback.ask:
            self._notices_read = len(self.shell.library.notices())
            self._moved_on = self.shell.clock()
            self.actions.talk.heard = []
            self.link.send(Answer(ask.seat, ask.number, move))

    def scene(self) -> Scene[Any]:
        playback = self.playback
        if shot := self.animator.shot:
            progress = 1.0 if self.shell.reduced_motion else self.animator.progress
            return Scene(shot.after, shot.before, shot.event, progress, assists=playback.assists)
        return Scene(playback.view, playback.view, ask=playback.ask, assists=playback.assists)

    # The table.

    def sit_down(self) -> None:
        self.link.open(self.receive)

    def on_unmount(self) -> None:
        self.link.close()

    def receive(self, message: Message) -> None:
        match message:
            case Seated():
                self._begin_match(message)
                return
            case Update():
                self._update(message)
            case Refused():
                self.remark = (message.reason, "bold bad")
            case Hint():
                self._show_hint(message)
        self.advance()

    def _begin_match(self, seated: Seated) -> None:
        self._close_dialogs()
        forget_stamps()
        self.seated, self._is_seated = seated, True
        self.board = ui_for(self.info).board()(seated, self.shell, self.answer, self.link.send)
        self.playback = Playback(seated, self.board.log_line)
        self.animator = Animator(self.playback.next_shot, self._seconds_for, self.shell.clock)
        resign = partial(self._resign, seated)
        self.actions = Actions(self.shell, self.link, self._host, seated, self.playback, resign)
        self._log = LogTail(seated.setup.names, self.actions.show_log)
        self._asked = self._curtain = self.result_at = None

    def _update(self, update: Update) -> None:
        opening, assists = self.playback.latest is None, self.playback.assists
        self.playback.receive(update)
        if update.assists != assists:
            self.actions.renew_menu()
        ended_unseen = update.ending is not None and self.covered
        if ended_unseen:
            # Somebody who is chatting comes back to the result, and not to moves long past.
            self.animator.skip()
        if opening or ended_unseen:
            # Even under a dialog there must be something of the new match to paint.
            self._move_on()
        if self._host:
            self._host.follow(self.seated, update)

    def _show_hint(self, hint: Hint) -> None:
        ask = self.playback.ask
        if ask is None or (ask.seat, ask.number) != (hint.seat, hint.number):
            return
        if hint.move is None:
            self.remark = (f"Hint: {hint.reason}", "bold good")
        elif choice := ask.prompt.find(hint.move):
            self.board.point_at(hint.move)
            why = f": {hint.reason}" if hint.reason else ""
            self.remark = (f"Hint: {choice.label}{why}.", "bold good")

    # Time.

    def _seconds_for(self, shot: Shot) -> float:
        return self.board.step_seconds(shot) * SPEEDS[self.shell.speed]

    def advance(self) -> None:
        """Move the animation on, unless something covers it, and come back when it needs to."""
        if not self._is_seated:
            return
        if not self.covered and self.playback.latest is not None:
            self._move_on()
        self.advance_in(self._next_frame_in())

    def _next_frame_in(self) -> float | None:
        if self.covered:
            return None
        if self.animator.shot:
            return until_next_frame(self.shell.clock())
        if (deaf_for := self._deaf_until - self.shell.clock()) > 0:
            return deaf_for
        return None if self._victory_age() is None else victory.FRAME_SECONDS

    def _move_on(self) -> None:
        self.animator.advance()
        if self.animator.shot is None:
            ended = self.playback.ending is not None
            self.actions.talk.hear(self.playback.take_talk(), ended=ended)
        ask, behind = self.playback.ask, self.playback.curtain
        asked = (ask.seat, ask.number, ask.assist, self.playback.may_look) if ask else None
        if ask is not None and asked != self._asked:
            self._asked, self.remark = asked, None
            assert self.playback.latest is not None
            self.board.begin_decision(ask, self.playback.latest.views[ask.seat])
        if behind is not None and behind != self._curtain:
            self._deaf_until = self.shell.clock() + DEAF_SECONDS
        self._curtain = behind
        if self.playback.ending is not None and self.result_at is None:
            self.result_at = self.shell.clock()

    def _victory_age(self) -> float | None:
        ending = self.playback.ending
        if ending is None or self.result_at is None or not is_victory(self.seated, ending):
            return None
        return victory.age(self.shell, self.result_at)

    # Input.

    def swallows_input(self) -> bool:
        self.remark = None
        deaf = not self._is_seated or self.shell.clock() < self._deaf_until
        if deaf or self.playback.latest is None:
            return True
        if self.animator.shot is None:
            return False
        skipped = self.animator.skip()
        self._moved_on = self.shell.clock()
        self.advance()
        return self.playback.ask is None or not all(map(self.board.lets_keys_through, skipped))

    def click(self, x: int, y: int) -> None:
        """The second half of a double click must not act on whatever the first half led to."""
        just_moved_on = self.shell.clock() < self._moved_on + DOUBLE_CLICK_SECONDS
        if (x, y) != self._last_click or not just_moved_on:
            self._last_click = (x, y)
            super().click(x, y)

    def commands(self) -> list[Command]:
        playback, ask, actions = self.playback, self.playback.ask, self.actions
        reading = [
            *(self._host.commands(at_result=playback.ending is not None) if self._host else ()),
            Command("l", actions.show_log, "log"),
            Command("?", self._show_rules, "rules"),
        ]
        if playback.ending is not None:
            leaving = [
                Command("escape", actions.leave, "lobby" if self._host else "menu"),
                Command("q", self.app.exit, "quit"),
            ]
            return [*actions.end_choices, *actions.looking_back(), *reading, *leaving]
        always = [*reading, Command("escape", actions.show_menu, "menu")]
        if playback.curtain is not None:
            return [Command("enter", self._lift, "look"), Command("space", self._lift), *always]
        scene = self.scene()
        own = [Command("p", self._look, "look at your cards")] if playback.may_look else []
        own += self.board.commands(ask, scene.view) if ask else ()
        own += self.board.other_commands(scene)
        taken = {command.key for command in own}
        usual = [*(actions.aids(ask) if ask else ()), *always]
        return own + [command for command in usual if command.key not in taken]

    def _look(self) -> None:
        self.playback.toggle_peek()
        self.advance()

    def _lift(self) -> None:
        self.playback.lift_curtain()
        self._moved_on = self.shell.clock()
        self.advance()

    def _show_rules(self) -> None:
        scene = self.scene()
        phase = self.board.heading(scene)[1]
        section = words_for(self.info).section(scene.view, phase)
        self.shell.show_rules(self.info, "" if self.playback.ending else section)

    def _resign(self, match: Seated, seat: Seat) -> None:
        """The question may have been asked before a rematch."""
        if self.seated is match:
            self.link.send(Resign(seat))

    # Painting.

    def paint(self, area: Area) -> None:
        if not self._is_seated or self.playback.latest is None:
            return
        playback = self.playback
        if playback.ending is not None:
            self._paint_result(area, playback.ending)
        elif playback.curtain is not None:
            seat, ready = playback.curtain, self.shell.clock() >= self._deaf_until
            keys = paint_curtain(
                area, self.seated, seat, playback.news(seat), self._lift, ready=ready
            )
            keys_line(keys, self.commands())
        else:
            self._paint_table(area)
        # A step that is being shown has the log to itself.
        if self.animator.shot is None:
            paint_coach(area, playback, self.remark, self.actions.show_menu)

    def _notes(self) -> tuple[str, ...]:
        return self.playback.latest.notes if self.playback.latest else ()

    def _status(self) -> Line:
        return self._host.status(self.seated) if self._host else ""

    def _paint_result(self, area: Area, ending: Ending) -> None:
        offer = next(iter(self.actions.looking_back()), None) if ending.match else None
        body, keys = paint_result(
            area, self.seated, ending, self.playback.log, offer, self._notes(), self.actions.talk
        )
        if (age := self._victory_age()) is not None:
            victory.paint_confetti(body, age)
        body.right(0, self._status(), "accent")
        keys_line(keys, self.commands())

    def _paint_notes(self, rule: Area) -> None:
        """As many as fit. Those of the end would give away the steps that are still to be shown."""
        latest, x = self.playback.latest, 0
        for note in latest.notes if latest and latest.ending is None else ():
            if x + cell_len(note) + 2 <= rule.width:
                x = rule.text(x, 0, f" {note} ", "teal") + 1

    def _paint_table(self, area: Area) -> None:
        scene, status = self.scene(), self._status()
        layout = paint_board(area, self.board, scene, saved=self.playback.saved)
        layout = paint_talk(layout, self.actions.talk, status)
        status_at = layout.rule.right(0, status, "accent")
        self._paint_notes(layout.rule.part(1, 0, status_at - 2))
        self._paint_log(layout, scene)
        if self.animator.shot:
            layout.keys.text(0, 0, [("any key", "bold accent"), (" skip", "dim")])
            return
        if self.remark:
            paint_remark(layout, self.remark)
        else:
            layout.prompt.text(0, 0, self._prompt(scene), "bold accent")
        keys_line(layout.keys, self.commands())

    def _paint_log(self, layout: Layout, scene: Scene[Any]) -> None:
        log = self.animator.log_so_far(self.playback.log)
        notices = self.shell.library.notices()[self._notices_read :]
        area = layout.log if self.animator.shot else below_coach(layout.log, self.playback)
        if area.height:
            self._log.paint(area, log, notices, scene.clock)

    def _prompt(self, scene: Scene[Any]) -> Line:
        if scene.ask is not None:
            return self.board.prompt_line(scene.ask)
        to_act = self.playback.latest.to_act if self.playback.latest else ()
        waiting = listed(self.seated.setup.names[seat] for seat in to_act)
        return [(f"Waiting for {waiting}…" if waiting else "", "dim")]
