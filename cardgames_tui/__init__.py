"""Little-known card games for the terminal. The names in `__all__` are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from cardgames_tui.engine.errors import CardGamesError, DeckError, IllegalMove, SetupError

if TYPE_CHECKING:
    from cardgames_tui.api import new_match
    from cardgames_tui.decks.loading import load_deck
    from cardgames_tui.simulation.simulate import simulate

__all__ = [
    "CardGamesError",
    "DeckError",
    "IllegalMove",
    "SetupError",
    "load_deck",
    "new_match",
    "simulate",
]

# Loaded on first use, so that the menu opens without Pydantic or any game.
_HOMES = {
    "load_deck": "decks.loading",
    "new_match": "api",
    "simulate": "simulation.simulate",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
