"""Ever shorter ways to say a line of the history, for a column that is too narrow for it."""

from cardgames_tui.link.history import PastGame
from cardgames_tui.ui.canvas.lines import short_name


def briefer_summaries(game: PastGame) -> tuple[str, ...]:
    """Without the game's length, and then with fewer and fewer of its players named."""
    names = _names(game)
    fewer = range(len(names) - 1, 0, -1)
    counting = (f"{' vs '.join(names[:kept])} +{len(names) - kept}" for kept in fewer)
    return (" vs ".join(names), *counting)


def briefer_results(game: PastGame) -> tuple[str, ...]:
    if not game.result.endswith(" won"):
        return ()
    winner = game.result.removesuffix(" won")
    # The summary's first name may have a label in front of it.
    others = [name for name in _names(game) if not name.endswith(winner)]
    return f"{short_name(winner, others)} won", "finished"


def _names(game: PastGame) -> list[str]:
    return game.summary.rsplit(" · ", 1)[0].split(" vs ")
