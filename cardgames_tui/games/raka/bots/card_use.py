"""A card counts, by its rank's name, when it goes from a hand into play. A warrior does not."""

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import CardUse
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.rules import events
from cardgames_tui.games.raka.rules.controller import RakaController


def _names(rules: RakaController) -> list[str]:
    return [rule.name for rule in rules.catalogue.ranks]


def _played(rules: RakaController, event: Event) -> tuple[Seat, str] | None:
    """One that is set counts when it is sprung, and a support once, however often it is used."""
    if isinstance(event, events.Ascended | events.SupportPlayed):
        return event.seat, event.name
    if not isinstance(event, events.Played) or isinstance(event, events.Discarded):
        return None
    return None if event.card in rules.catalogue.impermanence else (event.seat, event.name)


CARD_USE = CardUse(_names, _played)
