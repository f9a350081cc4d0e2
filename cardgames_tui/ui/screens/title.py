"""A game's title screen. It offers a newcomer the guided game, and anybody else their last one."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import GameInfo
from cardgames_tui.link.library import INTRODUCED
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.link.remembered import last_plan
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.menu_art import MenuArt, name_rows, paint_name
from cardgames_tui.ui.widgets.menu import Item, Menu, numbered
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import Label

TALLEST_PICTURE = 15


class TitleScreen(Page):
    CSS_PATH = "title.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "learn", show=False),
        Binding("question_mark", "rules", "rules"),
        Binding("escape", "app.menu", "back"),
    ]
    menu_art: MenuArt

    def __init__(self, info: GameInfo) -> None:
        super().__init__()
        self._info, self.menu_art = info, menu_art_for(info)
        self._tagline = Label(info.tagline, id="tagline")

    def compose_body(self) -> ComposeResult:
        yield Picture(self._paint, id="art")
        yield self._tagline
        yield self._menu()

    def _menu(self) -> Menu:
        info, library = self._info, self.shell.library
        has_played = bool(library.setting(f"setup.{info.id}"))
        is_new = not (has_played or info.id in library.progress(INTRODUCED))
        teach = f"New to {info.title}? Play a guided game" if is_new else "Guided game"
        items = [Item(teach, self.action_learn), Item("Set up a game", self._set_up)]
        items = items if info.has_lesson else items[1:]
        if has_played:
            plan = last_plan(library, info)
            rivals = {bot.name: bot.rival for bot in library.bots(info.id)}
            players = ", ".join(rivals.get(one.bot or "") or _called(one) for one in plan.players)
            items = [Item(f"Play: {players}", partial(self._start, plan)), *reversed(items)]
        menu = Menu(numbered([*items, Item("Rules", self.action_rules)]))
        menu.highlighted = 0 if has_played or is_new else len(items) - 1
        return menu

    def _paint(self, area: Area) -> None:
        info = self._info
        name = name_rows(area, info) if area.height >= 23 else 3
        picture = min(TALLEST_PICTURE, area.height - name - 1)
        area = area.part(0, area.height - name - 1 - picture)
        paint_name(area.part(0, 0, None, name), info, self.menu_art.hue)
        area.centred(name, f"{info.title} · {info.player_counts()} · {info.credit}", "dim")
        self.menu_art.paint(area.part(0, name + 1))

    def action_learn(self) -> None:
        if self._info.has_lesson:
            self.shell.open_lesson(self._info)

    def action_rules(self) -> None:
        self.shell.show_rules(self._info)

    def _set_up(self) -> None:
        self.shell.library.advance(INTRODUCED, self._info.id)
        self.shell.open_setup(self._info)

    def _start(self, plan: Plan) -> None:
        try:
            self.shell.open_game(self.shell.library.start(plan))
        except CardGamesError as error:
            self._tagline.show(str(error).splitlines()[0], "bad")


def _called(player: Player) -> str:
    return f"{player.bot} bot" if player.bot else player.name or "a person"
