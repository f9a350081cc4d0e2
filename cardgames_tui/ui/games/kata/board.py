"""A fight: all of Showdown, and the end of some games of Basic."""

from abc import abstractmethod
from functools import partial

from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kata.rules.events import Fumble
from cardgames_tui.games.kata.rules.moves import Play
from cardgames_tui.games.kata.rules.timing import COUNTDOWN, STUN
from cardgames_tui.games.kata.rules.view import FightView
from cardgames_tui.link.messages import ClockReading, Tap, Update
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span, called
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.games.kata.animation import FLIGHT_SECONDS, Effects
from cardgames_tui.ui.games.kata.arena import Arena
from cardgames_tui.ui.games.kata.coaching import advice, paint_pause
from cardgames_tui.ui.games.kata.controls import KEY_ORDER, LEFT, RIGHT, Controls
from cardgames_tui.ui.games.race_board import RaceBoard
from cardgames_tui.ui.games.scene import Scene, View
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.speeds import SPEEDS


class FightBoard(RaceBoard[View]):
    @abstractmethod
    def fight_in(self, view: View) -> FightView | None: ...

    def fight_on_show(self, scene: Scene[View]) -> FightView | None:
        """None while the steps that lead to it are still being shown."""
        return None if scene.event else self.fight_in(scene.view)

    def begin_match(self) -> None:
        self._controls = Controls.load(self.shell.library)
        self._effects = Effects(self.shell.clock)

    def racers(self, view: View) -> tuple[Seat, ...]:
        fight = self.fight_in(view)
        return tuple(fighter.seat for fighter in fight.fighters) if fight else ()

    def sides(self, view: View) -> tuple[Seat, ...]:
        """Somebody alone at the keyboard sits on the side of the hand that they prefer."""
        sides, mine = self.racers(view), self.own_racers(view)
        swapped = len(mine) == 1 and sides[self._controls.solo_hand] != mine[0]
        return sides[::-1] if swapped else sides

    def see(self, update: Update) -> None:
        for step in update.steps:
            self._effects.add(next(iter(step.values())).event)

    def is_moving(self) -> bool:
        effects = self._effects
        return effects.any_within(self._flight_seconds) or any(effects.recent(Fumble, STUN / 1000))

    @property
    def _flight_seconds(self) -> float:
        return 0 if self.shell.reduced_motion else FLIGHT_SECONDS * SPEEDS[self.shell.speed]

    # Input.

    def other_commands(self, scene: Scene[View]) -> list[Command]:
        if scene.clock is None:
            return []
        mine, sides = self.own_racers(scene.view), self.sides(scene.view)
        # Either hand's keys work for somebody who is alone at the keyboard.
        taps = [
            Command(key, partial(self._tap_key, sides[hand] if len(mine) == 2 else mine[0], play))
            for key, (hand, play) in zip(self._controls.keys, KEY_ORDER, strict=True)
            if mine
        ]
        keys = Command("tab", self.show_keys, "keys" if mine else "")
        return [*taps, *self.pause_commands(scene.view, scene.clock), keys]

    def _tap_key(self, seat: Seat, play: Play) -> None:
        self.send(Tap(seat, play, round(self.shell.key_time * 1000)))

    def _tap_click(self, seat: Seat, play: Play) -> None:
        self.send(Tap(seat, play, round(self.shell.clock() * 1000)))

    def show_keys(self) -> None:
        from cardgames_tui.ui.games.kata.key_dialogs import KeysDialog

        self.shell.show(KeysDialog(self._controls, self._use_controls))

    def _use_controls(self, controls: Controls) -> None:
        self._controls = controls
        controls.save(self.shell.library)

    # Painting.

    def corner(self, scene: Scene[View]) -> list[Span]:
        if (fight := self.fight_on_show(scene)) is None:
            return []
        minutes, seconds = divmod(max(0, _now(fight, scene.clock) - COUNTDOWN) // 1000, 60)
        return [(f"{minutes}:{seconds:02}", "bold")]

    def paint_fight(self, area: Area, scene: Scene[View], fight: FightView) -> None:
        clock, setup = scene.clock, self.seated.setup
        mine, sides = self.own_racers(scene.view), self.sides(scene.view)
        if clock and clock.paused:
            hands = [(hand, sides[hand]) for hand in (LEFT, RIGHT) if sides[hand] in mine]
            word = "PAUSED" if fight.opened else "GET READY"
            paint_pause(area, self._controls, hands, self.names, word)
            return
        guided = tuple(seat for seat in mine if scene.assists.get(seat) == "guide")
        Arena(
            view=fight,
            names=self.names,
            sides=sides,
            mine=mine,
            guided=guided if self._controls.guide else (),
            dog=setup.run.loser,
            controls=self._controls,
            effects=self._effects,
            now=_now(fight, clock),
            flight_seconds=self._flight_seconds,
            disqualifies=setup.rules.two_hands == "disqualify" and not (clock and clock.networked),
            resumes_in=clock.resumes_in if clock else 0,
            tap=self._tap_click,
        ).paint(area)

    def race_line(self, view: View, clock: ClockReading) -> Line:
        fight = self.fight_in(view)
        assert fight is not None
        if clock.paused:
            if clock.waiting_for:
                return self._readiness(view, clock)
            if not self.may_pause(view, clock):
                return clock.held or "The fighters have paused."
            if clock.networked and not all(self._is_here(one.seat) for one in fight.fighters):
                return clock.held or "Press Space when you are ready. It begins once you both are."
            if not fight.opened and not self.own_racers(view):
                return clock.held or "The bots will fight it out. Space starts the countdown."
            if not fight.opened:
                return clock.held or "Fighters, to your keys! Space starts the countdown."
            return clock.held or "Space resumes the fight, after a countdown."
        if clock.resumes_in:
            return "Get ready…"
        return advice(fight, clock.now, self.names, self.own_racers(view))

    def _is_here(self, seat: Seat) -> bool:
        return seat in self.seated.seats or self.seated.players[seat].bot is not None

    def _readiness(self, view: View, clock: ClockReading) -> str:
        ready = next(self.names[one] for one in self.racers(view) if one not in clock.waiting_for)
        if clock.waiting_for[0] in self.own_racers(view):
            return f"{ready} is ready. Press Space when you are."
        return f"{ready} is ready. Waiting for {self.names[clock.waiting_for[0]]}…"


def _now(fight: FightView, clock: ClockReading | None) -> Millis:
    return clock.now if clock and not clock.paused else fight.now


class ShowdownBoard(FightBoard[FightView]):
    def begin_match(self) -> None:
        super().begin_match()
        self._wins = self.seated.setup.run.wins(2)

    def fight_in(self, view: FightView) -> FightView:
        return view

    def see(self, update: Update) -> None:
        super().see(update)
        if update.ending:
            self._wins = update.ending.wins

    def heading(self, scene: Scene[FightView]) -> tuple[str, str]:
        return f"fight {self.seated.setup.run.games + 1}", ""

    def corner(self, scene: Scene[FightView]) -> list[Span]:
        left, right = self.sides(scene.view)
        return [
            (called(self.names, left, 12), SEAT_HUES[left]),
            (" ", ""),
            (f"[{self._wins[left]} : {self._wins[right]}]", "bold"),
            (" ", ""),
            (called(self.names, right, 12), SEAT_HUES[right]),
            (" · ", "dim"),
            *super().corner(scene),
        ]

    def paint(self, area: Area, scene: Scene[FightView]) -> None:
        self.paint_fight(area, scene, scene.view)
