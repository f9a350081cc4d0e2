"""Names for the places on the table, so that a move or an event can point at one."""

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.rules import moves
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.view import RakaView

Spot = tuple[Seat, str]
"""A seat, with one of its cards or one of the names below."""
WARRIOR, ARMAMENT, SUPPORT, BACK_ROW = "warrior", "armament", "support", "back row"
HAND, LINE, ROCKS, PILES = "hand", "line", "rocks", "piles"
"""The last two are the ends of a player's line."""


def in_hand(card: Card | None) -> str:
    """Where a card lay in the hand, while it is on its way to a place on the table."""
    return f"{HAND} {card}"


def aim_of(move: Move, view: RakaView) -> Spot | None:
    """What a move would act on."""
    match move:
        case moves.Disarm():
            return move.target, move.armament
        case moves.Strike():
            return move.target, BACK_ROW
        case moves.AimedMove() | moves.Attack():
            return move.target, WARRIOR
        case moves.Ascend():
            return view.turn.seat, WARRIOR
        case moves.Equip(replacing=old) | moves.PlaySupport(replacing=old) if old:
            return view.turn.seat, old
        case _:
            return None
