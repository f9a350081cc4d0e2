"""What a persona's leaning may know a move by."""

from cardgames_tui.games.kata.rules.moves import KataMove, Play
from cardgames_tui.games.kata.rules.view import FightView


def traits(rules: object, view: FightView, move: KataMove) -> dict[str, object]:
    """In a fight, a move names only its slot."""
    return {"card": view.fighter(view.seat).slots[move.slot]} if isinstance(move, Play) else {}
