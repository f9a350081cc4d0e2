"""The app: it holds what all screens share, and moves between them."""

import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any, ClassVar, cast

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen
from textual.widget import Widget

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import GameInfo, find_game
from cardgames_tui.link.library import INTRODUCED, Library
from cardgames_tui.ui.compatibility import GuardedApp
from cardgames_tui.ui.games import ui_for
from cardgames_tui.ui.input_queue import InputQueue
from cardgames_tui.ui.job_control import stop_until_foreground
from cardgames_tui.ui.keymap import STANDARD, Keymap, by_position
from cardgames_tui.ui.look.filters import THEME, look_filter
from cardgames_tui.ui.look.look import Look
from cardgames_tui.ui.preferences import Preferences
from cardgames_tui.ui.speeds import DEFAULT_SPEED, SPEEDS
from cardgames_tui.ui.widgets.page import SMALLEST, BaseScreen

if TYPE_CHECKING:
    from cardgames_tui.decks.working_deck import WorkingDeck
    from cardgames_tui.link.link import Link
    from cardgames_tui.puzzles.catalogue import Puzzle
    from cardgames_tui.ui.screens.play.host import Host

QUIT_KEYS = ("ctrl+c", "ctrl+q")
KEY_NAMES = {"?": "question_mark"}
ORDERED = (
    events.Key,
    events.Paste,
    events.MouseDown,
    events.MouseUp,
    events.MouseScrollUp,
    events.MouseScrollDown,
)

FirstPage = Callable[["CardGamesApp"], None]
"""Opens something in place of the menu."""


