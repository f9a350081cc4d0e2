"""The base of every game's screen: all but the board, which the game paints and steers itself."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from textual.timer import Timer

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games import find_game
from cardgames_tui.link.link import Link
from cardgames_tui.link.messages import (
    Answer,
    Ask,
    Hint,
    Message,
    Refused,
    Rematch,
    Resign,
    Seated,
    Undo,
    Update,
    WantHint,
)
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span
from cardgames_tui.ui.canvas.parts.curtain import DEAF_SECONDS
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.games import menu_art_for, words_for
from cardgames_tui.ui.games.scene import Scene, View
from cardgames_tui.ui.playback import Playback, Shot
from cardgames_tui.ui.screens.canvas_page import CanvasPage, Overlay
from cardgames_tui.ui.screens.play import victory
from cardgames_tui.ui.screens.play.animator import FRAME_SECONDS, Animator
from cardgames_tui.ui.screens.play.coach import paint_coach
from cardgames_tui.ui.screens.play.end import is_victory
from cardgames_tui.ui.screens.play.game_menu import coach_menu, game_menu
from cardgames_tui.ui.screens.play.host import Host
from cardgames_tui.ui.screens.play.log import log_pager
from cardgames_tui.ui.screens.play.painting import paint_curtain, paint_result, paint_table
from cardgames_tui.ui.speeds import SPEEDS
from cardgames_tui.ui.widgets.dialogs import question
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.page import BaseScreen

DOUBLE_CLICK_SECONDS = 0.4


class GameScreen(CanvasPage, Generic[View]):
    PHASES: Sequence[str] = ()

    seated: Seated
    playback: Playback
    animator: Animator

    def __init__(self, link: Link, host: Host | None = None) -> None:
        super().__init__()
        self.link, self._host = link, host
        self.info = find_game(link.game)
        self.menu_art = menu_art_for(self.info)
        self.remark: Span | None = None
        """Stands in for the prompt until the next key: a refusal or a hint."""
        self.result_at: float | None = None
        """When the result appeared, or will."""
        self._asked: tuple[Seat, int] | None = None
        self._curtain: Seat | None = None
        self._deaf_until = self._moved_on = 0.0
        self._last_click = (-1, -1)
        self._notices_read = 0
        self._tick: Timer | None = None

    # What a game provides.

    def begin_match(self) -> None:
        """Get ready for `self.seated`. Called again for each rematch."""

    def begin_decision(self, ask: Ask) -> None:
        """Put the cursor on the prompt's default."""
        raise NotImplementedError

    def point_at(self, move: Move) -> None:
        """Put the cursor on a legal move, for a hint."""
        raise NotImplementedError

    def board_commands(self, ask: Ask) -> Sequence[Command]:
        """The keys of a decision. Enter must `answer` with the highlighted move."""
        raise NotImplementedError

    def heading(self, scene: Scene[View]) -> tuple[str, str]:
        """How far the game is ("duel 7"), and which of PHASES it is in."""
        raise NotImplementedError

    def paint_board(self, area: Area, scene: Scene[View]) -> None:
        raise NotImplementedError

    def step_seconds(self, shot: Shot) -> float:
        """How long a step is shown at normal speed; 0 passes over it."""
        raise NotImplementedError

    def prompt_line(self, ask: Ask) -> Line:
        """Override this when choosing one move takes several keys."""
        return ask.prompt.text

    # What a game may use.

    @property
    def names(self) -> tuple[str, ...]:
        return self.seated.setup.names

    @property
    def guided(self) -> bool:
        return self.seated.guided

    @property
    def is_saved(self) -> bool:
        return self.playback.latest is not None and self.playback.latest.saved

    @property
    def covered(self) -> bool:
        return not self.is_active or self.overlay is not None

    @property
    def status(self) -> Line:
        return self._host.status(self.seated) if self._host else ""

    def show(self, dialog: BaseScreen) -> None:
        self.app.push_screen(dialog)

    def close_dialogs(self) -> None:
        """All but one in which somebody is typing."""
        while self in self.app.screen_stack[:-1]:
            front = self.app.screen
            if isinstance(front, BaseScreen) and front.takes_letters():
                return
            self.app.pop_screen()

    def answer(self, move: Move) -> None:
        """Offer any move: the table plays it, or the screen shows the rule that forbids it."""
        if ask := self.playback.ask:
            self._notices_read = len(self.shell.library.notices())
            self._moved_on = self.shell.clock()
            self.link.send(Answer(ask.seat, ask.number, move))

    def scene(self) -> Scene[View]:
        if shot := self.animator.shot:
            progress = 1.0 if self.shell.reduced_motion else self.animator.progress
            return Scene(shot.after, shot.before, shot.event, progress)
        return Scene(self.playback.view, self.playback.view, ask=self.playback.ask)

    # The table.

    def sit_down(self) -> None:
        self.link.open(self.receive)

    def leave(self) -> None:
        self.link.close()
        self.shell.open_menu()

    def on_unmount(self) -> None:
        self.link.close()

    def receive(self, message: Message) -> None:
        match message:
            case Seated():
                self.close_dialogs()
                self.seated, self.playback = message, Playback(message)
                self.animator = Animator(
                    self.playback.next_shot, self._seconds_for, self.shell.clock
                )
                self._asked = self._curtain = self.result_at = None
                self.begin_match()
                return
            case Update():
                self._update(message)
            case Refused():
                self.remark = (message.reason, "bold bad")
            case Hint():
                self._show_hint(message)
        self.advance()

    def _update(self, update: Update) -> None:
        opening = self.playback.latest is None
        self.playback.receive(update)
        if opening:
            # Even under a dialog there must be something of the new match to paint.
            self._move_on()
        if self._host:
            self._host.follow(self.seated, update)

    def _show_hint(self, hint: Hint) -> None:
        ask = self.playback.ask
        if ask is None or (ask.seat, ask.number) != (hint.seat, hint.number):
            return
        if choice := ask.prompt.find(hint.move):
            self.point_at(hint.move)
            why = f": {hint.reason}" if hint.reason else ""
            self.remark = (f"Hint: {choice.label}{why}.", "bold good")

    # Time.

    def _seconds_for(self, shot: Shot) -> float:
        return self.step_seconds(shot) * SPEEDS[self.shell.speed]

    def advance(self) -> None:
        """Move the animation on, unless something covers it, and come back when it needs to."""
        if not self.covered and self.playback.latest is not None:
            self._move_on()
        if self._tick is not None:
            self._tick.stop()
        if self.animator.shot and not self.covered:
            self._tick = self.app.set_timer(FRAME_SECONDS, self.advance)
        elif (deaf_for := self._deaf_until - self.shell.clock()) > 0:
            self._tick = self.app.set_timer(deaf_for, self.advance)
        elif not self.covered and self.victory_age() is not None:
            self._tick = self.app.set_timer(victory.FRAME_SECONDS, self.advance)
        self.repaint()

    def on_screen_resume(self) -> None:
        self.advance()

    def _move_on(self) -> None:
        self.animator.advance()
        ask, behind = self.playback.ask, self.playback.curtain
        if ask is not None and (ask.seat, ask.number) != self._asked:
            self._asked, self.remark = (ask.seat, ask.number), None
            self.begin_decision(ask)
        if behind is not None and behind != self._curtain:
            self._deaf_until = self.shell.clock() + DEAF_SECONDS
        self._curtain = behind
        if self.playback.ending is not None and self.result_at is None:
            self.result_at = self.shell.clock()

    def victory_age(self) -> float | None:
        """How long a win has been celebrated, for as long as it is. It holds up no key."""
        ending, shell = self.playback.ending, self.shell
        if ending is None or self.result_at is None or not is_victory(self.seated, ending):
            return None
        age = shell.clock() - self.result_at
        moves = SPEEDS[shell.speed] and not shell.reduced_motion
        return age if moves and age < victory.SECONDS else None

    # Input.

    def show_overlay(self, overlay: Overlay | None) -> None:
        super().show_overlay(overlay)
        self.advance()

    def needs_letters(self) -> bool:
        """A race has keys of its own."""
        return self.playback.latest is not None and self.playback.latest.clock is not None

    def swallows_input(self) -> bool:
        self.remark = None
        if self.playback.latest is None or self.shell.clock() < self._deaf_until:
            return True
        if self.animator.shot is None:
            return False
        self.animator.skip()
        self._moved_on = self.shell.clock()
        self.advance()
        return True

    def click(self, x: int, y: int) -> None:
        """The second half of a double click must not act on whatever the first half led to."""
        just_moved_on = self.shell.clock() < self._moved_on + DOUBLE_CLICK_SECONDS
        if (x, y) != self._last_click or not just_moved_on:
            self._last_click = (x, y)
            super().click(x, y)

    def commands(self) -> list[Command]:
        playback, ask = self.playback, self.playback.ask
        reading = [
            *(self._host.commands() if self._host else ()),
            Command("l", self._show_log, "log"),
            Command("?", self._show_rules, "rules"),
        ]
        if playback.ending is not None:
            rematch = Command("r", partial(self.link.send, Rematch()), "rematch")
            leaving = [Command("escape", self.leave, "menu"), Command("q", self.app.exit, "quit")]
            onward = [Command("enter", self._skip_lesson, "play a real game")] * self.guided
            return [*onward, rematch, *reading, *leaving]
        always = [*reading, Command("escape", self._show_menu, "menu")]
        if playback.curtain is not None:
            return [Command("enter", self._lift, "look"), Command("space", self._lift), *always]
        return always if ask is None else [*self.board_commands(ask), *self._aids(ask), *always]

    def _aids(self, ask: Ask) -> list[Command]:
        send = self.link.send
        aids = [
            Command("u", partial(send, Undo(ask.seat, ask.number)), "undo" if ask.can_undo else ""),
        ]
        if self.seated.hints:
            aids.append(Command("t", partial(send, WantHint(ask.seat, ask.number)), "hint"))
        if self.playback.shared and not ask.prompt.needs_secret:
            label = "peek" if self.playback.eyes is None else "hide"
            aids.append(Command("p", self.playback.toggle_peek, label))
        return aids

    def _lift(self) -> None:
        self.playback.lift_curtain()
        self._moved_on = self.shell.clock()
        self.advance()

    def _show_log(self) -> None:
        self.show(log_pager(self.info.title, self.playback.log, self.names))

    def _show_rules(self) -> None:
        scene = self.scene()
        phase = self.heading(scene)[1] if self.PHASES else ""
        section = words_for(self.info).section(scene.view, phase)
        self.shell.show_rules(self.info, "" if self.playback.ending else section)

    def _show_menu(self) -> None:
        shell, title, seat = self.shell, self.info.title, self.playback.at_keyboard
        usual = [
            Item("Settings", shell.show_settings),
            Item(shell.MENU_NAME, self.leave),
            Item("Quit", self.app.exit),
        ]
        if self.guided:
            self.show(coach_menu(title, self._skip_lesson, usual))
            return
        items = list(self._host.menu_items() if self._host else ())
        if seat is not None:
            ask = partial(self._ask_to_resign, self.seated, seat)
            items.append(Item(f"Resign as {self.names[seat]}", ask))
        self.show(game_menu(shell, title, [*items, *usual], saved=self.is_saved))

    def _ask_to_resign(self, match: Seated, seat: Seat) -> None:
        def resign() -> None:
            if self.seated is match:
                self.link.send(Resign(seat))

        text = f"{match.setup.names[seat]} gives up and loses this game."
        self.show(question("Resign?", text, "No, play on", "Yes, resign", resign))

    def _skip_lesson(self) -> None:
        self.link.close()
        self.shell.open_setup(self.info)

    # Painting.

    def paint(self, area: Area) -> None:
        playback = self.playback
        if playback.latest is None:
            return
        if playback.ending is not None:
            paint_result(area, self, playback.ending)
        elif playback.curtain is not None:
            ready = self.shell.clock() >= self._deaf_until
            paint_curtain(area, self, playback.curtain, self._lift, ready=ready)
        else:
            notices = self.shell.library.notices()[self._notices_read :]
            paint_table(area, self, notices[-1] if notices else "", self._show_log)

    def paint_over(self, area: Area) -> None:
        paint_coach(area, self, self._show_menu)
