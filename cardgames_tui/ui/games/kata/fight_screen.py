"""The real-time half of both screens: taps, the clock, the pause and the finish."""

from functools import partial

from textual.timer import Timer

from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kata.rules.events import Fumble
from cardgames_tui.games.kata.rules.moves import Play
from cardgames_tui.games.kata.rules.timing import COUNTDOWN, STUN
from cardgames_tui.games.kata.rules.view import FightView
from cardgames_tui.link.library import INTRODUCED
from cardgames_tui.link.messages import ClockReading, Message, Pause, Resume, Tap, Update
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, keys_line
from cardgames_tui.ui.canvas.parts.log import log_tail
from cardgames_tui.ui.enter_guard import REPEAT_SECONDS
from cardgames_tui.ui.games.kata.animation import FLIGHT_SECONDS, Effects
from cardgames_tui.ui.games.kata.arena import Arena
from cardgames_tui.ui.games.kata.coaching import advice, paint_pause
from cardgames_tui.ui.games.kata.controls import KEY_ORDER, LEFT, RIGHT, Controls
from cardgames_tui.ui.games.kata.key_dialogs import KeysDialog
from cardgames_tui.ui.games.scene import View
from cardgames_tui.ui.screens.play.animator import FRAME_SECONDS
from cardgames_tui.ui.screens.play.painting import paint_frame
from cardgames_tui.ui.screens.play.screen import GameScreen
from cardgames_tui.ui.speeds import SPEEDS

RACE = "race"
"""The setting of somebody who has seen their keys and started a fight."""
CALM_FRAME_SECONDS = 0.1
FINISH_SECONDS = 1.5
"""How long the last position stays up, deaf to every key."""
HANDS_OFF_SECONDS = 1.0
"""The result takes keys only after so long without one. R is a fighter's key, and the rematch."""


