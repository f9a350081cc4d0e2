"""A card counts when it goes from a hand onto the field."""

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import CardUse
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules import events
from cardgames_tui.games.kari_ta.rules.controller import KariTaController


def _names(rules: KariTaController) -> list[str]:
    return [name for deck in rules.catalogue.decks for name in dict.fromkeys(deck)]


def _played(rules: KariTaController, event: Event) -> tuple[Seat, str] | None:
    if isinstance(event, events.Summoned):
        return event.unit.seat, event.unit.name
    if isinstance(event, events.Equipped):
        return event.unit.seat, event.card
    if isinstance(event, events.Prepared) and event.card:
        return event.chain.seat, event.card
    if isinstance(event, events.Activated) and event.timing == "immediate":
        return event.chain.seat, event.chain.name
    return None


CARD_USE = CardUse(_names, _played)
