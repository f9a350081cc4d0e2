"""Plays on from one decision of a finished game, against bots. Nothing of it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardgames_tui.analysis.retrace import record_of
from cardgames_tui.analysis.study import retracing
from cardgames_tui.bots.levels import SEARCH_EFFORT
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.value import replace
from cardgames_tui.link.messages import Ask, Update
from cardgames_tui.link.plan import DEFAULT_BOT, Player
from cardgames_tui.table.live_match import LiveMatch, Unsaved
from cardgames_tui.table.policy import Policy
from cardgames_tui.table.recorder import Recorder
from cardgames_tui.table.reproduce import reproduce


@dataclass(kw_only=True)
class Practice(Policy):
    """The cards lie as they did, so that only the decisions differ."""

    recording: Mapping[str, Any]
    number: int
    timed: bool
    start_on: str = ""
    """The label of the choice that is the default at that decision, whatever the help."""
    _opening_view: Any = field(default=None, init=False)

    def amend(self, update: Update) -> Update:
        if self._opening_view not in update.views.values():
            return update
        return replace(update, asks=tuple(map(self._started_on_the_choice, update.asks)))

    def _started_on_the_choice(self, ask: Ask) -> Ask:
        for at, choice in enumerate(ask.prompt.choices):
            if choice.label == self.start_on and not choice.refusal:
                return replace(ask, prompt=replace(ask.prompt, default=at))
        return ask

    def rematch(self, old: LiveMatch) -> LiveMatch:
        return self.deal()

    def deal(self) -> LiveMatch:
        with retracing():
            record = record_of(self.recording)
            referee, decisions = record.referee, record.decisions
            if not 0 < self.number < len(decisions) or decisions[self.number].kind != "move":
                raise CardGamesError(f"That game has no move {self.number} to play on from.")
            for _ in reproduce(referee, decisions[: self.number]):
                pass
        _, own, move, *_ = decisions[self.number]
        assert own is not None and move is not None
        self._opening_view = referee.view(own)
        played = referee.controller.prompt(self._opening_view).find(move)
        if self.timed:
            referee.use_clock()
        players = tuple(
            Player(player.name, None if seat == own else _level(player))
            for seat, player in enumerate(record.players)
        )
        chart = record.ending.chart[: referee.controller.length(referee.state)]
        notes = (f"Another try, in place of: {played.label}",) if played else ()
        return LiveMatch(referee, players, Recorder(referee, chart=chart), Unsaved(), notes=notes)


def _level(player: Player) -> str:
    return player.bot if player.bot in SEARCH_EFFORT else DEFAULT_BOT