class FightScreen(GameScreen[View]):
    _frame_timer: Timer | None = None

    # What each game provides.

    def fight_in(self, view: View) -> FightView | None:
        raise NotImplementedError

    def fight_heading(self) -> tuple[str, list[Span]]:
        """The words after the title, and the score at the right."""
        raise NotImplementedError

    # The table.

    def begin_match(self) -> None:
        self.controls = Controls.load(self.shell.library)
        self._has_raced = RACE in self.shell.library.progress(INTRODUCED)
        self._effects = Effects(self.shell.clock)
        self._read_at = self._last_space = self._finish_until = self._hands_off_until = 0.0

    @property
    def _fight(self) -> FightView | None:
        if self.playback.latest is None or self.animator.shot is not None:
            return None
        return self.fight_in(self.playback.view)

    @property
    def _clock(self) -> ClockReading | None:
        """Set while a fight is on, and this screen has caught up with it."""
        return self.playback.latest.clock if self.playback.latest and self._fight else None

    def receive(self, message: Message) -> None:
        if isinstance(message, Update):
            starting = self._take_in(message)
        super().receive(message)
        if isinstance(message, Update) and (
            self._starts_unexplained(message) or (starting and self.covered)
        ):
            self.link.send(Pause())

    def _starts_unexplained(self, update: Update) -> bool:
        """A first fight waits on the page that shows the keys, unless a coach shows them."""
        if self.guided or not update.clock or update.clock.paused or self._has_raced:
            return False
        fight = self.fight_in(next(iter(update.views.values())))
        return bool(fight and self._mine(fight))

    def _take_in(self, update: Update) -> bool:
        before, clock = self.playback.latest.clock if self.playback.latest else None, update.clock
        self._read_at = now = self.shell.clock()
        for step in update.steps:
            self._effects.add(next(iter(step.values())).event)
        if update.ending is not None and self._clock is not None:
            self.result_at = self._finish_until = self._hands_off_until = now + FINISH_SECONDS
        if before and clock and before.held != clock.held:
            self.remark = None
        fight = self.fight_in(next(iter(update.views.values())))
        starting = clock and not clock.paused and (before is None or before.paused)
        if starting and fight and self._mine(fight):
            # The other fighter, far away, may have started the clock.
            self.close_dialogs()
            if before is not None and not self._has_raced:
                self._has_raced = True
                self.shell.library.advance(INTRODUCED, RACE)
            return True
        return False

    def _time(self, fight: FightView) -> tuple[Millis, Millis]:
        """The fight's time now, and what is left of the countdown after a pause."""
        clock = self._clock
        if clock is None or clock.paused:
            return fight.now, 0
        running = round((self.shell.clock() - self._read_at) * 1000) - clock.resumes_in
        return clock.now + max(0, running), max(0, -running)

    def advance(self) -> None:
        finishing = self.shell.clock() < self._hands_off_until
        super().advance()
        if self._frame_timer is not None:
            self._frame_timer.stop()
        clock = self._clock
        if (clock and not clock.paused) or finishing:
            moving = self._effects.any_within(self._flight_seconds)
            moving |= any(self._effects.recent(Fumble, STUN / 1000))
            delay = FRAME_SECONDS if moving else CALM_FRAME_SECONDS
            self._frame_timer = self.app.set_timer(delay, self.advance)
        if self.too_small:
            self._pause_while_away()

    def on_unmount(self) -> None:
        if self._frame_timer is not None:
            self._frame_timer.stop()

    @property
    def _flight_seconds(self) -> float:
        return 0 if self.shell.reduced_motion else FLIGHT_SECONDS * SPEEDS[self.shell.speed]

    # Input.

    def sides(self, fight: FightView) -> tuple[Seat, ...]:
        """Somebody alone at the keyboard sits on the side of the hand that they prefer."""
        sides = tuple(fighter.seat for fighter in fight.fighters)
        mine = self._mine(fight)
        return (
            sides[::-1] if len(mine) == 1 and sides[self.controls.solo_hand] != mine[0] else sides
        )

    def _mine(self, fight: FightView) -> tuple[Seat, ...]:
        return tuple(one.seat for one in fight.fighters if one.seat in self.seated.seats)

    def press(self, key: str, character: str | None = None) -> None:
        now = self.shell.clock()
        if character and not self.covered and now < self._hands_off_until:
            self._hands_off_until = max(self._hands_off_until, now + HANDS_OFF_SECONDS)
        else:
            super().press(key, character)

    def swallows_input(self) -> bool:
        return self.shell.clock() < self._finish_until or super().swallows_input()

    def on_screen_suspend(self) -> None:
        if self.covered:
            self._pause_while_away()

    def _show_keys(self) -> None:
        self.show(KeysDialog(self.controls, self._use_controls))

    def _use_controls(self, controls: Controls) -> None:
        self.controls = controls
        controls.save(self.shell.library)

    def _pause_while_away(self) -> None:
        """An onlooker who reads the rules must not stop other people's fight."""
        fight, clock = self._fight, self._clock
        if fight and clock and not clock.paused and (self._mine(fight) or not clock.networked):
            self.link.send(Pause())

    def commands(self) -> list[Command]:
        fight, clock = self._fight, self._clock
        if fight is None or clock is None:
            return super().commands()
        mine, sides = self._mine(fight), self.sides(fight)
        # Either hand's keys work for somebody who is alone at the keyboard.
        taps = [
            Command(key, partial(self._tap_key, sides[hand] if len(mine) == 2 else mine[0], play))
            for key, (hand, play) in zip(self.controls.keys, KEY_ORDER, strict=True)
            if mine
        ]
        taken = {command.key for command in taps}
        pausing = [
            Command("space", self._toggle_pause, "resume" if clock.paused else "pause"),
            *([Command("enter", partial(self.link.send, Resume()))] if clock.paused else []),
        ]
        return [
            *taps,
            *(pausing if self._may_pause(clock) else []),
            Command("tab", self._show_keys, "keys" if mine else ""),
            *(command for command in super().commands() if command.key not in taken),
        ]

    def _may_pause(self, clock: ClockReading) -> bool:
        """A spectator from afar may not. Somebody watching their own bots may."""
        only_bots = all(player.bot for player in self.seated.players)
        return bool(self.seated.seats) or only_bots or not clock.networked

    def _tap_key(self, seat: Seat, play: Play) -> None:
        self.link.send(Tap(seat, play, round(self.shell.key_time * 1000)))

    def _tap_click(self, seat: Seat, play: Play) -> None:
        self.link.send(Tap(seat, play, round(self.shell.clock() * 1000)))

    def _toggle_pause(self) -> None:
        last, self._last_space = self._last_space, self.shell.key_time
        if self._clock and not 0 < self._last_space - last < REPEAT_SECONDS:
            self.link.send(Resume() if self._clock.paused else Pause())

    # Painting.

    def paint(self, area: Area) -> None:
        fight, now = self._fight, self.shell.clock()
        if fight is not None and (self.playback.ending is None or now < self._finish_until):
            self._paint_fight(area, fight)
            return
        super().paint(area)
        if now < self._hands_off_until:
            keys = sheet(area, f"{self.info.title} · game over")[1]
            keys.text(0, 0, "Hands off the keys for a moment…", "dim")

    def _paint_fight(self, area: Area, fight: FightView) -> None:
        clock, (now, resumes_in) = self._clock, self._time(fight)
        progress, score = self.fight_heading()
        minutes, seconds = divmod(max(0, now - COUNTDOWN) // 1000, 60)
        layout = paint_frame(area, self, progress, [*score, (f"{minutes}:{seconds:02}", "bold")])
        mine, sides = self._mine(fight), self.sides(fight)
        if clock and clock.paused:
            hands = [(hand, sides[hand]) for hand in (LEFT, RIGHT) if sides[hand] in mine]
            word = "PAUSED" if fight.opened else "GET READY"
            paint_pause(layout.board, self.controls, hands, self.names, word)
        else:
            self._arena(fight, now, resumes_in).paint(layout.board)
        # The log names the cards on the zones, which a pause hides.
        if not (clock and (clock.paused or resumes_in)):
            log_tail(layout.log, self.playback.log, self.names)
        layout.prompt.text(0, 0, self._prompt(fight, now, resumes_in), "bold accent")
        if clock is not None:
            keys_line(layout.keys, self.commands())

    def _arena(self, fight: FightView, now: Millis, resumes_in: Millis) -> Arena:
        setup, clock = self.seated.setup, self._clock
        return Arena(
            view=fight,
            names=self.names,
            sides=self.sides(fight),
            mine=self._mine(fight),
            dog=setup.run.loser,
            controls=self.controls,
            effects=self._effects,
            now=now,
            flight_seconds=self._flight_seconds,
            disqualifies=setup.rules.two_hands == "disqualify" and not (clock and clock.networked),
            resumes_in=resumes_in,
            tap=self._tap_click,
        )

    def _prompt(self, fight: FightView, now: Millis, resumes_in: Millis) -> Line:
        clock = self._clock
        if self.remark or clock is None:
            return [self.remark] if self.remark else ""
        if clock.paused:
            if not self._may_pause(clock):
                return clock.held or "The fighters have paused."
            if not fight.opened:
                return clock.held or "Fighters, to your keys! Space starts the countdown."
            return clock.held or "Space resumes the fight, after a countdown."
        return "Get ready…" if resumes_in else advice(fight, now, self.names, self._mine(fight))
