"""The row of games above a list, of which one is shown."""

from collections.abc import Sequence

from cardgames_tui.games import GAMES
from cardgames_tui.ui.menu_art import short_title
from cardgames_tui.ui.widgets.columns import POINTER, Cell


def filter_cells(games: Sequence[str | None], shown: str | None) -> list[Cell]:
    cells = [POINTER._replace(width=1)]
    for step, game in enumerate(games, -games.index(shown)):
        title = f" {short_title(GAMES[game]) if game else 'All games'} "
        cells.append(Cell(title, "dim" if step else "bold base on accent", len(title), step=step))
    return cells
