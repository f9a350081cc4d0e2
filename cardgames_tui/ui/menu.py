"""The first screen."""

from collections.abc import Sequence
from functools import partial

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.link.profile import SavedGame
from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.games import paint_cover
from cardgames_tui.ui.page import Page
from cardgames_tui.ui.widgets.big_text import big_text
from cardgames_tui.ui.widgets.box import box
from cardgames_tui.ui.widgets.dialog import list_row
from cardgames_tui.ui.widgets.keys_line import Command, arrows, digits, keys_line

LOGO_HUES = ("ember", "sand", "accent", "leaf", "leaf", "teal", "sea", "violet", "rose", "ember")
LIST_WIDTH = 30


class MenuScreen(Page):
    def __init__(self, unfinished: Sequence[SavedGame]) -> None:
        super().__init__()
        self._saves = [save for save in unfinished if save.game in GAMES]
        self._save = 0
        self._rows: list[GameInfo | None] = [None] * bool(self._saves) + list(GAMES.values())
        """None is Continue."""
        self._cursor = 0
        self._error = ""

    @property
    def _info(self) -> GameInfo:
        return self._rows[self._cursor] or GAMES[self._saves[self._save].game]

    def commands(self) -> list[Command]:
        continuing = self._rows[self._cursor] is None
        other_saves = arrows(self._turn_save, "other saves") if len(self._saves) > 1 else []
        return [
            *arrows(self._move, "choose", vertical=True),
            *(other_saves if continuing else []),
            *digits(len(GAMES), lambda index: self._open(index + bool(self._saves))),
            *([Command("c", partial(self._open, 0))] if self._saves else []),
            Command(
                "enter", partial(self._open, self._cursor), "continue" if continuing else "play"
            ),
            Command("?", lambda: self.show_rules(self._info), "rules"),
            Command("q", self.app.exit, "quit"),
        ]

    def paint(self, area: Area) -> None:
        roomy = area.height >= 32
        area.row(area.height - 1).fill("on panel")
        page = area.part(0, 0, None, area.height - 1).middle(96 if roomy else 78, 30)
        keys_line(area.row(area.height - 1).middle(page.width), self.commands())
        big_text(page.part(0, 1, None, 3), "CARD GAMES", LOGO_HUES)
        page.centred(4 + roomy, "Little-known games for one keyboard, with friends or bots", "dim")
        top = 8 if roomy else 6
        body = page.part(0, top, None, page.height - top - 2)
        self._paint_list(body.part(0, 0, LIST_WIDTH), roomy)
        self._paint_game(body.part(LIST_WIDTH + 1, 0))
        trouble = self._error or " ".join(self.shell.profile.notices()[-1:])
        page.paragraph(page.height - 2, trouble, "bad")

    def _paint_list(self, area: Area, roomy: bool) -> None:
        inside = box(area, title=[(" Play ", "dim")])
        for at, info in enumerate(self._rows):
            row = inside.row(1 + at * (2 if roomy or len(self._rows) < 7 else 1))
            label = f"{at + (not self._saves)}  {info.title}" if info else "c  Continue"
            list_row(row, label, focused=at == self._cursor, style="" if info else "good")
            row.on_click(partial(self._open, at))

    def _paint_game(self, area: Area) -> None:
        info = self._info
        inside = box(area, title=[(f" {info.title} ", "bold accent")]).inset(2)
        words = inside.part(0, inside.height - 5)
        paint_cover(info, inside.part(0, 0, None, inside.height - 5))
        if self._rows[self._cursor] is None:
            save = self._saves[self._save]
            words.paragraph(1, save.summary, "bold", centred=True)
            place = f" · {self._save + 1} of {len(self._saves)}" * (len(self._saves) > 1)
            words.centred(4, f"Saved game {save.id}{place}", "dim")
        else:
            words.part(0, 0, None, 3).paragraph(0, info.tagline, centred=True)
            words.centred(3, info.player_counts(), "teal")
            words.centred(4, info.credit, "dim")

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._rows)
        self._error = ""

    def _turn_save(self, step: int) -> None:
        self._save = (self._save + step) % len(self._saves)
        self._error = ""

    def _open(self, row: int) -> None:
        self._cursor = row
        if info := self._rows[row]:
            self.shell.open_setup(info)
            return
        try:
            self.shell.open_game(self.shell.profile.resume(self._saves[self._save].id))
        except CardGamesError as error:
            self._error = str(error)
