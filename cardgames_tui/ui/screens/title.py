"""A game's title screen. It offers a newcomer the guided game, and anybody else their last one."""

from functools import partial

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import GameInfo
from cardgames_tui.link.library import INTRODUCED, Library
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.link.remembered import last_plan
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.dialog import Option, list_row
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, digits, keys_line
from cardgames_tui.ui.canvas.parts.margins import paint_margins
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.menu_art import name_rows, paint_name
from cardgames_tui.ui.page import Page

WIDEST, LIST_WIDTH, TALLEST_PICTURE = 90, 56, 15


class TitleScreen(Page):
    def __init__(self, info: GameInfo, library: Library) -> None:
        super().__init__()
        self._info, self._library, self.menu_art = info, library, menu_art_for(info)
        self._error = ""
        has_played = bool(library.setting(f"setup.{info.id}"))
        is_new = not (has_played or info.id in library.progress(INTRODUCED))
        self._cursor = 0 if has_played or is_new or not info.has_lesson else 1
        teach = f"New to {info.title}? Play a guided game" if is_new else "Guided game"
        guided = [Option(teach, lambda: self.shell.open_lesson(info))] * info.has_lesson
        set_up = Option("Set up a game", self._set_up)
        rules = Option("Rules", partial(self.show_rules, info))
        self._options = [*guided, set_up, rules]
        if has_played:
            plan = last_plan(library, info)
            again = Option(
                f"Play: {', '.join(map(_called, plan.players))}", partial(self._start, plan)
            )
            self._options = [again, set_up, *guided, rules]

    def commands(self) -> list[Command]:
        return [
            *arrows(self._move, "choose", vertical=True),
            *digits(len(self._options), self._choose),
            Command("enter", partial(self._choose, self._cursor), "go"),
            *[Command("g", partial(self.shell.open_lesson, self._info))] * self._info.has_lesson,
            Command("?", partial(self.show_rules, self._info), "rules"),
            Command("escape", self.shell.open_menu, "back"),
        ]

    def paint(self, area: Area) -> None:
        info, art, roomy = self._info, menu_art_for(self._info), area.height >= 34
        keys, area = area.row(area.height - 1), area.part(0, 0, None, area.height - 1)
        paint_margins(area, WIDEST if roomy else 78)
        page = area.middle(WIDEST if roomy else 78)
        keys.fill("on panel")
        keys_line(keys.middle(page.width), self.commands())

        name = name_rows(page, info) if roomy else 3
        pitch = 1 + roomy
        words = 3 + pitch * len(self._options)
        picture = min(TALLEST_PICTURE, page.height - name - words - 2)
        page = page.part(0, 1).middle(page.width, name + 1 + picture + words)
        paint_name(page.part(0, 0, None, name), info, art.hue)
        page.centred(name, f"{info.title} · {info.player_counts()} · {info.credit}", "dim")
        art.paint(page.part(0, name + 1, None, picture))
        foot = page.part(0, name + 1 + picture)
        said = (self._error, "bad") if self._error else (info.tagline, "")
        foot.part(0, 0, None, 3).middle(LIST_WIDTH + 2).paragraph(0, *said, centred=True)
        for at, option in enumerate(self._options):
            row = foot.row(3 + pitch * at).middle(LIST_WIDTH)
            list_row(row, f"{at + 1}  {option.text()}", focused=at == self._cursor)
            row.on_click(partial(self._choose, at))

    def _move(self, step: int) -> None:
        self._cursor, self._error = (self._cursor + step) % len(self._options), ""

    def _choose(self, at: int) -> None:
        self._cursor = at
        self._options[at].action()

    def _set_up(self) -> None:
        self._library.advance(INTRODUCED, self._info.id)
        self.shell.open_setup(self._info)

    def _start(self, plan: Plan) -> None:
        try:
            self.shell.open_game(self._library.start(plan))
        except CardGamesError as error:
            self._error = str(error).splitlines()[0]


def _called(player: Player) -> str:
    return f"{player.bot} bot" if player.bot else player.name or "a person"
