"""What the personas at a table say. It follows from public scores, and is not stored."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.messages import Said
from cardgames_tui.roster.entrant import Character
from cardgames_tui.table.live_match import LiveMatch

if TYPE_CHECKING:
    from cardgames_tui.engine.persona import Moment, Persona

QUIET_ROUNDS = 3
"""After the deal, and after anybody has spoken."""


class Talk:
    """Each moment is spoken of once in a match, and nobody interrupts a race."""

    def __init__(self, match: LiveMatch) -> None:
        self._match = match
        self._spoken: set[tuple[Seat, Moment]] = set()
        self._last_round = len(match.recorder.chart)
        self._greets = not match.resumed

    def persona(self, seat: Seat) -> "Persona | None":
        entrant = self._match.referee.entrants.get(self._match.players[seat].bot or "")
        return entrant.persona if isinstance(entrant, Character) else None

    def fresh(self) -> tuple[Said, ...]:
        said = tuple(self._lines())
        self._greets = False
        return said

    def _lines(self) -> Iterator[Said]:
        for seat in range(len(self._match.players)):
            persona = self.persona(seat)
            moment = persona and self._moment(seat)
            if persona and moment and (seat, moment) not in self._spoken:
                self._spoken.add((seat, moment))
                if lines := persona.lines.get(moment):
                    self._last_round = len(self._match.recorder.chart)
                    # Not by the seed, which is a secret until the end.
                    yield Said(seat, lines[(self._match.slot.match or 0) % len(lines)])

    def _moment(self, seat: Seat) -> "Moment | None":
        referee, chart = self._match.referee, self._match.recorder.chart
        if referee.outcome is not None:
            winners = referee.outcome.winners
            return "winning" if seat in winners else "losing" if winners else None
        if self._greets:
            return "greeting"
        quiet = len(chart) < self._last_round + QUIET_ROUNDS
        if quiet or referee.now is not None or seat not in referee.in_play:
            return None
        before, now = (referee.game.lead(scores, seat) for scores in chart[-2:])
        return "ahead" if 0 < before <= now else "behind" if now <= before < 0 else None
