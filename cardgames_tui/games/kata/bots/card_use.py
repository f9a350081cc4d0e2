from typing import Any

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import CardUse
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kata.rules.basic_events import Laying
from cardgames_tui.games.kata.rules.cards import title
from cardgames_tui.games.kata.rules.controller import KataController
from cardgames_tui.games.kata.rules.events import Played


def _names(rules: KataController[Any, Any]) -> list[str]:
    return [title(card) for card in dict.fromkeys(rules.cards)]


def _played(rules: object, event: Event) -> tuple[Seat, str] | None:
    return (event.seat, title(event.card)) if isinstance(event, Laying | Played) else None


CARD_USE = CardUse(_names, _played)
