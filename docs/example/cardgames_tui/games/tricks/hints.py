from cardgames_tui.games.tricks.controller import TricksController
from cardgames_tui.games.tricks.moves import Play
from cardgames_tui.games.tricks.view import TricksView

from cardgames_tui.engine.moves import Move


def reason(rules: TricksController, view: TricksView, move: Move) -> str:
    assert isinstance(move, Play)
    kept = f", and keeps your {max(view.hand)}" if move.card < max(view.hand) else ""
    return f"{rules.preview(view, move.card)} this trick{kept}"
