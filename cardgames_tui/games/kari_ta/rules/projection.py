"""From a state to what some eyes see of it, and back to a state with blanks."""

from functools import lru_cache

from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules.pieces import UNKNOWN, Chain, Link
from cardgames_tui.games.kari_ta.rules.state import KariTaState, Side
from cardgames_tui.games.kari_ta.rules.view import KariTaView, SideView


def view_of(state: KariTaState, eyes: Eyes) -> KariTaView:
    own = None if eyes is None else state.sides[eyes]
    sides = []
    for side in state.sides:
        chains = side.chains
        if chains and side is not own:
            chains = [_face_down(chain) if chain.status == "hidden" else chain for chain in chains]
        sides.append(
            SideView(
                side.kariqo,
                len(side.deck),
                len(side.hand),
                tuple(side.known),
                tuple(side.units),
                tuple(chains),
                tuple(side.discards),
                len(side.buried),
                side.shield,
                side.missed_draws,
                side.owed,
                side.effect_spent,
                side.quiet,
                side.out,
            )
        )
    return KariTaView(
        eyes,
        tuple(own.hand) if own else (),
        # A loser's deck is buried too, and its order stays a secret.
        tuple(sorted(own.buried)) if own and own.buried else (),
        tuple(sides),
        state.round,
        state.order,
        state.rolls,
        state.turn,
        state.tier,
        state.played_unit,
        state.played_support,
        state.reacted,
        state.last_id,
        state.ending,
    )


@lru_cache(maxsize=64)
def _face_down(chain: Chain) -> Chain:
    return replace(chain, links=tuple([Link(link.id, UNKNOWN) for link in chain.links]))


def face_up_only(public: KariTaView, seat: Seat) -> KariTaView:
    """As the seat would see it if it had no hand and no hidden effects."""
    sides, own = list(public.sides), public.sides[seat]
    sides[seat] = replace(own, chains=tuple([c for c in own.chains if c.status != "hidden"]))
    return replace(public, seat=seat, sides=tuple(sides))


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
