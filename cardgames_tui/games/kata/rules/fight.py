"""The cards of a fight: plays, countdowns and flips. Both games end up here."""

from collections.abc import Sequence

from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.games.kata.rules.cards import FACE_UP, is_attack
from cardgames_tui.games.kata.rules.events import CalledOff, Countdown, Flip, Played, Waited
from cardgames_tui.games.kata.rules.moves import KataMove, Play, Wait
from cardgames_tui.games.kata.rules.state import Fighter, FightState
from cardgames_tui.games.kata.rules.timing import COUNTDOWN, STALL
from cardgames_tui.games.kata.rules.view import Verdict
from cardgames_tui.games.kata.rules.zones import PLAYS, Zone, open_plays

_WAIT = Wait()


def begin(fight: FightState, steps: Steps) -> None:
    for fighter in fight.fighters:
        for slot in range(FACE_UP):
            _refill(fighter, slot)
    _go_on(fight, steps)


def to_act(fight: FightState) -> tuple[Seat, ...]:
    if fight.verdict is not None:
        return ()
    first, second = fight.fighters
    seats = (first.seat,) if _choices(fight, first) else ()
    return (*seats, second.seat) if _choices(fight, second) else seats


def legal(fight: FightState, seat: Seat) -> Sequence[KataMove]:
    fighter = fight.fighter(seat)
    assert fighter is not None
    own = plays(fight, fighter)
    return own if fight.timed or _can_attack(fight) else (*own, _WAIT)


def plays(fight: FightState, fighter: Fighter) -> Sequence[Play]:
    return open_plays(fighter.slots, fighter.seat, fight.zones)


def _choices(fight: FightState, fighter: Fighter) -> Sequence[Play]:
    return () if fighter.waiting else open_plays(fighter.slots, fighter.seat, fight.zones)


def apply(fight: FightState, seat: Seat, move: KataMove, steps: Steps) -> None:
    fighter = fight.fighter(seat)
    assert fighter is not None
    if isinstance(move, Play):
        _lay(fight, fighter, move, steps)
    else:
        fighter.waiting = True
        steps.emit(Waited(seat))
    _go_on(fight, steps)


def play(
    fight: FightState, fighter: Fighter, move: Play, steps: Steps, *, stalled: bool = False
) -> None:
    _lay(fight, fighter, move, steps, stalled=stalled)
    _go_on(fight, steps)


def _lay(
    fight: FightState, fighter: Fighter, move: Play, steps: Steps, *, stalled: bool = False
) -> None:
    card, seat = fighter.slots[move.slot], fighter.seat
    assert card is not None
    _before_change(fight)
    effect = fight.zones[move.zone].effect_of(card, seat)
    fight.zones[move.zone] = Zone.topped_by(card, seat)
    fight.played.append(card)
    _refill(fighter, move.slot)
    steps.emit(Played(fight.now, seat, move.slot, move.zone, card, effect, stalled))


def deadline(fight: FightState) -> Millis:
    return fight.last_play + STALL if fight.flip_at is None else fight.flip_at


def lead_in(fight: FightState) -> Millis:
    return max(0, COUNTDOWN - fight.now)


def advance(fight: FightState, now: Millis, steps: Steps) -> None:
    fight.now = now
    if now < deadline(fight):
        return
    if fight.flip_at is None:
        fighter, attack = steps.rng.choice(_attacks(fight))
        play(fight, fighter, attack, steps, stalled=True)
    else:
        _flip(fight, steps)
        _go_on(fight, steps)


def flip_slot(fighter: Fighter) -> int | None:
    """The face-up card that a flip would take; None while the deck has cards."""
    if fighter.deck or not any(fighter.slots):
        return None
    held = [slot for slot, card in enumerate(fighter.slots) if card]
    return fighter.chosen_slot if fighter.chosen_slot in held else held[0]


def rival(fight: FightState, seat: Seat) -> Seat:
    return next(fighter.seat for fighter in fight.fighters if fighter.seat != seat)


def _go_on(fight: FightState, steps: Steps) -> None:
    """End the fight, or see to the countdown.

    Untimed, a flip waits only for holders of locks, and the only possible play makes itself.
    """
    first, second = fight.fighters
    while True:
        if not (first.left and second.left):
            emptied = [fighter.seat for fighter in fight.fighters if not fighter.left]
            fight.verdict = Verdict(emptied[0] if len(emptied) == 1 else None)
            return
        if fight.timed:
            _set_countdown(fight, steps)
            return
        firsts = _choices(fight, first)
        if len(firsts) > 1:
            return
        seconds = _choices(fight, second)
        if not (firsts or seconds):
            _flip(fight, steps)
        elif len(firsts) + len(seconds) == 1 and _can_attack(fight):
            _lay(fight, first if firsts else second, (firsts or seconds)[0], steps)
        else:
            return


def _set_countdown(fight: FightState, steps: Steps) -> None:
    needed = not _can_attack(fight)
    if needed and fight.flip_at is None:
        fight.flip_at = fight.now + COUNTDOWN
        for fighter in fight.fighters:
            fighter.chosen_slot = None
        steps.emit(Countdown(fight.now, opening=not fight.played))
    elif not needed and fight.flip_at is not None:
        fight.flip_at = None
        steps.emit(CalledOff(fight.now))


def _flip(fight: FightState, steps: Steps) -> None:
    _before_change(fight)
    fight.flip_at = None
    for number, fighter in enumerate(fight.fighters):
        slot = flip_slot(fighter)
        card = fighter.deck.pop() if slot is None else fighter.slots[slot]
        assert card is not None
        if slot is not None:
            fighter.slots[slot] = None
        zone = fight.zones[number]
        underneath = zone.locker is not None and not zone.takes(card, fighter.seat)
        if not underneath:
            fight.zones[number] = Zone.topped_by(card, fighter.seat)
        fight.played.append(card)
        steps.emit(Flip(fight.now, fighter.seat, slot, number, card, underneath))


def _before_change(fight: FightState) -> None:
    fight.last_play = fight.now
    for fighter in fight.fighters:
        fighter.waiting = False
        if fight.timed:
            for move in plays(fight, fighter):
                fighter.last_legal[PLAYS.index(move)] = fight.now


def _can_attack(fight: FightState) -> bool:
    for fighter in fight.fighters:
        for move in plays(fight, fighter):
            if is_attack(fighter.slots[move.slot]):
                return True
    return False


def _attacks(fight: FightState) -> list[tuple[Fighter, Play]]:
    return [
        (fighter, move)
        for fighter in fight.fighters
        for move in plays(fight, fighter)
        if is_attack(fighter.slots[move.slot])
    ]


def _refill(fighter: Fighter, slot: int) -> None:
    fighter.slots[slot] = fighter.deck.pop() if fighter.deck else None
