"""What a persona's leaning may know a move by."""

from cardgames_tui.games.kanoka.rules.controller import KanokaController
from cardgames_tui.games.kanoka.rules.moves import KanokaMove
from cardgames_tui.games.kanoka.rules.view import KanokaView


def traits(rules: KanokaController, view: KanokaView, move: KanokaMove) -> dict[str, object]:
    """Where the disc stands in the hand, for the role that it would play."""
    values = {disc: rules.tables.value(disc, view.role(view.me)) for disc in view.hand}
    value = values[move.disc]
    return {"strongest": value == max(values.values()), "weakest": value == min(values.values())}
