"""A guest's library, which is in the hub."""

from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.link.library import DeckOption, SavedGame
from cardgames_tui.link.link import Link
from cardgames_tui.link.lobby import Remember, Welcome
from cardgames_tui.link.plan import Plan
from cardgames_tui.link.remote import HubLine


class RemoteLibrary:
    """A visitor's own settings and the host's decks. It reaches no file."""

    has_files = False

    def __init__(self, line: HubLine, welcome: Welcome) -> None:
        self._line = line
        self.become(welcome)

    def become(self, welcome: Welcome) -> None:
        self.name, self.guest_code = welcome.name, welcome.guest_code
        self._settings: dict[str, object] = dict(welcome.settings)
        self._decks = welcome.decks

    def notices(self) -> Sequence[str]:
        return ()

    def setting(self, key: str) -> object:
        return self._settings.get(key)

    def remember(self, key: str, value: Any) -> None:
        self._settings[key] = value
        self._line.send(Remember(key, value))

    def decks(self, game: str) -> Sequence[DeckOption]:
        return self._decks.get(game, ())

    def unfinished(self) -> Sequence[SavedGame]:
        return ()

    def start(self, plan: Plan) -> Link:
        raise CardGamesError("On a server, games start from the lobby.")

    def resume(self, match: int | None) -> Link:
        raise CardGamesError("On a server, your games are listed in the lobby.")

    def progress(self, topic: str) -> Mapping[str, int]:
        return {}

    def advance(self, topic: str, item: str, score: int = 1) -> None:
        pass

    def _refuse(self, *args: object, **options: object) -> NoReturn:
        raise CardGamesError("That cannot be done on a server.")

    read_deck = save_deck = delete_deck = lesson = _refuse
    count = latest = standings = replay = delete = export = _refuse
