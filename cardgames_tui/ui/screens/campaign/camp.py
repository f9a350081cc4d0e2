"""Where a run is begun or gone on with, and the day's scores are read."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from cardgames_tui.games import find_game
from cardgames_tui.link.campaign import GAME, TITLE, Camp, NewRun, PastRun
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.look.palette import LOGO_HUES
from cardgames_tui.ui.screens.campaign.clans import ClanScreen, begin
from cardgames_tui.ui.screens.campaign.parts import paragraphs
from cardgames_tui.ui.screens.campaign.run import help_pager
from cardgames_tui.ui.screens.campaign.skyline import paint_skyline
from cardgames_tui.ui.shell import Shell
from cardgames_tui.ui.widgets.dialogs import MenuDialog
from cardgames_tui.ui.widgets.menu import Item, Menu, numbered
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.words import campaign_words as words

Entry = tuple[Item, Callable[[Area], object]]


class CampScreen(Page):
    CSS_PATH = "campaign.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark", "help", "help"),
        Binding("escape", "app.menu", "back"),
    ]

    def __init__(self, camp: Camp) -> None:
        super().__init__()
        self._camp, self.menu_art = camp, menu_art_for(find_game(GAME))

    def compose_body(self) -> ComposeResult:
        self._entries = self._listed()
        self._menu = Menu(numbered([item for item, _ in self._entries]))
        self._about = Picture(self._paint_about, id="beside")
        yield Picture(_paint_banner, id="banner")
        yield Horizontal(self._menu, self._about)

    def _listed(self) -> list[Entry]:
        camp, shell = self._camp, self.shell
        entries = [
            _entry(words.going_on(run), partial(shell.open_campaign, run.number), run.about)
            for run in camp.unfinished
            if run != camp.todays
        ]
        daily = partial(begin, shell, camp, NewRun(daily=True))
        today = partial(shell.open_campaign, camp.todays.number) if camp.todays else daily
        at = 0 if camp.unfinished[:1] == [camp.todays] else len(entries) + 1
        about = words.PITCH, *words.record(camp)
        entries.append(_entry("New run", lambda: shell.turn_to(ClanScreen(camp)), *about))
        entries.insert(at, (Item("Today's run", today), self._paint_scores))
        if ended := [run for run in camp.runs if run.ending]:
            tell = partial(self._list_stories, ended)
            entries.append(_entry("Past runs", tell, *map(words.past, ended[:3])))
        return [*entries, _entry("How it works", self.action_help, *words.HELP[:2])]

    def on_option_list_option_highlighted(self) -> None:
        self._about.repaint()

    def action_help(self) -> None:
        self.shell.show(help_pager())

    def _list_stories(self, runs: list[PastRun]) -> None:
        items = [
            Item(words.past(run), partial(self.shell.open_campaign, run.number)) for run in runs
        ]
        self.shell.show(MenuDialog("Past runs", items))

    def _paint_about(self, area: Area) -> None:
        self._entries[self._menu.highlighted or 0][1](box(area).inset(1))

    def _paint_scores(self, area: Area) -> None:
        camp = self._camp
        y = area.paragraph(0, words.about_today(camp)) + 1
        room = area.height - y
        shown = [one for one in camp.scores if one.place < room or one.is_own]
        for row, score in enumerate(shown if len(camp.scores) > room else camp.scores, y):
            style = "bold accent" if score.is_own else ""
            x = area.right(row, f"{words.progress(score)} {score.points:>5}", style or "dim")
            area.part(0, row, x - 1).text(0, 0, f"{score.place:>2} {words.scorer(score)}", style)


def _entry(label: str, action: Callable[[], object], *about: str) -> Entry:
    texts = [(text, "") for text in about]
    return Item(label, action), lambda area: paragraphs(area, texts, gap=1)


def _paint_banner(area: Area) -> None:
    scale = 2 if area.height >= 14 else 1
    big_text(area.part(0, 1, None, 3 * scale), TITLE.upper(), LOGO_HUES, scale)
    paint_skyline(area.part(0, 3 * scale + 1))


def open_at_launch(shell: Shell, new: bool, seed: int | None) -> None:
    """The menu goes first, so that a refusal has something to lie over."""
    shell.open_menu()
    with shell.refusals(TITLE):
        camp = shell.library.camp()
        shell.turn_to(ClanScreen(camp, seed) if new else CampScreen(camp))
        if camp.unfinished and not new:
            shell.open_campaign(camp.unfinished[0].number)
