"""Runs a race forward in time, with its bots. Whether that time is real is the caller's affair."""

from collections.abc import Sequence
from random import Random

from cardgames_tui.bots.styled import Styled
from cardgames_tui.engine.events import Event
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.randomness import generator
from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value, replace
from cardgames_tui.roster.entrant import Character, Entrant
from cardgames_tui.table.referee import Referee

Levels = Sequence[str | Character | None]
"""By seat, the level or the persona that races for its bot; None for a person."""


def racer(entrant: Entrant) -> str | Character:
    return entrant if isinstance(entrant, Character) else entrant.level


class _Glance(Value):
    level: str | Character
    moves: Sequence[Move]
    acts_at: Millis


class Race:
    """A bot plays only what it saw a whole reaction time ago, so it can be beaten to a move.

    Its choice is worked out on the spot, so a racing bot must take well under a millisecond.
    """

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self._glances: dict[Seat, _Glance] = {}

    def look(self, levels: Levels) -> None:
        """Let the bots see the table. Call it after every change."""
        referee, now = self.referee, self.referee.now
        for seat, level in enumerate(levels):
            if now is None or level is None:
                self._glances.pop(seat, None)
            elif seat not in self._glances and (moves := referee.legal(seat)):
                rng = generator(referee.stream.seed, f"pace {seat}", now)
                delay = self._reaction(seat, level, rng)
                self._glances[seat] = _Glance(level, moves, now + delay)

    def _reaction(self, seat: Seat, level: str | Character, rng: Random) -> Millis:
        """A persona takes twice as long over a move that it dislikes."""
        referee = self.referee
        if isinstance(level, str):
            return referee.real_time.reaction(level, rng)
        bot = Styled(referee.info, level.persona.style)
        slow = bot.hesitates(referee.controller, referee.view(seat), referee.legal(seat), rng)
        return referee.real_time.reaction(bot.level(rng), rng) * (2 if slow else 1)

    def look_away(self) -> None:
        """A pause hides the table from the bots too."""
        self._glances.clear()

    def next_due(self) -> Millis:
        deadline = self.referee.real_time.deadline(self.referee.state)
        return min([deadline, *(glance.acts_at for glance in self._glances.values())])

    def run_until(self, now: Millis, levels: Levels) -> list[Event]:
        """Everything happens at its own time, however late this is called."""
        events: list[Event] = []
        while self.referee.now is not None and self.next_due() <= now:
            events += self.step(levels)
        return events + self.referee.advance(now)

    def step(self, levels: Levels) -> list[Event]:
        """Go on to the next thing that happens by itself."""
        due = self.next_due()
        events = self.referee.advance(due)
        ready = [seat for seat, glance in self._glances.items() if glance.acts_at == due]
        if ready:
            # No seat is favoured in a dead heat.
            events += self._act(ready[due % len(ready)])
        self.look(levels)
        return events

    def _act(self, seat: Seat) -> list[Event]:
        referee, glance = self.referee, self._glances.pop(seat)
        moves = [move for move in referee.legal(seat) if move in glance.moves]
        if not moves:
            return []
        turn = replace(referee.bot_turn(seat, glance.level), moves=moves)
        return referee.play(seat, turn.decide())
