"""Plays a finished game again, to get back each decision as its player met it."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from cardgames_tui.analysis.chances import calibrated, chances
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.events import Event
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.value import replace
from cardgames_tui.link.messages import Ending
from cardgames_tui.link.plan import Player
from cardgames_tui.link.replay import outline_of
from cardgames_tui.link.review import Review
from cardgames_tui.table.decisions import Decision
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.reproduce import reproduce
from cardgames_tui.table.snapshot import load_decision

UNFINISHED = "This game is not finished, and a review would show its secrets."
NO_DECISIONS = "This game was stored without its decisions, so it has no review. It still replays."
_DEALS = ([{"kind": "deal"}], [{"kind": "timed deal"}])


@dataclass(frozen=True, slots=True)
class Record:
    """A finished game, ready to be played again."""

    referee: Referee
    """It has not dealt."""
    players: tuple[Player, ...]
    ending: Ending
    decisions: list[Decision]

    def require_same_result(self) -> None:
        outcome = self.referee.outcome
        if outcome is None or outcome.placings != self.ending.outcome.placings:
            raise ValueError("it ends otherwise")


@dataclass(frozen=True, slots=True)
class Position:
    """One decision, with nothing that its player could not know."""

    number: int
    point: int
    view: Any
    legal: tuple[Move, ...]
    played: Move
    card: str = ""
    still_open: tuple[Move, ...] = ()
    """The legal moves of the next decision, if that player made it straight away."""


def require_reviewable(recording: Mapping[str, Any]) -> None:
    if recording["result"] is None:
        raise CardGamesError(UNFINISHED)
    decisions = recording.get("decisions")
    if not isinstance(decisions, list) or decisions[:1] not in _DEALS:
        raise CardGamesError(NO_DECISIONS)


def record_of(recording: Mapping[str, Any]) -> Record:
    """Raises one of UNREADABLE if it is damaged."""
    require_reviewable(recording)
    game = outline_of(recording)
    assert game.ending is not None
    referee = Referee(game.info, game.setup, game.ending.seed)
    decisions = [load_decision(referee, one) for one in recording["decisions"]]
    return Record(referee, game.players, game.ending, decisions)


def retrace(record: Record) -> tuple[Review, list[Position]]:
    """The review with no moves yet, and every real choice that was not taken back."""
    referee, events = record.referee, list[Event]()
    rules, plan = referee.controller, calibrated(referee.game.lookahead)
    referee.watcher = events.append
    chart: list[tuple[float, ...]] = []
    positions: list[Position] = []
    first_events, resigned_at = list[int](), None
    for number, (kind, seat, move, *_) in enumerate(reproduce(referee, record.decisions)):
        if kind == "undo":
            del positions[-1], first_events[-1]
        if kind not in ("move", "resign") or seat is None or referee.now is not None:
            continue
        point = max(1, rules.length(referee.state))
        if point > len(chart):
            chart += [chances(plan, rules, referee.state)] * (point - len(chart))
        resigned_at = chart[-1] if move is None else None
        if move is not None:
            view, legal = referee.view(seat), tuple(referee.legal(seat))
            positions.append(Position(number, point, view, legal, move))
            first_events.append(len(events))
    record.require_same_result()

    spans = pairwise([*first_events, len(events)])
    positions = [
        replace(one, card=_card(referee, one, events[start:end]), still_open=_still_open(one, then))
        for one, then, (start, end) in zip(positions, [*positions[1:], None], spans, strict=False)
        if len(one.legal) > 1
    ]
    result = chances(plan, rules, referee.state)
    review = Review(
        names=referee.setup.names,
        unit=referee.game.length_unit,
        chances=(*chart, result),
        shares=resigned_at or result,
        winners=record.ending.outcome.winners,
    )
    return review, positions


def _card(referee: Referee, position: Position, events: list[Event]) -> str:
    use = referee.game.card_use
    plays = (use.played(referee.controller, event) for event in events) if use else ()
    return next((play[1] for play in plays if play and play[0] == position.view.me), "")


def _still_open(position: Position, following: Position | None) -> tuple[Move, ...]:
    if following is None or (following.view.me, following.point) != (
        position.view.me,
        position.point,
    ):
        return ()
    return following.legal
