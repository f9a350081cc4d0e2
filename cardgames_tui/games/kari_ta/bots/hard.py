"""What the search needs to play Kari-Ta Matilo."""

from collections.abc import Sequence

from cardgames_tui.engine.lookahead import Lookahead
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.bots.evaluation import WEIGHTS, assets, features
from cardgames_tui.games.kari_ta.bots.heuristics import advise
from cardgames_tui.games.kari_ta.bots.values import Values
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.controller import KariTaController
from cardgames_tui.games.kari_ta.rules.moves import KariTaMove
from cardgames_tui.games.kari_ta.rules.projection import known_world
from cardgames_tui.games.kari_ta.rules.state import KariTaState
from cardgames_tui.games.kari_ta.rules.view import KariTaView

MOST_CANDIDATES = 5
_UNTRIED = (moves.Scrap, moves.KeepQuiet)


def candidates(
    rules: KariTaController, view: KariTaView, legal: Sequence[KariTaMove]
) -> list[KariTaMove]:
    """Normal's move, and the other answers to the same question."""
    values = Values(rules.catalogue, rules.rules, known_world(view))
    first = advise(values, legal)
    rest = [move for move in legal if move != first and not isinstance(move, _UNTRIED)]
    if isinstance(first, moves.Order):
        orders = [m for m in rest if isinstance(m, moves.Order) and m.unit == first.unit]
        return [first, *orders]
    if isinstance(first, moves.Summon):
        rest = [move for move in rest if isinstance(move, moves.Summon)]
    assert view.turn is not None
    if view.turn.stage != "prepare":
        return [first, *_in_battle(values, rest)][:MOST_CANDIDATES]
    found = [first]
    while rest and len(found) < MOST_CANDIDATES:
        # Only the best use of each kind for a card, so that other cards get their turn.
        found.append(advise(values, rest))
        rest = [move for move in rest if _use(move) != _use(found[-1])]
    return found


def _use(move: KariTaMove) -> tuple[str, str]:
    return move.type, getattr(move, "card", "")


def _in_battle(values: Values, options: list[KariTaMove]) -> list[KariTaMove]:
    def worth(move: moves.Activate) -> float:
        chain = values.state.chain(move.chain)
        assert chain is not None
        assert move.target is not None
        return values.effect(chain.seat, [link.card for link in chain.links], move.target)

    activations = [move for move in options if isinstance(move, moves.Activate) and worth(move) > 0]
    done = [move for move in options if isinstance(move, moves.Done)]
    pairs = [move for move in options if isinstance(move, moves.Divert | moves.StandDown)]
    return [*done, *sorted(activations, key=worth, reverse=True)[:3], *pairs]


def policy(
    rules: KariTaController, state: KariTaState, seat: Seat, legal: Sequence[KariTaMove]
) -> KariTaMove:
    return advise(Values(rules.catalogue, rules.rules, state), legal)


LOOKAHEAD = Lookahead(
    candidates,
    policy,
    features,
    WEIGHTS,
    horizon=1,
    budget=2400,
    most_worlds=30,
    assets=assets,
    calibration=0.8,
)
