"""What the cards do outside an attack."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.value import replace
from cardgames_tui.games.raka.rules import events, moves
from cardgames_tui.games.raka.rules.battle_events import Boosted
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.state import RakaState, without
from cardgames_tui.games.raka.rules.view import Support

PLACINGS = (moves.Ascend, moves.Equip, moves.PlaySupport, moves.SetCard)


def place(
    catalogue: Catalogue, state: RakaState, seat: Seat, move: moves.CardMove, steps: Steps
) -> None:
    """Move a card from the hand to a zone."""
    card, name, side = move.card, catalogue[move.card].name, state.sides[seat]
    if isinstance(move, moves.SetCard):
        state.hands[seat].remove(card)
        state.back_rows[seat].append(card)
        steps.emit(events.CardSet(seat, card, name))
        return
    state.show(seat, card)
    if isinstance(move, moves.Ascend):
        state.change(seat, ascensions=(*side.ascensions, card))
        state.turn = replace(state.turn, ascended=True)
        steps.emit(events.Ascended(seat, card, name, catalogue.hp(state.sides[seat])))
    elif isinstance(move, moves.Equip):
        if move.replacing:
            _remove_armament(state, seat, move.replacing)
        state.change(seat, armaments=(*state.sides[seat].armaments, card))
        steps.emit(
            events.Equipped(seat, card, name, move.replacing, catalogue.hp(state.sides[seat]))
        )
    elif isinstance(move, moves.PlaySupport):
        if move.replacing:
            _remove_support(state, seat, move.replacing)
        state.change(seat, supports=(*state.sides[seat].supports, Support(card)))
        state.turn = replace(state.turn, played_support=True)
        steps.emit(events.SupportPlayed(seat, card, name, move.replacing))


def use(
    catalogue: Catalogue, state: RakaState, seat: Seat, move: moves.CardMove, steps: Steps
) -> None:
    """Use a card's ability."""
    source = (seat, move.card, catalogue[move.card].name)
    with spending(catalogue, state, seat, move.card, steps):
        match move:
            case moves.Strike(target=target):
                lost = steps.rng.choice(state.back_rows[target])
                state.show(target, lost)
                state.discard(target, lost)
                steps.emit(events.Struck(*source, target, lost, catalogue[lost].name))
            case moves.Disarm(target=target, armament=lost):
                _remove_armament(state, target, lost)
                steps.emit(events.Disarmed(*source, target, lost, catalogue[lost].name))
            case moves.Heal(target=target):
                state.change(target, hits=0)
                steps.emit(events.Healed(*source, target))
            case moves.Salvage(wanted=card):
                side = state.sides[seat]
                state.change(seat, discards=without(side.discards, card), known=(*side.known, card))
                state.hands[seat].append(card)
                catalogue.sort(state.hands[seat])
                steps.emit(events.Salvaged(*source, card, catalogue[card].name))
            case moves.Boost():
                state.change(seat, boost=state.sides[seat].boost + catalogue[move.card].amount)
                steps.emit(Boosted(*source, catalogue.hp(state.sides[seat])))


@contextmanager
def spending(
    catalogue: Catalogue, state: RakaState, seat: Seat, card: Card, steps: Steps
) -> Iterator[None]:
    """Pay for the effect inside: a support wears out after it, and any other card is discarded."""
    support = state.sides[seat].support(card)
    if support is None:
        state.show(seat, card)
        state.discard(seat, card)
        yield
        return
    yield
    worn = Support(card, support.uses + 1, state.turn.number)
    if catalogue.uses_left(worn):
        supports = state.sides[seat].supports
        state.change(seat, supports=tuple(worn if one == support else one for one in supports))
    else:
        _remove_support(state, seat, card)
    steps.emit(events.SupportWorn(seat, card, catalogue[card].name, catalogue.uses_left(worn)))


def _remove_support(state: RakaState, seat: Seat, card: Card) -> None:
    supports = state.sides[seat].supports
    state.change(seat, supports=tuple(one for one in supports if one.card != card))
    state.discard(seat, card)


def _remove_armament(state: RakaState, seat: Seat, card: Card) -> None:
    side = state.sides[seat]
    state.change(seat, armaments=without(side.armaments, card), blocks=without(side.blocks, card))
    state.discard(seat, card)
