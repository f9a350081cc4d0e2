"""Why a move is a good one, in facts that the player can check against their hand."""

from cardgames_tui.games.kanoka.rules.cards import Disc, Role
from cardgames_tui.games.kanoka.rules.controller import KanokaController
from cardgames_tui.games.kanoka.rules.forecast import Forecast, forecast, spread
from cardgames_tui.games.kanoka.rules.moves import KanokaMove
from cardgames_tui.games.kanoka.rules.scoring import BonusTables
from cardgames_tui.games.kanoka.rules.view import KanokaView

NEAR_THE_LIMIT = 30


def reason(rules: KanokaController, view: KanokaView, move: KanokaMove) -> str:
    results = {disc: forecast(rules.tables, view, disc) for disc in view.hand}
    result = results[move.disc]
    best = max(results, key=lambda disc: results[disc].merit())
    is_best = result.merit() == results[best].merit()
    if result.attack is not None:
        deed = _defense(result, is_best)
    else:
        noun = "attack" if result.role == "offense" else "defense"
        deed = f"{'your strongest' if is_best else 'a cheaper'} {noun}, at {spread(result.own)}"
    if _is_last(rules, view, result):
        return "holds, so you lose no life" if deed == "holds" else deed
    if result.keeps_on_win and result.attack is None:
        return f"{deed}, and it comes back if it wins"
    if result.keeps_on_win and max(result.margins()) < 0:
        return f"{deed}, and comes back to your hand"
    if not is_best:
        return f"{deed}, and saves {best} for later"
    kept = _kept_back(rules.tables, view, move.disc)
    return "holds, so you lose no life" if deed == "holds" and not kept else deed + kept


def duels_left(limit: int, view: KanokaView) -> str:
    """Counting this one, once the limit is near."""
    left = limit - view.duel + 1
    if left > NEAR_THE_LIMIT:
        return ""
    return "the last duel" if left == 1 else f"{left} duels left"


def _is_last(rules: KanokaController, view: KanokaView, result: Forecast) -> bool:
    """Whether the game is sure to end with this duel, so that no disc is worth keeping."""
    lethal = result.attack is not None and min(result.losses()) >= view.life[view.me]
    return lethal or view.duel >= rules.rules.duel_limit


def _defense(result: Forecast, is_best: bool) -> str:
    if not any(result.losses()):
        return "holds"
    amount = result.headline().removeprefix("lose ")
    return f"loses {amount}, the least that you can" if is_best else f"gives up {amount} life"


def _kept_back(tables: BonusTables, view: KanokaView, disc: Disc) -> str:
    role: Role = view.role(1 - view.me)
    best = max(view.hand, key=lambda other: tables.value(other, role))
    if tables.value(best, role) == tables.value(disc, role):
        return ""
    return f", and keeps {best} for the {'attack' if role == 'offense' else 'defense'}"
