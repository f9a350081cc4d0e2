"""Little-known card games for the terminal. The names in `__all__` are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from cardgames_tui.engine.errors import BotError, CardGamesError, DeckError, IllegalMove, SetupError

if TYPE_CHECKING:
    from cardgames_tui.api import Match, Turn, new_match
    from cardgames_tui.decks.loading import load_deck
    from cardgames_tui.games.kanoka.observation import KanokaObservation
    from cardgames_tui.games.kari_ta.observation import KariTaObservation
    from cardgames_tui.games.kata.observation import BasicObservation, ShowdownObservation
    from cardgames_tui.games.raka.observation import RakaObservation
    from cardgames_tui.simulation.simulate import simulate

__all__ = [
    "BasicObservation",
    "BotError",
    "CardGamesError",
    "DeckError",
    "IllegalMove",
    "KanokaObservation",
    "KariTaObservation",
    "Match",
    "RakaObservation",
    "SetupError",
    "ShowdownObservation",
    "Turn",
    "load_deck",
    "new_match",
    "simulate",
]

# Loaded on first use, so that the menu opens without Pydantic or any game.
_HOMES = {
    "BasicObservation": "games.kata.observation",
    "KanokaObservation": "games.kanoka.observation",
    "KariTaObservation": "games.kari_ta.observation",
    "Match": "api",
    "RakaObservation": "games.raka.observation",
    "ShowdownObservation": "games.kata.observation",
    "Turn": "api",
    "load_deck": "decks.loading",
    "new_match": "api",
    "simulate": "simulation.simulate",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
