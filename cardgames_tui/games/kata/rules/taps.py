"""What a person's key comes to in a timed fight: a play, a fumble or nothing."""

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.real_time import Millis, Press
from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.games.kata.rules.events import Beaten, FlipChosen, Fumble, TwoHands
from cardgames_tui.games.kata.rules.fight import flip_slot, play, plays, rival
from cardgames_tui.games.kata.rules.house_rules import FightRules
from cardgames_tui.games.kata.rules.moves import Play
from cardgames_tui.games.kata.rules.state import Fighter, FightState, Keystroke
from cardgames_tui.games.kata.rules.timing import (
    GRACE,
    HELD_KEY,
    ONE_READ,
    QUICKEST_REPLAY,
    STUN,
    TWO_HANDS,
)
from cardgames_tui.games.kata.rules.view import Verdict
from cardgames_tui.games.kata.rules.zones import PLAYS, refusal


class TapJudge:
    def __init__(self, names: Names, house_rules: FightRules) -> None:
        self._names = names
        self._disqualifies = house_rules.two_hands == "disqualify"

    def tap(self, fight: FightState, seat: Seat, move: Move, press: Press, steps: Steps) -> None:
        fighter = fight.fighter(seat)
        if fighter is None or not isinstance(move, Play) or move not in PLAYS:
            return
        last, fighter.last_key = fighter.last_key, Keystroke(move, press.at)
        if press.paused:
            return
        gap = _gap(last.at if last else None, press.at)
        stunned, legal = fight.now < fighter.stunned_until, move in plays(fight, fighter)
        if last is not None and last.play == move and gap <= HELD_KEY:
            if legal and not stunned and gap >= QUICKEST_REPLAY:
                play(fight, fighter, move, steps)
            elif not legal and fight.flip_at is not None:
                _choose_flip(fight, fighter, move.slot, steps)
        elif stunned:
            _stun(fight, fighter, move.slot, "", steps)
        elif not legal:
            self._miss(fight, fighter, move, steps)
        elif _gap(fighter.last_bare_play, press.at) <= TWO_HANDS:
            self._two_hands(fight, seat, lag=press.networked or gap < ONE_READ, steps=steps)
        else:
            fighter.last_bare_play = None if fighter.deck else press.at
            play(fight, fighter, move, steps)

    def _miss(self, fight: FightState, fighter: Fighter, move: Play, steps: Steps) -> None:
        if fight.flip_at is not None:
            _choose_flip(fight, fighter, move.slot, steps)
        elif _gap(fighter.last_legal[PLAYS.index(move)], fight.now) <= GRACE:
            steps.emit(Beaten(fight.now, fighter.seat, move.slot))
        else:
            card, zone = fighter.slots[move.slot], fight.zones[move.zone]
            reason = refusal(card, fighter.seat, zone, move.zone, self._names)
            _stun(fight, fighter, move.slot, reason, steps)

    def _two_hands(self, fight: FightState, seat: Seat, *, lag: bool, steps: Steps) -> None:
        disqualified = self._disqualifies and not lag
        if disqualified:
            fight.verdict = Verdict(rival(fight, seat), "two_hands")
        steps.emit(TwoHands(fight.now, seat, disqualified))


def _stun(fight: FightState, fighter: Fighter, slot: int, reason: str, steps: Steps) -> None:
    fighter.stunned_until = fight.now + STUN
    steps.emit(Fumble(fight.now, fighter.seat, slot, reason))


def _choose_flip(fight: FightState, fighter: Fighter, slot: int, steps: Steps) -> None:
    if not fighter.deck and fighter.slots[slot] and slot != flip_slot(fighter):
        fighter.chosen_slot = slot
        steps.emit(FlipChosen(fight.now, fighter.seat, slot))


def _gap(earlier: Millis | None, later: Millis) -> float:
    """Endless if there was no earlier time, or if it was on the clock of an earlier run."""
    return float("inf") if earlier is None or later < earlier else later - earlier
