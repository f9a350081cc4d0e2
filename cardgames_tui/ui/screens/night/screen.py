"""Game night: the ways to begin one, and those that are under way or over."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames_tui.competition import words
from cardgames_tui.competition.progress import Progress
from cardgames_tui.drafting.order import RULES, Kind
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import listed
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Line, Span, width_of
from cardgames_tui.ui.canvas.parts.big_text import big_text, big_width
from cardgames_tui.ui.look.palette import LOGO_HUES
from cardgames_tui.ui.screens.night.form import TournamentForm
from cardgames_tui.ui.screens.victory import flank_with_cups
from cardgames_tui.ui.widgets.dialogs import question
from cardgames_tui.ui.widgets.menu import Item, Menu
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import Label, titled

TITLE_WIDTH, ROW_WIDTH = 40, 72
POLL_SECONDS = 3
WITH_PACKS: dict[Kind, tuple[str, str]] = {
    "draft": ("New draft", "d"),
    "sealed": ("New sealed tournament", "s"),
}


class Choice(NamedTuple):
    item: Item
    about: str = ""
    delete: Action | None = None
    urgency: int = 0


class GameNightScreen(Page):
    CSS_PATH = "night.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("x", "delete", "delete"),
        Binding("escape", "app.menu", "back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._menu, self._about = titled(Menu(), "Game night"), Label(id="about")
        self._choices: list[Choice] = []

    def compose_body(self) -> ComposeResult:
        self._renew()
        yield Picture(_paint_logo, id="logo")
        yield self._menu
        yield self._about

    def on_mount(self) -> None:
        if not self.shell.library.has_files:
            self.set_interval(POLL_SECONDS, self._renew)

    def _ways_to_begin(self) -> list[Choice]:
        tournament = Item([("New tournament", "good")], partial(self._turn_to, TournamentForm), "n")
        about = "A round robin or a knockout for 3 to 16, of one game or of several."
        return [
            Choice(tournament, f"{about}\nFor a series, choose Best of 3 as you set up a game."),
            *(
                Choice(
                    Item(
                        [(label, "good")],
                        partial(self._turn_to, partial(TournamentForm, kind)),
                        key,
                    ),
                    f"Kari-Ta for 2 to 8, and then a tournament with the decks.\n{RULES[kind]}",
                )
                for kind, (label, key) in WITH_PACKS.items()
            ),
        ]

    def _turn_to(self, page: Callable[[], Page]) -> None:
        self.shell.turn_to(page())

    def _renew(self) -> None:
        """The cursor begins on what is not over, one's own first, and then stays on its row."""
        choices = self._ways_to_begin()
        try:
            found = [Progress(one) for one in self.shell.library.competitions()]
        except CardGamesError as error:
            found, choices[0] = [], choices[0]._replace(about=str(error))
        for title, group in {
            "Open for sign-up": [one for one in found if not one.competition.begun],
            "Under way": [one for one in found if one.competition.begun and not one.is_over],
            "Finished": [one for one in found if one.is_over],
        }.items():
            choices += [Choice(Item("")), Choice(Item([(f" {title}", "bold dim")]))] * bool(group)
            choices += map(self._choice, group)
        before, self._choices = self._choices, choices
        if [one.item.label for one in before] != [one.item.label for one in choices]:
            abouts, at = [one.about for one in choices], self._menu.highlighted
            kept = at is not None and before[at].about in abouts
            cursor = abouts.index(before[at or 0].about) if kept else None
            if not before:
                cursor = max(range(len(choices)), key=lambda at: choices[at].urgency)
            self._menu.show([one.item for one in choices], cursor)

    def _choice(self, progress: Progress) -> Choice:
        number, title = progress.competition.id, words.title(progress.terms)
        label = row_of(title, (words.status(progress), "dim" if progress.is_over else "accent"))
        delete = partial(self._delete, number) if self.shell.library.has_files else None
        about = f"{title}: {listed(progress.names)}."
        item = Item(label, partial(self.shell.open_competition, number))
        return Choice(
            item, about, delete, 0 if progress.is_over else 1 + bool(progress.competition.own)
        )

    @property
    def _chosen(self) -> Choice:
        return self._choices[self._menu.highlighted or 0]

    def on_option_list_option_highlighted(self) -> None:
        self._about.show(self._chosen.about, "dim")
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "delete" or self._chosen.delete is not None

    def action_delete(self) -> None:
        if delete := self._chosen.delete:
            text = "It cannot come back. Its finished games stay in the history."
            self.shell.show(question("Delete it?", text, "Keep it", "Delete it", delete))

    def _delete(self, number: int) -> None:
        try:
            self.shell.library.delete_competition(number)
        except CardGamesError as error:
            self._about.show(str(error), "bad")
        else:
            self._renew()


def row_of(title: str, state: Span) -> Line:
    """The state is in a column if it fits there, and is left out if it fits nowhere."""
    room = ROW_WIDTH - width_of([state])
    first = f"{title}  ".ljust(min(TITLE_WIDTH, room))
    return [first, state] if width_of(first) <= room else title


def _paint_logo(area: Area) -> None:
    area = area.middle(area.width, 3)
    big_text(area, "GAME NIGHT", LOGO_HUES)
    flank_with_cups(area, big_width("GAME NIGHT") + 6)
