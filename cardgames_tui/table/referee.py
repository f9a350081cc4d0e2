"""The one holder of a match's state."""

from collections.abc import Sequence
from typing import Any

from cardgames_tui.bots.levels import BotTurn
from cardgames_tui.engine.controller import GameController, Setup
from cardgames_tui.engine.errors import IllegalMove
from cardgames_tui.engine.events import Ended, Event
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.randomness import Stream, generator
from cardgames_tui.engine.real_time import Millis, Press, RealTime
from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.steps import Steps, Watcher
from cardgames_tui.engine.text import listed, quoted
from cardgames_tui.games import GameInfo
from cardgames_tui.roster.entrant import Entrant
from cardgames_tui.roster.lookup import find_bot
from cardgames_tui.table.decisions import Decision


class Referee:
    """Lets only legal moves reach the controller, and keeps the match's luck and record."""

    def __init__(
        self,
        info: GameInfo,
        setup: Setup[Any, Any],
        seed: int,
        controller: GameController | None = None,
        state: Any = None,
    ) -> None:
        """With the set-up's controller and a state, it goes on from there, with no deal."""
        self.info = info
        self.game = info.load()
        self.setup = setup
        self.controller = controller or self.game.controller(setup)
        self._clock = self.controller if isinstance(self.controller, RealTime) else None
        self.state = self.controller.new_state() if state is None else state
        self.stream = Stream(seed)
        self.seed_was_chosen = False
        self.decisions: list[Decision] = []
        self.moves_made = [0] * len(setup.names)
        """By seat: the counter of that seat's bot stream."""
        self.entrants: dict[str, Entrant] = {}
        """The bots found so far. An edit to a bot's file waits for the next match."""
        self.watcher: Watcher | None = None
        self.to_act: tuple[Seat, ...] = ()
        self.outcome: Outcome | None = None
        self.now: Millis | None = None
        """The time of the race that is on, if one is."""
        self._legal: dict[Seat, tuple[Move, ...]] = {}
        if state is not None:
            self._refresh()

    @property
    def real_time(self) -> RealTime[Any]:
        assert self._clock is not None, "this game has no races"
        return self._clock

    @property
    def in_play(self) -> list[Seat]:
        """The seats that are not out. In a race, they are the racers."""
        out = self.controller.seats_out(self.state)
        return [seat for seat in range(len(self.moves_made)) if seat not in out]

    def start(self, *, timed: bool = False) -> list[Event]:
        """With `timed`, the caller takes on running the clock of any race."""
        timed = timed and self._clock is not None
        if timed:
            self.real_time.use_clock(self.state)
        self.decisions.append(Decision("timed deal" if timed else "deal"))
        steps = self._steps()
        self.controller.start(self.state, steps)
        return self._settle(steps)

    def use_clock(self) -> bool:
        """Time the races of a match that may have begun untimed. False if the game has none."""
        if self._clock is None:
            return False
        self._clock.use_clock(self.state)
        self.decisions.append(Decision("clock"))
        self._refresh()
        return True

    def restore(self, state: Any) -> None:
        """Go to a state from a save or from before a move."""
        self.state = state
        self._refresh()

    def copy(self) -> "Referee":
        """The same position and the same luck to come, with no watcher."""
        twin = Referee(self.info, self.setup, self.stream.seed, self.controller, self.state.copy())
        twin.stream.counter = self.stream.counter
        twin.decisions, twin.moves_made = self.decisions.copy(), self.moves_made.copy()
        twin.entrants = self.entrants.copy()
        return twin

    def view(self, eyes: Eyes) -> Any:
        return self.controller.view(self.state, eyes)

    def legal(self, seat: Seat) -> Sequence[Move]:
        if seat not in self.to_act:
            return ()
        moves = self._legal.get(seat)
        if moves is None:
            moves = self._legal[seat] = tuple(self.controller.legal(self.state, seat))
        return moves

    def play(self, seat: Seat, move: Move) -> list[Event]:
        # Nearly every move is one of these very objects, and comparing their fields is slow.
        for offered in self.legal(seat):
            if offered is move:
                break
        else:
            self._require_legal(seat, move)
        steps = self._steps()
        self.controller.apply(self.state, seat, move, steps)
        self.moves_made[seat] += 1
        self.decisions.append(Decision("move", seat, move))
        return self._settle(steps)

    def advance(self, now: Millis) -> list[Event]:
        """Let the race run on to this time, or to its end. Time never goes back."""
        events: list[Event] = []
        while self.now is not None and self.now < now:
            steps = self._steps()
            until = min(now, self.real_time.deadline(self.state))
            self.real_time.advance(self.state, until, steps)
            self.decisions.append(Decision("wait", until=until))
            events += self._settle(steps)
        return events

    def tap(self, seat: Seat, move: Move, press: Press) -> list[Event]:
        """A person's key at the present time. Outside a race it comes to nothing."""
        if self.now is None:
            return []
        steps = self._steps()
        self.real_time.tap(self.state, seat, move, press, steps)
        self.decisions.append(Decision("tap", seat, move, press))
        return self._settle(steps)

    def resign(self, seat: Seat) -> list[Event]:
        self._require_seat_in_play(seat)
        steps = self._steps()
        self.controller.resign(self.state, seat, steps)
        self.decisions.append(Decision("resign", seat))
        return self._settle(steps)

    def entrant(self, name: str) -> Entrant:
        if name not in self.entrants:
            self.entrants[name] = find_bot(self.info, name)
        return self.entrants[name]

    def bot_turn(self, seat: Seat, who: str | Entrant) -> BotTurn:
        """Asking changes nothing, so a hint never alters the game."""
        entrant = self.entrant(who) if isinstance(who, str) else who
        bot, is_quick = entrant.bot(self.info, self.setup), entrant.level != "hard"
        self._require_turn(seat)
        rng = generator(self.stream.seed, f"bot {seat}", self.moves_made[seat])
        return BotTurn(bot, self.controller, self.view(seat), self.legal(seat), rng, is_quick)

    def require_seat(self, seat: Seat) -> None:
        if not (isinstance(seat, int) and 0 <= seat < len(self.moves_made)):
            seats = range(len(self.moves_made))
            raise IllegalMove(f"There is no seat {quoted(seat)}; choose {listed(seats, 'or')}.")

    def _require_seat_in_play(self, seat: Seat) -> None:
        self.require_seat(seat)
        if self.outcome is not None:
            raise IllegalMove("The game is over.")

    def _require_turn(self, seat: Seat) -> None:
        if seat not in self.to_act:
            self._require_seat_in_play(seat)
            raise IllegalMove(f"It is not {self.setup.names[seat]}'s turn.")

    def _require_legal(self, seat: Seat, move: Move) -> None:
        if move not in self.legal(seat):
            self._require_turn(seat)
            if not isinstance(move, Move):
                raise IllegalMove(f"{quoted(move)} is not a move; pick one from legal().")
            raise IllegalMove(self.controller.why_not(self.view(seat), move))

    def _steps(self) -> Steps:
        return Steps(self.stream.next, self.watcher)

    def _settle(self, steps: Steps) -> list[Event]:
        self._refresh()
        if self.outcome is not None:
            steps.emit(Ended(self.outcome.winners, self.outcome.reason))
        return steps.events

    def _refresh(self) -> None:
        self._legal.clear()
        self.outcome = self.controller.outcome(self.state)
        self.to_act = () if self.outcome else self.controller.to_act(self.state)
        if self._clock is not None:
            self.now = None if self.outcome else self._clock.now(self.state)
