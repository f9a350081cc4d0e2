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
    """The levels, weakest first, and then the user's own. Rivals depend on who asks."""
    offered: dict[str, Entrant] = {}
    for entrant in _entrants(info):
        offered.setdefault(entrant.name, entrant)
    return offered


def find_bot(info: GameInfo, name: str) -> Entrant:
    """The folder is read only for a name that is not a level's."""
    for entrant in _entrants(info):
        if entrant.name == name.lower():
            return entrant
    if rival := rivals_in(info.id).get(name):
        return rival
    for file in bot_files():
        if file.name == name and info.race:
            raise SetupError(f"{info.title} is a race, which the bot {quoted(name)} cannot play.")
        if file.name == name:
            games = listed(map(quoted, file.games))
            raise SetupError(f"The bot {quoted(name)} plays {games}, not '{info.id}'.")
    raise SetupError(unknown("bot", name, bots_on_offer(info)))


def _entrants(info: GameInfo) -> Iterator[Entrant]:
    yield from map(Level, levels(info.load()))
    if not info.race:
        # A file can take the name of neither a level nor a rival.
        files = (file for file in bot_files() if file.name not in rivals_in(info.id))
        yield from (file for file in files if info.id in file.games or not file.games)
