"""The first screen."""

from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.games.game_card import blurb, game_card
from cardgames_tui.ui.look.palette import LOGO_HUES
from cardgames_tui.ui.widgets.menu import Item, Menu
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import Label, titled

CONTINUE = "c"
SPACED_FROM = 38
"""Rows. With so many, there is room for a gap after each game."""


class Tool(NamedTuple):
    title: str
    about: str
    open: Action


class MenuScreen(Page):
    CSS_PATH = "menu.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn_save(-1)", show=False),
        Binding("right", "turn_save(1)", "other saves", key_display="←→"),
        Binding("g", "learn", "guided game"),
        Binding("question_mark", "rules", "rules"),
        Binding("q", "app.quit", "quit"),
    ]

    def compose_body(self) -> ComposeResult:
        shell = self.shell
        self._saves = [save for save in shell.library.unfinished() if save.game in GAMES]
        self._save = 0
        self._games = {str(number): info for number, info in enumerate(GAMES.values(), start=1)}
        self._tools = {
            "l": Tool(
                "Clan Wars",
                "Kari-Ta with a story. Cross Roka\nin seven fights, build your deck,\n"
                "and become chieftain.",
                shell.open_campaign,
            ),
            "r": Tool(
                "Rivals",
                "Five opponents in every game,\neach with a habit to find and use.\n"
                "Beat one, and the next will play you.",
                shell.open_rivals,
            ),
            "z": Tool(
                "Puzzles",
                "Short endings on the real table,\neach with a sure way through.\n"
                "There is another every day.",
                shell.open_puzzles,
            ),
            "t": Tool(
                "Game night",
                "An evening that ends with a champion:\ntournaments, drafts and sealed decks,\n"
                "for up to sixteen people and bots.",
                shell.open_game_night,
            ),
            "h": Tool(
                "History",
                "Every game that you have played.\nReplay one with all the cards shown,\n"
                "review its mistakes, see the records.",
                shell.open_history,
            ),
            "w": Tool(
                "Deck workshop",
                "Make a deck of your own,\nor change a copy of one of ours.",
                shell.open_workshop,
            ),
            "s": Tool(
                "Settings",
                "Themes, colours and ASCII,\nmotion and speed, and your own keys.",
                shell.show_settings,
            ),
        }
        self._spaced = self.app.size.height >= SPACED_FROM
        self._menu = titled(Menu(self._items()), "Play")
        self._card = Picture(self._paint_card, id="card")
        self._trouble = Label(id="trouble")
        yield Picture(_paint_logo, id="logo")
        yield Horizontal(self._menu, self._card)
        yield self._trouble

    def _items(self) -> list[Item]:
        items = [Item("Continue", self._resume, CONTINUE)] if self._saves else []
        for key, info in self._games.items():
            items.append(Item(info.title, partial(self.shell.open_title, info), key))
        items = [row for item in items for row in [item, Item("")][: 1 + self._spaced]]
        items += [Item([(" " + "─" * 26, "faint")]), *[Item("")] * self._spaced]
        return items + [Item(tool.title, tool.open, key) for key, tool in self._tools.items()]

    def on_resize(self) -> None:
        if self._spaced != (self.app.size.height >= SPACED_FROM):
            key, self._spaced = self._key, not self._spaced
            items = self._items()
            self._menu.show(items, [item.key for item in items].index(key))

    @property
    def _key(self) -> str:
        return self._menu.items[self._menu.highlighted or 0].key

    @property
    def _game(self) -> GameInfo | None:
        if self._key == CONTINUE:
            return GAMES[self._saves[self._save].game]
        return self._games.get(self._key)

    def on_option_list_option_highlighted(self) -> None:
        self._card.repaint()
        self._trouble.show(" ".join(self.shell.library.notices()[-1:]), "bad")
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn_save":
            return self._key == CONTINUE and len(self._saves) > 1
        if action in ("learn", "rules"):
            return self._game is not None and (action == "rules" or self._game.has_lesson)
        return True

    def key_label(self, binding: Binding) -> str:
        if binding.key != "enter":
            return binding.description
        return "continue" if self._key == CONTINUE else "play" if self._game else "open"

    def action_turn_save(self, by: int) -> None:
        self._save = (self._save + by) % len(self._saves)
        self.on_option_list_option_highlighted()

    def action_learn(self) -> None:
        if self._game is not None:
            self.shell.open_lesson(self._game)

    def action_rules(self) -> None:
        if self._game is not None:
            self.shell.show_rules(self._game)

    def _resume(self) -> None:
        from cardgames_tui.ui.screens.resuming import resume

        try:
            resume(self.shell, self._saves[self._save].id)
        except CardGamesError as error:
            self._trouble.show(str(error), "bad")

    def _paint_card(self, area: Area) -> None:
        if self._game is None:
            _paint_tool(area, self._tools[self._key])
        elif self._key != CONTINUE:
            blurb(game_card(area, self._game), self._game)
        else:
            words, save = game_card(area, self._game), self._saves[self._save]
            words.paragraph(1, save.summary, "bold", centred=True)
            place = f" · {self._save + 1} of {len(self._saves)}" * (len(self._saves) > 1)
            words.centred(4, f"Saved game {save.id}{place}", "dim")


def _paint_logo(area: Area) -> None:
    scale = 2 if area.height >= 9 else 1
    big_text(area.part(0, 1, None, 3 * scale), "CARD GAMES", LOGO_HUES, scale)
    slogan = "Little-known games for one keyboard, with friends or bots"
    area.centred(max(4, area.height - 2), slogan, "dim")


def _paint_tool(area: Area, tool: Tool) -> None:
    lines = tool.about.splitlines()
    area = box(area, title=[(f" {tool.title} ", "bold accent")]).inset(2)
    area = area.middle(area.width, len(lines) + 4)
    big_text(area.part(0, 0, None, 3), tool.title.split()[-1], LOGO_HUES)
    for y, line in enumerate(lines, start=4):
        area.centred(y, line)
