"""From a state to what some eyes see of it, and back to a state that fits."""

from collections import Counter
from random import Random

from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.games.kari_ta.catalogue import Catalogue
from cardgames_tui.games.kari_ta.pieces import UNKNOWN, Chain, Link
from cardgames_tui.games.kari_ta.state import KariTaState, Side
from cardgames_tui.games.kari_ta.view import KariTaView, SideView


def view_of(state: KariTaState, eyes: Eyes) -> KariTaView:
    own = None if eyes is None else state.sides[eyes]
    return KariTaView(
        seat=eyes,
        hand=tuple(own.hand) if own else (),
        # A loser's deck is buried too, and its order stays a secret.
        buried=tuple(sorted(own.buried)) if own else (),
        sides=tuple([_side_view(side, side is own) for side in state.sides]),
        round=state.round,
        order=state.order,
        rolls=state.rolls,
        turn=state.turn,
        tier=state.tier,
        played_unit=state.played_unit,
        played_support=state.played_support,
        reacted=state.reacted,
        last_id=state.last_id,
        ending=state.ending,
    )


def _side_view(side: Side, own: bool) -> SideView:
    return SideView(
        side.kariqo,
        len(side.deck),
        len(side.hand),
        tuple(side.known),
        tuple(side.units),
        tuple(side.chains if own else map(_as_others_see, side.chains)),
        tuple(side.discards),
        len(side.buried),
        side.shield,
        side.missed_draws,
        side.owed,
        side.effect_spent,
        side.quiet,
        side.out,
    )


def _as_others_see(chain: Chain) -> Chain:
    if chain.status != "hidden":
        return chain
    return chain._replace(links=tuple([Link(link.id, UNKNOWN) for link in chain.links]))


def known_world(view: KariTaView) -> KariTaState:
    """A state with UNKNOWN for every card that the view does not name."""
    sides = [
        Side(
            side.kariqo,
            [UNKNOWN] * side.deck,
            list(view.hand if seat == view.seat else _padded(side.known, side.hand)),
            list(side.known),
            list(side.units),
            list(side.chains),
            list(side.discards),
            list(view.buried) if seat == view.seat else [UNKNOWN] * side.buried,
            side.shield,
            side.missed_draws,
            side.owed,
            side.effect_spent,
            side.quiet,
            side.out,
        )
        for seat, side in enumerate(view.sides)
    ]
    return KariTaState(
        sides,
        view.round,
        view.order,
        view.rolls,
        view.turn,
        view.tier,
        view.played_unit,
        view.played_support,
        view.reacted,
        view.last_id,
        view.ending,
    )


def _padded(known: tuple[str, ...], size: int) -> tuple[str, ...]:
    return known + (UNKNOWN,) * (size - len(known))


def sample(catalogue: Catalogue, view: KariTaView, rng: Random) -> KariTaState:
    state = known_world(view)
    for seat, side in enumerate(state.sides):
        seen = [*side.hand, *side.discards, *side.buried]
        seen += [link.card for chain in side.chains for link in chain.links]
        for unit in side.units:
            seen += [unit.card, *(gear.card for gear in unit.equipment)]
        unseen = list((Counter(catalogue.decks[seat]) - Counter(seen)).elements())
        rng.shuffle(unseen)
        _deal_effects(catalogue, seat, side, unseen)
        # Taking the Effects from the front has left it with too few of them.
        rng.shuffle(unseen)
        for zone in (side.hand, side.deck, side.buried):
            zone[:] = [card or unseen.pop() for card in zone]
    return state


def _deal_effects(catalogue: Catalogue, seat: Seat, side: Side, unseen: list[str]) -> None:
    """Name the cards that can only be Effects: the hidden ones, and those buried from there."""
    effects = [card for card in unseen if catalogue.card(seat, card).kind == "effect"]
    hidden = [chain for chain in side.chains if chain.links[0].card == UNKNOWN]
    found = _chains_from(catalogue, seat, [len(chain.links) for chain in hidden], effects, [])
    assert found is not None, "the real cards are one way to do it"
    cards = iter(found)
    for chain in hidden:
        links = tuple([Link(link.id, next(cards)) for link in chain.links])
        side.chains[side.chains.index(chain)] = chain._replace(links=links)
    for card in found:
        effects.remove(card)
    if not side.out and UNKNOWN in side.buried:
        side.buried = effects[: len(side.buried)]
        found += side.buried
    for card in found:
        unseen.remove(card)


def _chains_from(
    catalogue: Catalogue, seat: Seat, lengths: list[int], pool: list[str], begun: list[str]
) -> list[str] | None:
    """Cards for chains of these lengths, such that each chain has a kind of target."""
    if not lengths:
        return []
    if len(begun) == lengths[0]:
        rest = _chains_from(catalogue, seat, lengths[1:], pool, [])
        return None if rest is None else begun + rest
    for card in dict.fromkeys(pool):
        if catalogue.aims(seat, [*begun, card]):
            others = pool.copy()
            others.remove(card)
            if found := _chains_from(catalogue, seat, lengths, others, [*begun, card]):
                return found
    return None
