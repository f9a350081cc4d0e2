"""A screen's only way to a person's settings, decks and saved games."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from cardgames_tui.link.plan import Plan
from cardgames_tui.store.saves import SavedGame as SavedGame

if TYPE_CHECKING:
    from cardgames_tui.link.history import History
    from cardgames_tui.link.link import Link


@dataclass(frozen=True, slots=True)
class DeckOption:
    key: str
    """What to put in a plan."""
    title: str
    about: str
    """Its contents, or why it cannot be read."""


class Library(Protocol):
    """`start` and `resume` raise CardGamesError, with a message to show. The rest never fail."""

    def notices(self) -> Sequence[str]:
        """Trouble with the store so far, oldest first."""

    def setting(self, key: str) -> object: ...

    def remember(self, key: str, value: object) -> None: ...

    def decks(self, game: str) -> Sequence[DeckOption]: ...

    def unfinished(self) -> Sequence[SavedGame]: ...

    def start(self, plan: Plan) -> "Link": ...

    def resume(self, match: int | None) -> "Link":
        """With None, the latest unfinished game."""


@runtime_checkable
class KeepsHistory(Protocol):
    """A library whose owner may look back at its games. A visitor's is not one."""

    def history(self) -> "History": ...


@runtime_checkable
class Teaches(Protocol):
    """A library that can run a table of its own, and so a guided game."""

    def lesson(self, game: str) -> "Link": ...
