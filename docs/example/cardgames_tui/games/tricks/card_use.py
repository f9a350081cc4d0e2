from cardgames_tui.games.tricks.steps import Played

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import CardUse
from cardgames_tui.engine.seats import Seat


def _played(rules: object, event: Event) -> tuple[Seat, str] | None:
    return (event.seat, str(event.card)) if isinstance(event, Played) else None


CARD_USE = CardUse(lambda rules: map(str, rules.cards), _played)
