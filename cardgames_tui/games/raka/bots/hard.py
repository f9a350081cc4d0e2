"""What the search needs to play Raka."""

from collections.abc import Sequence

from cardgames_tui.engine.lookahead import Lookahead
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.bots.evaluation import WEIGHTS, assets, features
from cardgames_tui.games.raka.bots.heuristics import HardHeuristics
from cardgames_tui.games.raka.rules import moves
from cardgames_tui.games.raka.rules.controller import RakaController
from cardgames_tui.games.raka.rules.moves import RakaMove
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.view import RakaView

MOST_CANDIDATES = 5


def candidates(rules: RakaController, view: RakaView, legal: Sequence[RakaMove]) -> list[RakaMove]:
    """The rules of thumb's move, and the other answers to the same question, one of each kind."""
    kinds: dict[object, RakaMove] = {}
    for move in sorted(legal, key=HardHeuristics(rules.catalogue, view).appeal, reverse=True):
        if not kinds or not _is_pointless(view, move):
            kinds.setdefault(_kind(view, move), move)
    first, *rest = kinds.values()
    if isinstance(first, moves.CardMove) and _passing_loses(rules, view):
        rest = [move for move in rest if not isinstance(move, moves.Pass)]
    if view.turn.phase == "preparation" and isinstance(first, moves.CardMove):
        # Other plays stay open after this one, and to skip them all is nearly always a mistake.
        rest = [m for m in rest if type(m) is type(first) or getattr(m, "card", "") == first.card]
    stops = [move for move in rest[MOST_CANDIDATES - 1 :] if not isinstance(move, moves.CardMove)]
    return [first, *rest[: MOST_CANDIDATES - 1], *stops]


def _passing_loses(rules: RakaController, view: RakaView) -> bool:
    """The search may find that every move loses, but the other player has yet to prove it."""
    fight = view.fight
    if fight is None or fight.attacker == view.me or len(fight.waiting) > 1:
        return False
    return rules.catalogue.decides_game(view.sides, fight)


def _is_pointless(view: RakaView, move: RakaMove) -> bool:
    match move:
        case moves.Disarm():
            return move.target == view.me
        case moves.Heal():
            return move.target != view.me
        case moves.Equip(card=card, replacing=old) if old:
            return card[:-1] == old[:-1]
    return move == moves.Pass(quiet=True)


def _kind(view: RakaView, move: RakaMove) -> object:
    """A suit matters only to a warrior."""
    if not isinstance(move, moves.CardMove) or isinstance(move, moves.ChooseWarrior):
        return move
    rank = move.wanted[:-1] if isinstance(move, moves.Salvage) else move.card[:-1]
    details = (getattr(move, name, None) for name in ("target", "armament", "replacing"))
    return move.type, rank, move.card in view.hand, *details


def policy(
    rules: RakaController, state: RakaState, seat: Seat, legal: Sequence[RakaMove]
) -> RakaMove:
    return max(legal, key=HardHeuristics(rules.catalogue, state.view(seat)).appeal)


LOOKAHEAD = Lookahead(
    candidates,
    policy,
    features,
    WEIGHTS,
    horizon=2,
    budget=4000,
    most_worlds=48,
    assets=assets,
    calibration=1.04,
)
