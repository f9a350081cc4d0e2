"""The one place that lists and finds bots. A name is a key of the list, and never a path."""

from collections.abc import Iterator

from cardgames_tui.bots.levels import levels
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.text import listed, quoted, unknown
from cardgames_tui.games import GameInfo
from cardgames_tui.roster.entrant import Entrant, Level
from cardgames_tui.roster.files import bot_files
from cardgames_tui.roster.rivals import rivals_in


def bots_on_offer(info: GameInfo) -> dict[str, Entrant]:
    """The levels, weakest first, the user's own, and the rivals. No file has a level's name."""
    offered: dict[str, Entrant] = {}
    for entrant in _entrants(info):
        offered.setdefault(entrant.name, entrant)
    return offered


def find_bot(info: GameInfo, name: str) -> Entrant:
    """The folder is read only for a name that is not a level's."""
    for entrant in _entrants(info):
        if entrant.name == name.lower():
            return entrant
    for file in bot_files():
        if file.name == name and info.race:
            raise SetupError(f"{info.title} is a race, which the bot {quoted(name)} cannot play.")
        if file.name == name:
            games = listed(map(quoted, file.games))
            raise SetupError(f"The bot {quoted(name)} plays {games}, not '{info.id}'.")
    usual = [key for key in bots_on_offer(info) if key not in rivals_in(info.id)]
    raise SetupError(unknown("bot", name, usual))


def _entrants(info: GameInfo) -> Iterator[Entrant]:
    yield from map(Level, levels(info.load()))
    if not info.race:
        yield from (file for file in bot_files() if info.id in file.games or not file.games)
    yield from rivals_in(info.id).values()
