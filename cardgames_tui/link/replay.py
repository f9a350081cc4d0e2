"""A game to look back at. It is made of recorded views, so no move is ever played again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardgames_tui.engine.codec import decode, decode_tagged
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.events import COMMON_EVENTS
from cardgames_tui.engine.seats import Eyes
from cardgames_tui.games import GameInfo
from cardgames_tui.link.messages import Ending, Frame
from cardgames_tui.link.plan import Player


@dataclass(frozen=True, slots=True)
class StoredFrame:
    """A frame that is still JSON: a long game has thousands, and few are ever looked at."""

    step: int
    """Counts the steps of the whole game, including those that these eyes did not see."""
    point: int | None
    """Its place on the chart."""
    text: str
    event: Mapping[str, Any]
    view: Any


@dataclass(frozen=True, slots=True)
class Replay:
    info: GameInfo
    setup: Setup[Any, Any]
    players: tuple[Player, ...]
    ending: Ending | None
    tracks: Mapping[Eyes, Sequence[StoredFrame]]
    """What each audience saw. None is empty, and an unfinished game has only the public one."""

    def frame(self, stored: StoredFrame) -> Frame:
        """Raises ValueError if it is damaged."""
        game = self.info.load()
        event = decode_tagged((*game.events, *COMMON_EVENTS), stored.event)
        return Frame(event, stored.text, decode(game.view, stored.view))
