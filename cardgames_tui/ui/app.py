"""The app: it routes input to the page in front, and moves between pages."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.timer import Timer

from cardgames_tui.games import GameInfo, find_game
from cardgames_tui.link.library import INTRODUCED, Library
from cardgames_tui.ui.canvas.lines import Line
from cardgames_tui.ui.canvas.parts.dialog import Option
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.compatibility import DiscreetApp
from cardgames_tui.ui.enter_guard import WAIT_SECONDS, EnterGuard, Verdict
from cardgames_tui.ui.games import screen_for
from cardgames_tui.ui.page import Page
from cardgames_tui.ui.preferences import Preferences
from cardgames_tui.ui.screens.menu import MenuScreen
from cardgames_tui.ui.screens.tools import tools
from cardgames_tui.ui.speeds import DEFAULT_SPEED, SPEEDS

if TYPE_CHECKING:
    from cardgames_tui.link.link import Link
    from cardgames_tui.ui.screens.play.screen import GameScreen

QUIT_KEYS = ("ctrl+c", "ctrl+q")

FirstPage = Callable[["CardGamesApp"], None]
"""Opens something in place of the menu."""


class CardGamesApp(DiscreetApp, inherit_bindings=False):
    TITLE = "cardgames"
    MENU_NAME = "Main menu"
    SAVED_NOTE = "Every move is saved. Continue brings you back here."
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, "quit", priority=True) for key in QUIT_KEYS
    ]

    def __init__(
        self,
        library: Library,
        link: "Link | None" = None,
        speed: str | None = None,
        first_page: "FirstPage | None" = None,
    ) -> None:
        super().__init__()
        # Textual would mount two widgets for these on every page, and we use neither.
        self._disable_tooltips = self._disable_notifications = True
        self.library = library
        chosen = str(speed or library.setting("speed"))
        self.speed = chosen if chosen in SPEEDS else DEFAULT_SPEED
        self.preferences = Preferences.load(library)
        self.look = self.preferences.look(self.console.color_system)
        self.clock: Callable[[], float] = monotonic
        self.key_time = 0.0
        """When the key being handled was read from the terminal, by the monotonic clock."""
        self._first_page = first_page
        self._first_link = link
        self._enter_guard = EnterGuard()
        self._doubtful_enter: Timer | None = None

    def on_mount(self) -> None:
        if self._first_page is not None:
            self._first_page(self)
        elif self._first_link is None:
            self.open_menu()
        else:
            self.open_game(self._first_link)

    def open_menu(self) -> None:
        self.turn_to(MenuScreen(self.library.unfinished(), tools(self)))

    def open_title(self, info: GameInfo) -> None:
        from cardgames_tui.ui.screens.title import TitleScreen

        self.turn_to(TitleScreen(info, self.library))

    def open_lesson(self, info: GameInfo) -> None:
        self.library.advance(INTRODUCED, info.id)
        self.open_game(self.library.lesson(info.id))

    def open_setup(self, info: GameInfo) -> None:
        from cardgames_tui.ui.screens.setup.screen import SetupScreen

        self.turn_to(SetupScreen(info, self.library))

    def open_game(self, link: "Link") -> None:
        screen = screen_for(find_game(link.game))(link)
        self.turn_to(screen)
        screen.sit_down()

    def step_speed(self, step: int = 1) -> None:
        names = list(SPEEDS)
        self.speed = names[(names.index(self.speed) + step) % len(names)]
        self.library.remember("speed", self.speed)

    def prefer(self, preferences: Preferences) -> None:
        self.preferences, self.look = preferences, preferences.look(self.console.color_system)
        preferences.save(self.library)

    @property
    def reduced_motion(self) -> bool:
        return self.preferences.motion == "reduced"

    # A hosted session adds to every game's screen through these four.

    def game_commands(self, screen: "GameScreen[Any]") -> Sequence[Command]:
        return ()

    def game_options(self, screen: "GameScreen[Any]") -> Sequence[Option]:
        """More rows for the Esc menu."""
        return ()

    def game_status(self, screen: "GameScreen[Any]") -> Line:
        """A few words for the line between the board and the log."""
        return ""

    def game_changed(self, screen: "GameScreen[Any]") -> None:
        """Called after each message from the table."""

    def turn_to(self, page: Page) -> None:
        if isinstance(self.screen, Page):
            self.switch_screen(page)
        else:
            self.push_screen(page)

    async def action_quit(self) -> None:
        page = self.screen if self.screen_stack else None
        if isinstance(page, Page) and not page.may_quit():
            page.repaint()
        else:
            self.exit()

    async def on_event(self, event: events.Event) -> None:
        """Input goes straight to the page: no queue can reorder it or hand it to an old page."""
        page = self.screen if isinstance(event, events.InputEvent) and self.screen_stack else None
        if not isinstance(page, Page) or getattr(event, "key", None) in QUIT_KEYS:
            await super().on_event(event)
        elif isinstance(event, events.Key):
            self._key(event)
        elif isinstance(event, events.MouseDown) and event.button == 1:
            page.click(event.screen_x, event.screen_y)
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            page.wheel("up" if isinstance(event, events.MouseScrollUp) else "down")

    def _key(self, event: events.Key) -> None:
        self.key_time = event.time
        waiting = self._stop_waiting()
        key, character = self._read(event)
        if key != "enter":
            self._enter_guard.other_key()
            if waiting:
                self._press("enter")
            self._press(key, character)
            return
        verdict = self._enter_guard.enter(event.time)
        if waiting and verdict is not Verdict.REPEAT:
            self._press("enter")
        if verdict is Verdict.PRESSED:
            self._press("enter")
        elif verdict is Verdict.DOUBTFUL:
            self._doubtful_enter = self.set_timer(WAIT_SECONDS, self._confirm_enter)

    def _read(self, event: events.Key) -> tuple[str, str | None]:
        """The key that commands know it by, and the character that it types."""
        character = event.character if event.is_printable else None
        if not character or event.key == "space":
            return event.key, character
        meaning = self.screen.keymap.meaning(character) if isinstance(self.screen, Page) else None
        return (meaning, None) if meaning else (character.lower(), character)

    def _confirm_enter(self) -> None:
        if self._stop_waiting():
            self._press("enter")

    def _stop_waiting(self) -> bool:
        """Say whether a doubtful Enter was being held back."""
        timer, self._doubtful_enter = self._doubtful_enter, None
        if timer is not None:
            timer.stop()
        return timer is not None

    def _press(self, key: str, character: str | None = None) -> None:
        if isinstance(self.screen, Page):
            self.screen.press(key, character)
