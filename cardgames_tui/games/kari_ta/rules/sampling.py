"""A world that fits a view."""

from random import Random

from cardgames_tui.engine.piles import shuffle, shuffled_unseen
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.pieces import UNKNOWN, Link
from cardgames_tui.games.kari_ta.rules.projection import known_world
from cardgames_tui.games.kari_ta.rules.state import KariTaState, Side
from cardgames_tui.games.kari_ta.rules.view import KariTaView


def sample(catalogue: Catalogue, view: KariTaView, rng: Random) -> KariTaState:
    state = known_world(view)
    for seat, side in enumerate(state.sides):
        seen = [*side.hand, *side.discards, *side.buried]
        seen += [link.card for chain in side.chains for link in chain.links]
        for unit in side.units:
            seen += [unit.card, *(gear.card for gear in unit.equipment)]
        unseen = shuffled_unseen(catalogue.decks[seat], seen, rng)
        _deal_effects(catalogue, seat, side, unseen)
        # Taking the Effects from the front has left it with too few of them.
        shuffle(unseen, rng)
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
        side.chains[side.chains.index(chain)] = replace(chain, links=links)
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
