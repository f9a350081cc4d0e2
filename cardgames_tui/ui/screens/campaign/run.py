"""A run between its fights."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import find_game
from cardgames_tui.link.campaign import GAME, TITLE, RunView
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import wrapped
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, digits, keys_line
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.look.palette import LOGO_HUES
from cardgames_tui.ui.screens.campaign import pages
from cardgames_tui.ui.screens.campaign.map import Place, onward, paint_map, paint_spot
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.widgets.dialogs import notice
from cardgames_tui.ui.widgets.pager import Pager
from cardgames_tui.ui.words.campaign_words import HELP, kept, place_today

NEWS_ROWS = 2


class RunScreen(CanvasPage):
    def __init__(self, run: RunView) -> None:
        super().__init__()
        self.menu_art = menu_art_for(find_game(GAME))
        self._ranking = ""
        self._take(run)

    def on_mount(self) -> None:
        if self.run.ending:
            with suppress(CardGamesError):
                self._ranking = place_today(self.shell.library.camp(), self.run.number)
            self.repaint()

    def _take(self, run: RunView) -> None:
        self.run, self._trouble = run, ""
        self._cursor = next((at for at, one in enumerate(run.page.choices) if not one.refusal), 0)
        """Among the choices, or the story's first line in sight."""
        self._on_map = run.page.phase == "road"
        self._place: Place = (
            (len(run.path), run.roads[0]) if self._on_map else (len(run.path) - 1, 0)
        )

    def advance(self) -> None:
        self.advance_in(None)

    # What the keys do.

    def commands(self) -> Sequence[Command]:
        run, shell = self.run, self.shell
        return [
            *(self._map_commands() if self._on_map else self._page_commands()),
            Command("d", partial(self._read, "Your deck and boons", pages.pack_lines), "deck"),
            Command(
                "l", partial(self._read, "The story", pages.story_lines), "story" * (not run.ending)
            ),
            Command("?", lambda: shell.show(help_pager()), "help"),
            Command("escape", self._back, "back"),
        ]

    def _map_commands(self) -> list[Command]:
        run = self.run
        looking = [*arrows(self._step_lane, "choose", vertical=True), *arrows(self._look, "look")]
        if run.page.phase != "road":
            return [Command("enter", self._back, "done"), Command("m", self._back), *looking]
        label = "go there" if self._road() is not None else "look back"
        return [Command("enter", self._go, label), *looking, *digits(len(run.roads), self._choose)]

    def _page_commands(self) -> list[Command]:
        page, shell = self.run.page, self.shell
        to_map = Command("m", self._show_map, "map")
        if page.phase == "fight":
            fight = partial(shell.library.fight_in_run, self.run.number)
            return [Command("enter", partial(shell.try_game, fight), "fight"), to_map]
        if page.phase == "over":
            return [
                Command("enter", shell.open_campaign, "to camp"),
                Command("s", self._keep_deck, "save the deck"),
                *arrows(self._scroll, "read on", vertical=True),
                to_map,
            ]
        side_by_side = pages.is_side_by_side(page)
        return [
            Command("enter", lambda: self._choose(self._cursor), "take"),
            *arrows(self._step, "choose", vertical=not side_by_side),
            *arrows(self._step, vertical=side_by_side),
            *digits(len(page.choices), self._choose),
            to_map,
        ]

    def _choose(self, option: int) -> None:
        run, library = self.run, self.shell.library
        try:
            try:
                self._take(library.choose_in_run(run.number, run.step, option))
            except CardGamesError:
                if (fresh := library.campaign_run(run.number)).step != run.step:
                    self._take(fresh)
                raise
        except CardGamesError as error:
            self._trouble = str(error)

    def _step(self, by: int) -> None:
        self._cursor, self._trouble = (self._cursor + by) % len(self.run.page.choices), ""

    def _scroll(self, by: int) -> None:
        self._cursor = max(0, self._cursor + 3 * by)

    def _click(self, option: int) -> None:
        if option == self._cursor:
            self._choose(option)
        else:
            self._step(option - self._cursor)

    def _show_map(self) -> None:
        path = self.run.path
        self._on_map, self._place = True, (len(path) - 1, path[-1]) if path else (0, 0)

    def _back(self) -> None:
        if self._on_map and self.run.page.phase != "road":
            self._on_map = False
        else:
            self.shell.open_campaign()

    def _road(self) -> int | None:
        """The choice that leads to the cursor, if one does."""
        (column, lane), run = self._place, self.run
        is_next = run.page.phase == "road" and column == len(run.path) and lane in run.roads
        return run.roads.index(lane) if is_next else None

    def _go(self) -> None:
        if (road := self._road()) is None:
            self._take(self.run)
        else:
            self._choose(road)

    def _lanes(self, column: int) -> list[int]:
        """Those that have been walked or still can be."""
        run = self.run
        places = onward(run, [(len(run.path), road) for road in run.roads]) | {*enumerate(run.path)}
        return sorted(lane for at, lane in places if at == column)

    def _step_lane(self, by: int) -> None:
        column, lane = self._place
        lanes = sorted({lane, *self._lanes(column)})
        self._place = column, lanes[(lanes.index(lane) + by) % len(lanes)]

    def _look(self, by: int) -> None:
        column, lane = self._place
        if lanes := self._lanes(column + by):
            joined = self.run.map[column][lane].roads if by > 0 else lanes
            self._place = column + by, min(lanes, key=lambda at: (at not in joined, abs(at - lane)))

    def _click_place(self, place: Place) -> None:
        if place == self._place and self._road() is not None:
            self._go()
        else:
            self._place = place

    def _read(self, title: str, lines: pages.Lines) -> None:
        self.shell.show(Pager(title, partial(lines, self.run)))

    def _keep_deck(self) -> None:
        try:
            said = kept(self.shell.library.keep_run_deck(self.run.number))
        except CardGamesError as error:
            said = str(error)
        self.shell.show(notice("Your deck", said))

    # The picture.

    def paint(self, area: Area) -> None:
        run, phase = self.run, self.run.page.phase
        body, keys = sheet(area, f"{TITLE} · {run.heading}")
        keys_line(keys, self.commands())
        self._paint_status(Area(body.canvas, body.left, body.top - 1, body.width, 1))
        if self._on_map:
            spot_rows = 7 if body.height < 27 else 9
            chart = body.part(0, 0, None, body.height - spot_rows - NEWS_ROWS)
            paint_map(chart, run, self._place, self._click_place)
            self._paint_news(body.part(0, chart.height, None, NEWS_ROWS))
            paint_spot(
                body.part(0, body.height - spot_rows), run.map[self._place[0]][self._place[1]]
            )
        elif phase == "over":
            self._paint_end(body.middle(78))
        elif phase == "fight":
            pages.paint_fight(body, run)
        else:
            self._paint_news(body.part(0, body.height > 22, None, NEWS_ROWS))
            pages.paint_scene(body.part(0, NEWS_ROWS), run.page, self._cursor, self._click)

    def _paint_status(self, area: Area) -> None:
        run = self.run
        hue = "good" if 2 * run.kariqo > run.full_kariqo else "bad"
        life = [(f" {run.kariqo}/{run.full_kariqo}", "bold"), (" kariqo  ", "dim")]
        bar = meter(run.kariqo, run.full_kariqo, area.width // 10, hue)
        area.right(0, [*bar, *life, (str(run.amber), "bold sand"), (" amber", "dim")])

    def _paint_news(self, area: Area) -> None:
        choices = self.run.page.choices
        refusal = choices[self._cursor].refusal if choices else ""
        trouble = self._trouble or refusal
        area.paragraph(0, trouble or self.run.news, "bad" if trouble else "good", centred=True)

    def _paint_end(self, area: Area) -> None:
        run = self.run
        hues = LOGO_HUES if run.ending == "won" else ("dim",)
        big_text(area.part(0, 1, None, 3), run.page.title.upper(), hues)
        area.centred(4, " · ".join(filter(None, (run.page.text, self._ranking))), "bold accent")
        opened = run.news if run.ending == "won" else ""
        top = 1 + (area.paragraph(5, opened, "bold good", centred=True) if opened else 5)
        lines = pages.story_lines(run, area.width)
        page = area.part(0, top, None, area.height - top - 1)
        self._cursor = min(self._cursor, max(0, len(lines) - page.height))
        for y, line in enumerate(lines[self._cursor : self._cursor + page.height]):
            page.text(0, y, line)
        page.on_wheel(self._scroll)
        if self._cursor + page.height < len(lines):
            area.centred(area.height - 1, "↓ there is more", "dim")


def help_pager() -> Pager:
    return Pager(TITLE, lambda width: [line for one in HELP for line in (*wrapped(one, width), "")])
