from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import CardUse
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kanoka.rules.controller import KanokaController
from cardgames_tui.games.kanoka.rules.events import Pick


def _names(rules: KanokaController) -> tuple[str, ...]:
    return rules.discs


def _played(rules: KanokaController, event: Event) -> tuple[Seat, str] | None:
    return (event.seat, event.disc) if isinstance(event, Pick) and event.disc else None


CARD_USE = CardUse(_names, _played)
