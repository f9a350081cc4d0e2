"""Each game's ladder of rivals, read from `ladders/`."""

from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from cardgames_tui.games import GAMES
from cardgames_tui.roster.entrant import Character

if TYPE_CHECKING:
    from cardgames_tui.engine.persona import Persona
    from cardgames_tui.roster.ladder_file import Rival


@cache
def ladder(game: str) -> tuple["Rival", ...]:
    """Weakest first. A game need not have one."""
    from cardgames_tui.roster.ladder_file import LadderFile

    file = files(__package__) / "ladders" / f"{game}.json"
    return LadderFile.model_validate_json(file.read_bytes()).rivals if file.is_file() else ()


@cache
def rivals_in(game: str) -> dict[str, Character]:
    """Its own, and then the other games', which leave their habits at home."""
    visitors = (
        _visiting(rival.persona, GAMES[other].title)
        for other in GAMES
        if other != game
        for rival in ladder(other)
    )
    personas = (*(rival.persona for rival in ladder(game)), *visitors)
    return {one.name: one for one in map(Character, personas)}


def _visiting(persona: "Persona", home: str) -> "Persona":
    style = persona.style.model_copy(update={"leanings": ()})
    habit = f"A visitor from {home}, with no habits here. Close to the {style.level} bot."
    return persona.model_copy(update={"style": style, "habit": habit})


def rival_name(key: str) -> str:
    """Empty for any other bot."""
    names = (one.persona.name for game in GAMES for one in ladder(game) if one.key == key)
    return next(names, "")
