"""What screens and widgets may ask of the app, which they never import."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Protocol, cast

from textual.dom import DOMNode
from textual.screen import Screen

from cardgames_tui.games import GameInfo
from cardgames_tui.link.library import Library
from cardgames_tui.ui.keymap import Keymap
from cardgames_tui.ui.look.look import Look
from cardgames_tui.ui.preferences import Preferences

if TYPE_CHECKING:
    from cardgames_tui.link.link import Link
    from cardgames_tui.puzzles.catalogue import Puzzle


class Shell(Protocol):
    MENU_NAME: str
    SAVED_NOTE: str
    library: Library
    preferences: Preferences
    speed: str
    clock: Callable[[], float]
    key_time: float

    @property
    def look(self) -> Look:
        """Tinted by the game that the page is about."""

    @property
    def keymap(self) -> Keymap:
        """The keys as they work now: wherever letters are typed, they stay letters."""

    @property
    def reduced_motion(self) -> bool: ...

    @property
    def too_small(self) -> bool: ...

    def prefer(self, preferences: Preferences) -> None: ...

    def step_speed(self, step: int = 1) -> None: ...

    def turn_to(self, page: Screen[Any]) -> None:
        """Replace the page, and close whatever lies over it."""

    def open_menu(self) -> None: ...

    def open_title(self, info: GameInfo) -> None: ...

    def open_setup(self, info: GameInfo, deck: str = "") -> None:
        """As it was last filled in, but with that deck first if one is given."""

    def open_history(self) -> None: ...

    def open_campaign(self, run: int | None = None) -> None:
        """That run, or else the camp. A dialog says why, if it cannot be opened."""

    def open_rivals(self, game: str | None = None) -> None: ...

    def open_workshop(self) -> None: ...

    def open_game_night(self) -> None: ...

    def open_competition(self, number: int, *, go_on: bool = False) -> None:
        """With `go_on`, a series goes straight to its next game."""

    def open_lesson(self, info: GameInfo) -> None: ...

    def open_puzzles(self, at: "Puzzle | None" = None) -> None: ...

    def open_puzzle(self, puzzle: "Puzzle") -> None: ...

    def open_game(self, link: "Link") -> None: ...

    def go_on(self, match: int) -> None:
        """With an unfinished game of the history. May raise CardGamesError."""

    def try_game(self, open_table: "Callable[[], Link]") -> None:
        """Open the game, or say in a dialog why the library refused it."""

    def refusals(self, title: str) -> AbstractContextManager[None]:
        """A CardGamesError ends the block, and is shown in a dialog."""

    def show(self, dialog: Screen[Any]) -> None:
        """Over the page."""

    def show_choices(self, title: str, choices: Mapping[str, Callable[[], object]]) -> None:
        """A menu over the page."""

    def show_rules(self, info: GameInfo, heading: str = "") -> None:
        """Over the page, open at that heading if there is one."""

    def show_review(self, match: int, own: Sequence[int] = ()) -> None:
        """Over the page, at one of these seats. A dialog says why, if the game has none."""

    def show_replay(self, match: int) -> None: ...

    def show_settings(self) -> None: ...

    def exit(self) -> None: ...


def shell_of(node: DOMNode) -> Shell:
    return cast(Shell, node.app)
