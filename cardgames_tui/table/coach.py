"""The policy of a guided game: it follows the script, and then lets the table play as usual."""

from cardgames_tui.engine.errors import IllegalMove, SetupError
from cardgames_tui.engine.lesson import LEARNER, NAMES, Lesson
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GameInfo
from cardgames_tui.link.messages import (
    Answer,
    ClockReading,
    Coaching,
    Hint,
    Pause,
    Request,
    Resign,
    Resume,
    Tap,
    Undo,
    Update,
    WantHint,
)
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.table.live_match import LiveMatch
from cardgames_tui.table.policy import Policy
from cardgames_tui.table.recorder import Recorder
from cardgames_tui.table.setup import referee_for
from cardgames_tui.table.table import Client, Table
from cardgames_tui.table.thinking import Thinker


def lesson_of(info: GameInfo) -> Lesson:
    lesson = info.load().lesson
    if lesson is None:
        raise SetupError(f"{info.title} has no guided game; read its rules instead.")
    return lesson


def lesson_table(info: GameInfo, thinker: Thinker) -> Table:
    coach = Coach(info)
    return Table(coach.deal(), coach, thinker)


class Coach(Policy):
    def __init__(self, info: GameInfo) -> None:
        super().__init__(guided=True)
        self._lesson = lesson = lesson_of(info)
        players = (Player(NAMES[0]), Player(NAMES[1], "easy"))
        decks = (lesson.deck,) if lesson.deck else ()
        self._plan = Plan(info.id, players, decks, lesson.rules, lesson.seed)

    def deal(self) -> LiveMatch:
        """The frames begin at the lesson's position, and not at the deal that it replaces."""
        self._referee = referee = referee_for(self._plan)
        referee.start()
        self._lesson.arrange(referee.state)
        referee.restore(referee.state)
        match = LiveMatch(referee, self._plan.players, Recorder(referee), self.new_slot())
        self._at = 0
        self._paused = self._said_all = False
        self._play_rival()
        return match

    def rematch(self, old: LiveMatch) -> LiveMatch:
        return self.deal()

    @property
    def scripted(self) -> bool:
        return self.wanted() is not None

    def wanted(self) -> Move | None:
        """The script's next move. There is none at its end, or after a resignation."""
        for beat in self._lesson.script[self._at : self._at + 1]:
            return next((m for m in self._referee.legal(beat.seat) if str(m) == beat.move), None)
        return None

    def intercept(self, table: Table, client: Client, request: Request) -> bool:
        if (wanted := self.wanted()) is None:
            self._said_all |= isinstance(request, Answer | Resume | Resign)
            return False
        hint = Hint(LEARNER, table.prompts.numbers[LEARNER], wanted)
        match request:
            case Answer(number=hint.number, move=move):
                self._try(table, client, move, hint)
            case Tap(move=move) if not self._paused:
                self._try(table, client, move, hint)
            case WantHint():
                client.deliver(hint)
            case Undo():
                raise IllegalMove("There is nothing to undo while the coach leads.")
            case Pause() | Resume():
                self._paused = isinstance(request, Pause)
                table.publish()
            case _:
                return False
        return True

    def amend(self, update: Update) -> Update:
        if self._lesson.race and self.scripted:
            stopped = ClockReading(0, self._paused, 0, "", networked=False)
            update = replace(update, asks=(), clock=stopped)
        return replace(update, coaching=self._coaching())

    def _coaching(self) -> Coaching | None:
        script = self._lesson.script
        steps = sum(beat.seat == LEARNER for beat in script)
        if self.scripted:
            done = sum(beat.seat == LEARNER for beat in script[: self._at])
            beat = script[self._at]
            return Coaching(beat.coaching, done + 1, steps, beat.plain, self.wanted())
        closing = self._at == len(script) and not self._said_all
        text, plain = self._lesson.closing, self._lesson.plain_closing
        return Coaching(text, steps + 1, steps, plain or text) if closing else None

    def _try(self, table: Table, client: Client, move: Move, hint: Hint) -> None:
        referee = self._referee
        assert hint.move is not None
        if move != hint.move:
            view = referee.view(LEARNER)
            if move not in referee.legal(LEARNER):
                raise IllegalMove(referee.controller.why_not(view, move))
            choice = referee.controller.prompt(view).find(hint.move)
            client.deliver(hint)
            raise IllegalMove(f"Allowed, but first try this: {choice and choice.label}.")
        self._play(move)
        self._play_rival()
        if not self.scripted and referee.outcome is None and referee.use_clock():
            table.clock.open_paused()
        table.prompts.answered(LEARNER)
        table.publish()

    def _play(self, move: Move) -> None:
        self._referee.play(self._lesson.script[self._at].seat, move)
        self._at += 1

    def _play_rival(self) -> None:
        while (move := self.wanted()) and self._lesson.script[self._at].seat != LEARNER:
            self._play(move)
