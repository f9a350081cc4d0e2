"""The moves that the rules allow, from a view alone."""

from collections.abc import Sequence
from functools import cache

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.rules import moves
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.catalogue import (
    ANSWERS,
    ARMAMENT_SLOTS,
    BACK_ROW_SLOTS,
    Catalogue,
    ascends,
)
from cardgames_tui.games.raka.rules.moves import RakaMove
from cardgames_tui.games.raka.rules.view import Fight, RakaView, Side, Turn

_TO_BATTLE, _END_TURN = moves.ToBattle(), moves.EndTurn()


def legal_moves(catalogue: Catalogue, view: RakaView) -> list[RakaMove]:
    if view.fight is not None:
        return _answers(catalogue, view, view.fight)
    match view.turn.phase:
        case "warriors":
            return [
                moves.ChooseWarrior(card) for card in view.hand if card in catalogue.impermanence
            ]
        case "preparation":
            return _preparations(catalogue, view)
        case "battle":
            boosts = [
                moves.Boost(card) for card in view.back_row if catalogue[card].ability == "boost"
            ]
            return [*map(moves.Attack, view.targets(view.me)), *boosts, _END_TURN]
        case _:
            return [moves.Discard(card) for card in view.hand]


def _preparations(catalogue: Catalogue, view: RakaView) -> list[RakaMove]:
    side = view.mine
    found: list[RakaMove] = []
    for support in view.ready_supports(view.me):
        found += _uses(catalogue, view, support)
    for card in view.hand:
        zone = catalogue[card].zone
        if zone == "armament":
            found += _fittings(side.armaments, card)
        elif zone == "impermanence":
            found += _promotions(catalogue, view.turn, side, card)
        if card in catalogue.settable and len(view.back_row) < BACK_ROW_SLOTS:
            found.append(moves.SetCard(card))
        if zone in ("hand", "hand_or_set"):
            found += _uses(catalogue, view, card)
    if not view.truce and view.targets(view.me):
        found.append(_TO_BATTLE)
    return [*found, _END_TURN]


@cache
def _fittings(worn: tuple[Card, ...], card: Card) -> Sequence[RakaMove]:
    if twins := [other for other in worn if other[:-1] == card[:-1]]:
        return [moves.Equip(card, twins[0])]
    if len(worn) < ARMAMENT_SLOTS:
        return [moves.Equip(card)]
    return [moves.Equip(card, other) for other in worn]


def _promotions(catalogue: Catalogue, turn: Turn, side: Side, card: Card) -> list[RakaMove]:
    found: list[RakaMove] = []
    room = not turn.ascended and len(side.ascensions) < catalogue.deck.most_ascensions
    if room and ascends(card, side.warrior):
        found.append(moves.Ascend(card))
    if turn.played_support:
        return found
    if len(side.supports) < catalogue.rules.supports:
        return [*found, moves.PlaySupport(card)]
    return [*found, *(moves.PlaySupport(card, old.card) for old in side.supports)]


def _uses(catalogue: Catalogue, view: RakaView, card: Card) -> list[RakaMove]:
    """What a card's ability can do in its owner's preparation."""
    me, sides = view.me, view.sides
    match catalogue[card].ability:
        case "strike":
            return [moves.Strike(card, at) for at in view.others(me) if view.back_row_sizes[at]]
        case "disarm":
            seats = (*view.targets(me), me)
            return [moves.Disarm(card, at, worn) for at in seats for worn in sides[at].armaments]
        case "heal":
            return [moves.Heal(card, at) for at in (me, *view.targets(me)) if sides[at].hits]
        case "salvage":
            return [
                moves.Salvage(card, old) for old in sides[me].discards if catalogue.can_salvage(old)
            ]
        case "boost":
            return [moves.Boost(card)]
        case _:
            return []


def _answers(catalogue: Catalogue, view: RakaView, fight: Fight) -> list[RakaMove]:
    cards = (*view.back_row, *_answering_supports(catalogue, view, view.me))
    found = [
        move for card in cards for move in _answers_with(catalogue, view, fight, view.me, card)
    ]
    return [*found, moves.Pass(), *([] if view.mine.quiet else [moves.Pass(quiet=True)])]


def _answering_supports(catalogue: Catalogue, view: RakaView, seat: Seat) -> list[Card]:
    return [card for card in view.ready_supports(seat) if catalogue[card].ability in ANSWERS]


def open_answers(catalogue: Catalogue, view: RakaView, fight: Fight, seat: Seat) -> list[Card]:
    """The face-up cards with which this seat could answer, as anybody can see."""
    supports = _answering_supports(catalogue, view, seat)
    return [card for card in supports if _answers_with(catalogue, view, fight, seat, card)]


def _answers_with(
    catalogue: Catalogue, view: RakaView, fight: Fight, seat: Seat, card: Card
) -> list[RakaMove]:
    match catalogue[card].ability:
        case "boost" if seat in (fight.attacker, fight.target):
            return [moves.Boost(card)]
        case "defend" if seat != fight.attacker and not fight.counter:
            return [moves.Stop(card)]
        case "smoke" if seat != fight.attacker:
            thirds = (at for at in view.targets(fight.attacker) if at != fight.target)
            return [moves.Stop(card), *(moves.Redirect(card, at) for at in thirds)]
        case "counter" if seat == fight.target and not fight.counter:
            return [moves.CounterAttack(card, at) for at in view.targets(seat)]
        case _:
            return []


def is_asked(catalogue: Catalogue, public: RakaView, fight: Fight, seat: Seat) -> bool:
    """Whether a seat gets to answer. The view is a spectator's, so asking gives nothing away."""
    if public.sides[seat].quiet and not _has_a_stake(catalogue, public, fight, seat):
        return False
    return bool(public.back_row_sizes[seat] or open_answers(catalogue, public, fight, seat))


def _has_a_stake(catalogue: Catalogue, public: RakaView, fight: Fight, seat: Seat) -> bool:
    """Whether passing would cost this seat a hit, its armor, its own attack or the game."""
    misses = catalogue.result(public.sides, fight) == "miss"
    if seat == fight.attacker:
        return misses
    return not misses if seat == fight.target else catalogue.decides_game(public.sides, fight)
