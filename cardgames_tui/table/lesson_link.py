"""Runs a guided game. It follows the script, and then hands what is left to an ordinary table."""

from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.lesson import LEARNER, NAMES, Lesson
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.real_time import RealTime
from cardgames_tui.games import GameInfo
from cardgames_tui.link.coaching import Coaching
from cardgames_tui.link.link import Receiver
from cardgames_tui.link.messages import (
    Answer,
    Ask,
    ClockReading,
    Ending,
    Hint,
    Pause,
    Refused,
    Rematch,
    Request,
    Resign,
    Resume,
    Seated,
    Step,
    Tap,
    Undo,
    Update,
    WantHint,
)
from cardgames_tui.link.plan import Player
from cardgames_tui.store.saves import Record, SaveSlot
from cardgames_tui.table.live_match import LiveMatch
from cardgames_tui.table.local_link import LocalLink
from cardgames_tui.table.recorder import Recorder
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import make_setup
from cardgames_tui.table.table import Table
from cardgames_tui.table.thinking import Thinker


def lesson_of(info: GameInfo) -> Lesson:
    lesson = info.load().lesson
    if lesson is None:
        raise SetupError(f"{info.title} has no guided game; read 'cardgames rules {info.id}'.")
    return lesson


class _Unsaved(SaveSlot):
    """A lesson belongs in nobody's history."""

    def __init__(self) -> None:
        pass

    def write(self, record: Record) -> None:
        pass

    def release(self) -> None:
        pass


class LessonLink:
    _receiver: Receiver

    def __init__(self, info: GameInfo, thinker: Thinker) -> None:
        self._info, self._thinker, self._lesson = info, thinker, lesson_of(info)
        self._players = (Player(NAMES[0]), Player(NAMES[1], "easy"))
        self._free_play: LocalLink | None = None
        self._deal()

    @property
    def game(self) -> str:
        return self._info.id

    def _deal(self) -> None:
        lesson, info = self._lesson, self._info
        deck = info.load().deck.model_validate(lesson.deck) if lesson.deck else None
        self.referee = Referee(info, make_setup(info, NAMES, deck, lesson.rules), lesson.seed)
        self.referee.start()
        lesson.arrange(self.referee.state)
        self.referee.restore(self.referee.state)
        self._recorder = Recorder(self.referee)
        self._at = 0
        self._paused = self._said_all = False

    def open(self, receiver: Receiver) -> None:
        self._receiver = receiver
        receiver(Seated(self.game, self.referee.setup, self._players, (LEARNER,), {LEARNER: ()}))
        self._go_on()

    def close(self) -> None:
        if self._free_play is not None:
            self._free_play.close()
            self._free_play = None

    def coaching(self) -> Coaching | None:
        script = self._lesson.script
        steps = sum(beat.seat == LEARNER for beat in script)
        if self.wanted() is not None:
            done = sum(beat.seat == LEARNER for beat in script[: self._at])
            return Coaching(script[self._at].coaching, done + 1, steps)
        finished = self._at == len(script) and not self._said_all
        return Coaching(self._lesson.closing, steps + 1, steps) if finished else None

    def wanted(self) -> Move | None:
        """The script's next move. There is none at its end, or after a resignation."""
        if self._free_play is not None or self._at == len(self._lesson.script):
            return None
        beat = self._lesson.script[self._at]
        return next((m for m in self.referee.legal(beat.seat) if str(m) == beat.move), None)

    def send(self, request: Request) -> None:
        if isinstance(request, Rematch):
            self.close()
            self._deal()
            self.open(self._receiver)
        elif self._free_play is not None:
            self._said_all |= isinstance(request, Answer | Resume | Resign)
            self._free_play.send(request)
        elif (wanted := self.wanted()) is not None:
            self._handle(request, wanted)

    def _handle(self, request: Request, wanted: Move) -> None:
        match request:
            case Answer(number=self._at, move=move):
                self._try(move, wanted)
            case Tap(move=move) if not self._paused:
                self._try(move, wanted)
            case WantHint():
                self._receiver(Hint(LEARNER, self._at, wanted))
            case Undo():
                self._receiver(Refused("There is nothing to undo while the coach leads."))
            case Pause() | Resume():
                self._paused = isinstance(request, Pause)
                self._publish()
            case Resign():
                self.referee.resign(LEARNER)
                self._publish()

    def _try(self, move: Move, wanted: Move) -> None:
        referee = self.referee
        if move == wanted:
            self._play(wanted)
            self._go_on()
        elif move not in referee.legal(LEARNER):
            self._receiver(Refused(referee.controller.why_not(referee.view(LEARNER), move)))
        else:
            choice = referee.controller.prompt(referee.view(LEARNER)).find(wanted)
            self._receiver(Hint(LEARNER, self._at, wanted))
            self._receiver(Refused(f"Allowed, but first try this: {choice and choice.label}."))

    def _play(self, move: Move) -> None:
        self.referee.play(self._lesson.script[self._at].seat, move)
        self._at += 1

    def _go_on(self) -> None:
        while (move := self.wanted()) and self._lesson.script[self._at].seat != LEARNER:
            self._play(move)
        if move is None and self.referee.outcome is None:
            self._hand_over()
        else:
            self._publish()

    def _hand_over(self) -> None:
        """The table shows the steps not yet sent. A race gets its clock, and opens paused."""
        referee = self.referee
        if isinstance(referee.controller, RealTime):
            referee.controller.use_clock(referee.state)
            referee.restore(referee.state)
        live_match = LiveMatch(referee, self._players, self._recorder, _Unsaved())
        table = Table(live_match, _Unsaved, self._thinker)
        table.clock.open_paused()
        self._free_play = LocalLink(table)
        self._free_play.open(self._receiver)

    def _publish(self) -> None:
        referee, asks, clock, ending = self.referee, [], None, None
        view, fresh = referee.view(LEARNER), self._recorder.take_fresh()
        if referee.outcome is not None:
            wins = referee.setup.run.after(referee.outcome).wins(len(NAMES))
            ending = Ending(referee.outcome, tuple(self._recorder.chart), self._lesson.seed, wins)
        elif self._lesson.race:
            clock = ClockReading(0, self._paused, 0, "", networked=False)
        else:
            asks.append(Ask(LEARNER, self._at, referee.controller.prompt(view), can_undo=False))
        steps: tuple[Step, ...] = tuple(
            {LEARNER: step[LEARNER]} for step in fresh if LEARNER in step
        )
        self._receiver(
            Update(steps, {LEARNER: view}, tuple(asks), referee.to_act, ending, True, clock)
        )
