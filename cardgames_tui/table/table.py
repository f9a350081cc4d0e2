"""The authority over a match. Screens, local or not, only send it requests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from cardgames_tui.bots.levels import levels
from cardgames_tui.engine.errors import IllegalMove
from cardgames_tui.engine.events import Undone
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.link import Receiver, eyes_for
from cardgames_tui.link.messages import (
    Answer,
    Ask,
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
from cardgames_tui.store.saves import SaveSlot
from cardgames_tui.table.clock import TableClock
from cardgames_tui.table.live_match import LiveMatch
from cardgames_tui.table.prompts import PromptBook
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import chosen_seed
from cardgames_tui.table.thinking import Thinker, Thoughts, think_in_thread
from cardgames_tui.table.undo import UndoStack


@dataclass(frozen=True, eq=False)
class Client:
    """The far end of one link."""

    seats: tuple[Seat, ...]
    deliver: Receiver


class Table:
    def __init__(
        self,
        live_match: LiveMatch,
        new_slot: Callable[[], SaveSlot],
        thinker: Thinker = think_in_thread,
    ) -> None:
        self.live_match = live_match
        self._new_slot = new_slot
        self._clients: list[Client] = []
        self._prompts = PromptBook()
        self._undo = UndoStack(live_match.referee)
        self._thoughts = Thoughts(thinker)
        self.clock = TableClock(live_match, self._publish)
        self.hosted = False
        """A server sets this: keys then come over a network, and onlookers cannot pause."""
        self.hints = True

    @property
    def _referee(self) -> Referee:
        return self.live_match.referee

    def join(self, client: Client) -> None:
        """Seat a client and bring it up to date. The first one sets the match going."""
        self._clients.append(client)
        self._seat(client)
        self._publish()

    def leave(self, client: Client) -> None:
        self._clients.remove(client)

    def close(self) -> None:
        self._thoughts.cancel()
        self.clock.stop()
        self.live_match.slot.release()

    def handle(self, client: Client, request: Request) -> None:
        try:
            if isinstance(request, Rematch):
                self._rematch()
            elif isinstance(request, Pause | Resume):
                self._stop_or_start(client, request)
            elif request.seat not in client.seats:
                raise IllegalMove("That seat is not yours.")
            elif isinstance(request, Tap):
                self.clock.tap(request, self.hosted)
            elif isinstance(request, Resign):
                self._resign(request.seat)
            elif self._prompts.is_current(request.seat, request.number):
                self._handle_prompted(client, request)
        except IllegalMove as error:
            client.deliver(Refused(str(error)))

    def _stop_or_start(self, client: Client, request: Pause | Resume) -> None:
        if self.hosted and not client.seats:
            raise IllegalMove("Only the players can pause or resume.")
        if isinstance(request, Pause):
            self.clock.pause()
        else:
            self.clock.resume()

    def _handle_prompted(self, client: Client, request: Answer | Undo | WantHint) -> None:
        seat, number = request.seat, request.number
        if isinstance(request, Answer):
            self._play(seat, number, request.move)
        elif isinstance(request, Undo):
            self._take_back(seat)
        else:
            self._hint(client, seat, number)

    def _hint(self, client: Client, seat: Seat, number: int) -> None:
        if not self.hints:
            raise IllegalMove("Hints are off at this table.")
        game = self._referee.game
        turn = self._referee.bot_turn(seat, list(levels(game))[-1])

        def tell(move: Move) -> None:
            # Somebody who has since gone to another table must not get it there.
            if client in self._clients:
                reason = game.reason(turn.controller, turn.view, move)
                client.deliver(Hint(seat, number, move, reason))

        self._thoughts.begin(seat, number, turn, tell)

    def _play(self, seat: Seat, number: int, move: Move) -> None:
        if self._prompts.is_current(seat, number):
            self._undo.play(seat, move)
            self._prompts.answered(seat)
            self._publish()

    def _take_back(self, seat: Seat) -> None:
        if not self._undo.can_undo(seat):
            raise IllegalMove("Nothing to undo: a reveal, a roll or another's move is final.")
        self._undo.undo()
        self.live_match.recorder.record(Undone(seat))
        self._prompts.answered(seat)
        self._publish()

    def _resign(self, seat: Seat) -> None:
        self.clock.catch_up()
        self._referee.resign(seat)
        self._undo.clear()
        self._publish()

    def _rematch(self) -> None:
        old = self._referee
        if old.outcome is None:
            raise IllegalMove("Finish this game before a rematch.")
        self.live_match.slot.release()
        setup = replace(old.setup, run=old.setup.run.after(old.outcome))
        referee = Referee(old.info, setup, chosen_seed(None))
        self.live_match = LiveMatch.deal(referee, self.live_match.players, self._new_slot())
        self._undo = UndoStack(referee)
        self.clock.follow(self.live_match)
        for client in self._clients:
            self._seat(client)
        self._publish()

    def _seat(self, client: Client) -> None:
        referee, live_match = self._referee, self.live_match
        logs = {eyes: tuple(live_match.recorder.logs[eyes]) for eyes in eyes_for(client.seats)}
        client.deliver(
            Seated(
                referee.info.id, referee.setup, live_match.players, client.seats, logs, self.hints
            )
        )

    def _publish(self) -> None:
        """Save first: nobody is shown a move that a crash could lose."""
        self.live_match.save()
        self._prompts.refresh(self._referee)
        self.clock.sync()
        steps = self.live_match.recorder.take_fresh()
        for client, update in [(one, self._update_for(one, steps)) for one in self._clients]:
            client.deliver(update)
        for seat in self._prompts.pending:
            if level := self.live_match.players[seat].bot:
                self._wake_bot(seat, level)

    def _wake_bot(self, seat: Seat, level: str) -> None:
        number, turn = self._prompts.numbers[seat], self._referee.bot_turn(seat, level)
        self._thoughts.begin(seat, number, turn, lambda move: self._play(seat, number, move))

    def _update_for(self, client: Client, steps: Sequence[Step]) -> Update:
        referee, eyes = self._referee, eyes_for(client.seats)
        visible = ({one: step[one] for one in eyes if one in step} for step in steps)
        asks = (
            Ask(seat, self._prompts.numbers[seat], prompt, self._undo.can_undo(seat))
            for seat, prompt in self._prompts.pending.items()
            if seat in client.seats
        )
        return Update(
            steps=tuple(step for step in visible if step),
            views={one: referee.view(one) for one in eyes},
            asks=tuple(asks),
            to_act=referee.to_act,
            ending=self._ending(),
            saved=self.live_match.saved,
            clock=self.clock.reading(self.hosted),
        )

    def _ending(self) -> Ending | None:
        referee, chart = self._referee, self.live_match.recorder.chart
        if referee.outcome is None:
            return None
        wins = referee.setup.run.after(referee.outcome).wins(len(self.live_match.players))
        return Ending(referee.outcome, tuple(chart), referee.stream.seed, wins)