class CardGamesApp(GuardedApp, inherit_bindings=False):
    TITLE = "cardgames"
    MENU_NAME = "Main menu"
    SAVED_NOTE = "Every move is saved. Continue brings you back here."
    MAY_SUSPEND = hasattr(signal, "SIGTSTP")
    CSS_PATH = Path(__file__).with_name("styles.tcss")
    ENABLE_COMMAND_PALETTE = ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, "quit", priority=True) for key in QUIT_KEYS
    ]

    def __init__(
        self,
        library: Library,
        speed: str | None = None,
        first_page: FirstPage | None = None,
    ) -> None:
        super().__init__()
        self.register_theme(THEME)
        # Assigning the theme would restyle everything once more during the launch.
        self.set_reactive(App.theme, THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self.animation_level = "none"
        self.library = library
        chosen = str(speed or library.setting("speed"))
        self.speed = chosen if chosen in SPEEDS else DEFAULT_SPEED
        self.preferences = Preferences.load(library)
        self._look = self.preferences.look()
        self.clock: Callable[[], float] = monotonic
        self.key_time = 0.0
        """When the key being handled was read from the terminal, by the monotonic clock."""
        self.game_host: Host | None = None
        self._first_page = first_page or CardGamesApp.open_menu
        self.input = InputQueue(self, self._deliver)

    def on_mount(self) -> None:
        self._first_page(self)

    def open_menu(self) -> None:
        from cardgames_tui.ui.screens.menu import MenuScreen

        self.turn_to(MenuScreen())

    def open_title(self, info: GameInfo) -> None:
        from cardgames_tui.ui.screens.title import TitleScreen

        self.turn_to(TitleScreen(info))

    def open_lesson(self, info: GameInfo) -> None:
        self.library.advance(INTRODUCED, info.id)
        self.try_game(partial(self.library.lesson, info.id))

    def open_setup(self, info: GameInfo, deck: str = "") -> None:
        from cardgames_tui.link.remembered import last_plan
        from cardgames_tui.ui.screens.setup.screen import SetupScreen

        self.turn_to(SetupScreen(info, last_plan(self.library, info), deck))

    def open_history(self) -> None:
        from cardgames_tui.ui.screens.history.screen import HistoryScreen

        self.turn_to(HistoryScreen(self.library))

    def open_campaign(self, run: int | None = None) -> None:
        from cardgames_tui.ui.screens.campaign.camp import CampScreen
        from cardgames_tui.ui.screens.campaign.run import RunScreen

        library = self.library
        with self.refusals("Clan Wars"):
            self.turn_to(
                RunScreen(library.campaign_run(run)) if run else CampScreen(library.camp())
            )

    def open_rivals(self, game: str | None = None) -> None:
        from cardgames_tui.ui.screens.rivals import open_rivals

        open_rivals(self, game)

    def open_workshop(self, working: "WorkingDeck | None" = None) -> None:
        from cardgames_tui.ui.screens.workshop.shelf import ShelfScreen

        self.turn_to(ShelfScreen(working))

    def open_puzzles(self, at: "Puzzle | None" = None) -> None:
        from cardgames_tui.ui.screens.puzzles import PuzzlesScreen

        with self.refusals("Puzzles"):
            self.turn_to(PuzzlesScreen(at))

    def open_puzzle(self, puzzle: "Puzzle") -> None:
        from cardgames_tui.ui.screens.play.puzzle_screen import PuzzleScreen

        with self.refusals("The puzzle cannot begin"):
            link = self.library.puzzle(puzzle.game, puzzle.number)
            self.turn_to(screen := PuzzleScreen(puzzle, link, self.game_host))
            screen.sit_down()

    def open_game_night(self) -> None:
        from cardgames_tui.ui.screens.night.screen import GameNightScreen

        self.turn_to(GameNightScreen())

    def open_competition(self, number: int, *, go_on: bool = False) -> None:
        from cardgames_tui.ui.screens.night.competition import CompetitionAtHome

        with self.refusals("It cannot be opened"):
            self.turn_to(CompetitionAtHome(self.library.competition(number), go_on=go_on))

    def open_game(self, link: "Link") -> None:
        from cardgames_tui.ui.games.race_board import RaceBoard
        from cardgames_tui.ui.screens.play.screen import GameScreen

        screen: GameScreen
        if issubclass(ui_for(find_game(link.game)).board(), RaceBoard):
            from cardgames_tui.ui.screens.play.race_screen import RaceScreen

            screen = RaceScreen(link, self.game_host)
        else:
            screen = GameScreen(link, self.game_host)
        self.turn_to(screen)
        screen.sit_down()

    def go_on(self, match: int) -> None:
        from cardgames_tui.ui.screens.resuming import resume

        resume(self, match)

    def try_game(self, open_table: "Callable[[], Link]") -> None:
        with self.refusals("The game cannot begin"):
            self.open_game(open_table())

    @contextmanager
    def refusals(self, title: str) -> Iterator[None]:
        from cardgames_tui.ui.widgets.dialogs import notice

        try:
            yield
        except CardGamesError as error:
            self.show(notice(title, str(error)))

    def step_speed(self, step: int = 1) -> None:
        names = list(SPEEDS)
        self.speed = names[(names.index(self.speed) + step) % len(names)]
        self.library.remember("speed", self.speed)

    def prefer(self, preferences: Preferences) -> None:
        self.preferences, self._look = preferences, preferences.look()
        preferences.save(self.library)
        for screen in self.screen_stack:
            screen.refresh_bindings()
            for widget in screen.walk_children(Widget, with_self=True):
                widget.refresh()

    @property
    def look(self) -> Look:
        arts = (one.menu_art for one in self.screen_stack[::-1] if isinstance(one, BaseScreen))
        art = next(filter(None, arts), None)
        return self._look._replace(hue=art.hue) if art else self._look

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [look_filter(self.look)]

    @property
    def keymap(self) -> Keymap:
        return STANDARD if self._typing else self.preferences.keymap

    @property
    def too_small(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    @property
    def reduced_motion(self) -> bool:
        return self.preferences.motion == "reduced"

    @property
    def page(self) -> BaseScreen | None:
        """The screen under any dialogs."""
        return cast(BaseScreen, self.screen_stack[1]) if self.screen_stack[1:] else None

    def turn_to(self, page: Screen[Any]) -> None:
        """An installed dialog, such as the chat, stays open over the new page."""
        dialogs = self.screen_stack[2:]
        for _ in dialogs:
            self.pop_screen()
        if self.page is None:
            self.push_screen(page)
        else:
            self.switch_screen(page)
        for dialog in filter(self.is_screen_installed, dialogs):
            self.push_screen(dialog)

    def show(self, dialog: Screen[Any]) -> None:
        self.push_screen(dialog)

    def show_choices(self, title: str, choices: Mapping[str, Callable[[], object]]) -> None:
        from cardgames_tui.ui.widgets.dialogs import MenuDialog
        from cardgames_tui.ui.widgets.menu import Item

        self.show(MenuDialog(title, [Item(*choice) for choice in choices.items()]))

    def show_rules(self, info: GameInfo, heading: str = "") -> None:
        # The Markdown parser is slow to import, and the menu does not need it.
        from cardgames_tui.ui.screens.rules import rules_pager

        self.push_screen(rules_pager(info, heading))

    def show_review(self, match: int, own: Sequence[int] = ()) -> None:
        from cardgames_tui.ui.screens.review.screen import ReviewScreen

        with self.refusals("No review"):
            replay = self.library.replay(match)
            self.show(ReviewScreen(match, replay, self.library.review(match), own))

    def show_replay(self, match: int) -> None:
        from cardgames_tui.ui.screens.history.replay_screen import ReplayScreen

        with self.refusals("No replay"):
            self.show(ReplayScreen(self.library.replay(match), self.pop_screen))

    def show_settings(self) -> None:
        from cardgames_tui.ui.screens.settings import SettingsScreen

        self.push_screen(SettingsScreen())

    def action_menu(self) -> None:
        self.open_menu()

    async def action_quit(self) -> None:
        screens = (screen for screen in self.screen_stack[::-1] if isinstance(screen, BaseScreen))
        if all(screen.may_quit() for screen in screens):
            self.exit()

    def redraw(self) -> None:
        """The whole screen, since the terminal may have lost it."""
        self.refresh()

    def _suspend_job(self) -> None:
        with self.suspend():
            stop_until_foreground()

    # Input.

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.AppBlur):
            # Textual would take the focus away, and not give it to a screen opened meanwhile.
            return
        if isinstance(event, events.Key) and event.key.startswith("ctrl+"):
            event.key = by_position(event.key)
        if isinstance(event, ORDERED) and not event.is_forwarded and not _quits(event):
            self.input.put(event)
        else:
            await super().on_event(event)

    async def _deliver(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            self.key_time, event = event.time, self._as_meant(event)
        key = event.key if isinstance(event, events.Key) else None
        if key == "ctrl+l":
            self.redraw()
        elif key == "ctrl+z" and not hasattr(self.focused, "action_undo"):
            # In a text of several lines it is undo.
            if self.MAY_SUSPEND and not self.is_headless:
                self._suspend_job()
        elif not self.too_small:
            await super().on_event(event)

    def _as_meant(self, event: events.Key) -> events.Key:
        """Bindings know only the standard keys, in lower case."""
        character = event.character
        if not character or not event.is_printable or self._typing:
            return event
        key = self.keymap.meaning(character) or by_position(character).lower()
        if key == character:
            return event
        meant = events.Key(KEY_NAMES.get(key, key), key if len(key) == 1 else None)
        meant.time = event.time
        return meant

    @property
    def _typing(self) -> bool:
        screen = self.screen if self.screen_stack else None
        return isinstance(screen, BaseScreen) and screen.takes_letters()


def _quits(event: events.Event) -> bool:
    return isinstance(event, events.Key) and event.key in QUIT_KEYS
