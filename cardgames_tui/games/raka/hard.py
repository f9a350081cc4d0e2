"""What the search needs to play Raka."""

from collections.abc import Sequence

from cardgames_tui.engine.game import Lookahead
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka import moves
from cardgames_tui.games.raka.controller import RakaController
from cardgames_tui.games.raka.evaluation import WEIGHTS, features
from cardgames_tui.games.raka.judgement import Judge, best_move
from cardgames_tui.games.raka.legal import legal_moves
from cardgames_tui.games.raka.state import RakaState
from cardgames_tui.games.raka.view import RakaView

MOST_CANDIDATES = 7


def candidates(rules: RakaController, view: RakaView, legal: Sequence[Move]) -> list[Move]:
    """Normal's favourites, one of each kind. Doing nothing more is always among them."""
    kinds: dict[object, Move] = {}
    for move in sorted(legal, key=Judge(rules.codex, view).appeal, reverse=True):
        if not kinds or not _is_pointless(view, move):
            kinds.setdefault(_kind(view, move), move)
    found = list(kinds.values())
    if isinstance(found[0], moves.Ascend | moves.SetCard):
        # These cost nothing and leave every other play open, so only the card is in question.
        found = [move for move in found if type(move) is type(found[0])]
    stops = [m for m in found[MOST_CANDIDATES:] if not isinstance(m, moves.CardMove)]
    return found[:MOST_CANDIDATES] + stops


def _is_pointless(view: RakaView, move: Move) -> bool:
    match move:
        case moves.Disarm():
            return move.target == view.me
        case moves.Heal():
            return move.target != view.me
        case moves.Equip(card=card, replacing=old) if old:
            return card[:-1] == old[:-1]
    return move == moves.Pass(quiet=True)


def _kind(view: RakaView, move: Move) -> object:
    """A suit matters only to a warrior."""
    if not isinstance(move, moves.CardMove) or isinstance(move, moves.ChooseWarrior):
        return move
    rank = move.wanted[:-1] if isinstance(move, moves.Salvage) else move.card[:-1]
    details = (getattr(move, name, None) for name in ("target", "armament", "replacing"))
    return move.type, rank, move.card in view.hand, *details


def policy(rules: RakaController, state: RakaState, seat: Seat) -> Move:
    view = state.view(seat)
    return best_move(rules.codex, view, legal_moves(rules.codex, view))


LOOKAHEAD = Lookahead(candidates, policy, features, WEIGHTS, horizon=2, budget=250, most_worlds=12)
