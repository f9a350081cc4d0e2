"""The first screen."""

from collections.abc import Sequence
from functools import partial

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.link.library import SavedGame
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.dialog import list_row
from cardgames_tui.ui.canvas.parts.game_card import blurb, game_card
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, keys_line
from cardgames_tui.ui.canvas.parts.margins import paint_margins
from cardgames_tui.ui.look.palette import LOGO_HUES
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.screens.tools import Tool

LIST_WIDTH = 30

Row = GameInfo | Tool | None
"""None is Continue."""


class MenuScreen(CanvasPage):
    def __init__(self, unfinished: Sequence[SavedGame], tools: Sequence[Tool] = ()) -> None:
        super().__init__()
        self._saves = [save for save in unfinished if save.game in GAMES]
        self._save = 0
        self._rows: list[Row] = [*[None] * bool(self._saves), *GAMES.values(), *tools]
        self._keys = ["c"] * bool(self._saves) + [str(at + 1) for at in range(len(GAMES))]
        self._keys += [tool.key for tool in tools]
        self._cursor = 0
        self._error = ""

    @property
    def _subject(self) -> GameInfo | Tool:
        return self._rows[self._cursor] or GAMES[self._saves[self._save].game]

    def commands(self) -> list[Command]:
        row, subject = self._rows[self._cursor], self._subject
        other_saves = arrows(self._turn_save, "other saves") if len(self._saves) > 1 else []
        verb = "continue" if row is None else "open" if isinstance(row, Tool) else "play"
        return [
            *arrows(self._move, "choose", vertical=True),
            *(other_saves if row is None else []),
            *(Command(key, partial(self._open, at)) for at, key in enumerate(self._keys)),
            Command("enter", partial(self._open, self._cursor), verb),
            *([] if isinstance(subject, Tool) else self._about(subject)),
            Command("q", self.app.exit, "quit"),
        ]

    def _about(self, info: GameInfo) -> list[Command]:
        guided = Command("g", partial(self.shell.open_lesson, info), "guided game")
        return [
            *[guided] * info.has_lesson,
            Command("?", partial(self.show_rules, info), "rules"),
        ]

    def paint(self, area: Area) -> None:
        roomy = area.height >= 34
        scale = 2 if area.width >= 110 and area.height >= 38 else 1
        area.row(area.height - 1).fill("on panel")
        paint_margins(area.part(0, 0, None, area.height - 1), 114)
        page = area.part(0, 0, None, area.height - 1).middle(78 + 26 * roomy, 30 + 4 * scale)
        keys_line(area.row(area.height - 1).middle(page.width), self.commands())
        big_text(page.part(0, 1, None, 3 * scale), "CARD GAMES", LOGO_HUES, scale)
        top = 3 * scale + 3 + roomy
        page.centred(top - 2, "Little-known games for one keyboard, with friends or bots", "dim")
        body = page.part(0, top, None, page.height - top - 2)
        self._paint_list(body.part(0, 0, LIST_WIDTH), 2 if roomy else 1)
        subject, side = self._subject, body.part(LIST_WIDTH + 1, 0)
        if isinstance(subject, Tool):
            _paint_tool(side, subject)
        else:
            self._paint_game(game_card(side, subject), subject)
        trouble = self._error or " ".join(self.shell.library.notices()[-1:])
        page.paragraph(page.height - 2, trouble, "bad")

    def _paint_list(self, area: Area, pitch: int) -> None:
        inside, y = box(area, title=[(" Play ", "dim")]), 1
        for at, (key, row) in enumerate(zip(self._keys, self._rows, strict=True)):
            if isinstance(row, Tool) and not isinstance(self._rows[at - 1], Tool):
                inside.inset(1).row(y).fill("faint", "─")
                y += pitch
            label = f"{key}  {row.title if row else 'Continue'}"
            list_row(inside.row(y), label, focused=at == self._cursor, style="" if row else "good")
            inside.row(y).on_click(partial(self._open, at))
            y += pitch

    def _paint_game(self, words: Area, info: GameInfo) -> None:
        if self._rows[self._cursor] is None:
            save = self._saves[self._save]
            words.paragraph(1, save.summary, "bold", centred=True)
            place = f" · {self._save + 1} of {len(self._saves)}" * (len(self._saves) > 1)
            words.centred(4, f"Saved game {save.id}{place}", "dim")
        else:
            blurb(words, info)

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._rows)
        self._error = ""

    def _turn_save(self, step: int) -> None:
        self._save = (self._save + step) % len(self._saves)
        self._error = ""

    def _open(self, at: int) -> None:
        self._cursor, row = at, self._rows[at]
        try:
            if row is None:
                self.shell.open_game(self.shell.library.resume(self._saves[self._save].id))
            elif isinstance(row, Tool):
                row.open()
            else:
                self.shell.open_title(row)
        except CardGamesError as error:
            self._error = str(error)


def _paint_tool(area: Area, tool: Tool) -> None:
    area = box(area, title=[(f" {tool.title} ", "bold accent")]).inset(2)
    area = area.middle(area.width, len(tool.about) + 4)
    big_text(area.part(0, 0, None, 3), tool.title.split()[-1], LOGO_HUES)
    for y, line in enumerate(tool.about, start=4):
        area.centred(y, line)
