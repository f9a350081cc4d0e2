"""A game's ladder of rivals."""

from functools import partial

from cardgames_tui.engine.persona import Persona
from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.link.rivals import next_up
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.box import HEAVY, LIGHT, box
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, digits, keys_line
from cardgames_tui.ui.canvas.parts.portrait import HEIGHT, WIDTH, paint_portrait
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.menu_art import short_title
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.shell import Shell

SETTING = "rivals.game"
STANDINGS = {"locked": "dim", "open": "bold accent", "unfinished": "bold teal", "beaten": "good"}
WORDS_ROWS = 11


class RivalsScreen(CanvasPage):
    def __init__(self, shell: Shell, info: GameInfo) -> None:
        self._rungs = shell.library.ladder(info.id)
        super().__init__()
        self._info, self.menu_art = info, menu_art_for(info)
        self._personas = [Persona.model_validate(rung.persona) for rung in self._rungs]
        self._at = next_up(self._rungs)

    def advance(self) -> None:
        self.advance_in(None)

    def commands(self) -> list[Command]:
        games, count = list(GAMES), len(self._rungs)
        here = games.index(self._info.id)
        commands = [
            *arrows(lambda by: self._point((self._at + by) % (count or 1)), "rival"),
            *arrows(lambda by: self._turn(games[(here + by) % len(games)]), "game", vertical=True),
            *digits(count, self._point),
            Command("?", partial(self.shell.show_rules, self._info), "rules"),
            Command("escape", self.shell.open_menu, "back"),
        ]
        if not count or (rung := self._rungs[self._at]).opened_by:
            return commands
        label = "go on" if rung.begun else f"play {self._personas[self._at].name}"
        return [Command("enter", self._play, label), *commands]

    def _point(self, at: int) -> None:
        self._at = at

    def _turn(self, game: str) -> None:
        open_rivals(self.shell, game)

    def _play(self) -> None:
        if not (rung := self._rungs[self._at]).opened_by:
            self.shell.library.remember(SETTING, self._info.id)
            self.shell.try_game(partial(self.shell.library.challenge, self._info.id, rung.key))

    def paint(self, area: Area) -> None:
        beaten = sum(rung.wins > 0 for rung in self._rungs)
        body, keys = sheet(
            area, f"Rivals · {self._info.title} · {beaten} of {len(self._rungs)} beaten"
        )
        keys_line(keys, self.commands())
        body = body.middle(104, 34)
        self._paint_games(body.row(int(body.height > 22)))
        if not self._rungs:
            body.centred(body.height // 2, "This game has no rivals.", "dim")
            return
        words = 2 * HEIGHT + 4 if body.height >= 34 else WORDS_ROWS
        self._paint_stairs(body.part(0, 2, None, body.height - 2 - words))
        self._paint_rival(body.part(0, body.height - words))

    def _paint_games(self, row: Area) -> None:
        tabs = {game: f" {short_title(info)} " for game, info in GAMES.items()}
        x = (row.width - len("  ".join(tabs.values()))) // 2
        for game, tab in tabs.items():
            row.text(x, 0, tab, "bold base on accent" if game == self._info.id else "dim")
            row.part(x, 0, len(tab)).on_click(partial(self._turn, game))
            x += len(tab) + 2

    def _paint_stairs(self, area: Area) -> None:
        """Each rival stands higher than the last, as far as there is room."""
        count = len(self._rungs)
        width = area.width // count
        height = 3 + (HEIGHT if width >= WIDTH + 2 else HEIGHT // 2)
        rise = min(count - 1, max(0, area.height - height))
        area = area.middle(width * count, height + rise)
        for at, (rung, persona) in enumerate(zip(self._rungs, self._personas, strict=True)):
            card = area.part(at * width, rise - round(at * rise / max(1, count - 1)), width, height)
            chosen = at == self._at
            name = [
                (f" {at + 1} ", "dim"),
                (f"{persona.name} ", "dim" if rung.opened_by else "bold"),
            ]
            inside = box(card, "accent" if chosen else "faint", name, HEAVY if chosen else LIGHT)
            face = inside.part(0, 0, None, inside.height - 1)
            paint_portrait(face, persona, faded=bool(rung.opened_by))
            inside.centred(face.height, rung.standing, STANDINGS[rung.standing])
            card.on_click(self._play if chosen else partial(self._point, at))

    def _paint_rival(self, area: Area) -> None:
        rung, persona = self._rungs[self._at], self._personas[self._at]
        title = [(f" {persona.name}", "bold accent"), (f", {persona.title} ", "text")]
        inside = box(area, title=title).inset(2)
        width = WIDTH * (2 if inside.height >= 2 * HEIGHT else 1)
        paint_portrait(inside.part(0, 0, width), persona, faded=bool(rung.opened_by))
        words = inside.part(width + 3, 0).middle(inside.width, WORDS_ROWS - 2)
        if rung.opened_by:
            words.text(0, words.height // 2, rung.record, "dim")
            return
        y = words.paragraph(0, f'"{persona.lines["greeting"][0]}"', "accent")
        y = words.paragraph(y + 1, persona.habit)
        words.paragraph(y + 1, rung.tip and f"Tip: {rung.tip}", "good")
        words.text(0, words.height - 1, rung.record, "dim")


def open_rivals(shell: Shell, game: str | None = None) -> None:
    """By default, at the ladder that was last played."""
    info = GAMES.get(game or str(shell.library.setting(SETTING))) or next(iter(GAMES.values()))
    with shell.refusals("The rivals cannot be shown"):
        shell.turn_to(RivalsScreen(shell, info))
