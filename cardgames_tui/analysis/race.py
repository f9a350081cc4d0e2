"""Showdown's review: how quick each play was, the fumbles, and the plays that were missed."""

from cardgames_tui.analysis.retrace import Record
from cardgames_tui.engine.codec import encode
from cardgames_tui.engine.events import Event
from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kata.rules.cards import Card, is_attack, title
from cardgames_tui.games.kata.rules.events import Flip, Fumble, Played
from cardgames_tui.games.kata.rules.moves import ZONE_NAMES, Play
from cardgames_tui.games.kata.rules.timing import STUN, seconds_fought
from cardgames_tui.games.kata.rules.view import FightView
from cardgames_tui.link.review import Mark, Moment, Review, ReviewedMove
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.reproduce import reproduce

MISSED_AFTER = 500
"""An attack is missed if it was open this long, with nothing played, and then was gone."""


def review_race(record: Record) -> Review:
    referee = record.referee
    stopwatch = _Stopwatch(referee)
    referee.watcher = stopwatch.see
    for _ in reproduce(referee, record.decisions):
        pass
    record.require_same_result()
    return Review(
        names=referee.setup.names,
        unit=referee.game.length_unit,
        is_race=True,
        winners=record.ending.outcome.winners,
        moves=tuple(stopwatch.moves),
    )


class _Stopwatch:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._before: dict[Seat, FightView] = {}
        self._open: dict[Seat, dict[Play, Millis]] = {0: {}, 1: {}}
        """Since when each play has been possible, or since that fighter's last one."""
        self.moves: list[ReviewedMove] = []

    def see(self, event: Event) -> None:
        if isinstance(event, Fumble) and event.reason:
            facts = event.reason, f"It cost a stun of {STUN / 1000} s."
            self._note(event.seat, event.time, "A key that did not fit", "fumble", None, *facts)
        if not isinstance(event, Played | Flip):
            return
        now, player = event.time, None
        if isinstance(event, Played) and not event.stalled:
            player, label = event.seat, _label(event.card, event.zone)
            since = self._open[player].get(Play(event.slot, event.zone), now)
            self._note(player, now, label, "", now - since if self._before[player].timed else None)
        for seat, was_open in self._open.items():
            view: FightView = self._referee.view(seat)
            plays = view.plays(view.fighter(seat))
            if seat == player:
                was_open = {}
            elif isinstance(event, Played):
                # A card that was played for its holder has been replaced by another.
                left = [play for play in plays if (seat, play.slot) != (event.seat, event.slot)]
                was_open = self._note_miss(seat, now, was_open, left)
            self._open[seat] = {play: was_open.get(play, now) for play in plays}
            self._before[seat] = view

    def _note_miss(
        self, seat: Seat, now: Millis, was_open: dict[Play, Millis], plays: list[Play]
    ) -> dict[Play, Millis]:
        """Returns those that are still open. A lock may be kept on purpose, so is never missed."""
        slots, playable = self._before[seat].fighter(seat).slots, {play.slot for play in plays}
        gone = [p for p in was_open if p.slot not in playable and is_attack(slots[p.slot])]
        play = min(gone, key=was_open.__getitem__, default=None)
        if play and (card := slots[play.slot]) and (millis := now - was_open[play]) >= MISSED_AFTER:
            label = _label(card, play.zone)
            fact = f"{label} was open for {millis / 1000:.1f} s, and then the chance was gone."
            self._note(seat, now, label, "missed", millis, fact)
        return {play: since for play, since in was_open.items() if play in plays}

    def _note(
        self, seat: Seat, now: Millis, label: str, mark: Mark, millis: Millis | None, *facts: str
    ) -> None:
        moment = Moment(encode(self._before[seat]), facts) if mark else None
        number, second = len(self._referee.decisions), max(1, seconds_fought(now))
        self.moves.append(
            ReviewedMove(number, seat, second, label, mark, millis=millis, moment=moment)
        )


def _label(card: Card, zone: int) -> str:
    return f"{title(card)} on the {ZONE_NAMES[zone]} zone"
