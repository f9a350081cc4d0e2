"""A puzzle's table: the goal is always in sight, and its end leads on."""

import re
from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

from cardgames_tui.engine.value import replace
from cardgames_tui.link.link import Link
from cardgames_tui.link.messages import Ending
from cardgames_tui.puzzles.catalogue import Puzzle, puzzles_of
from cardgames_tui.puzzles.progress import SOLVED, TOPIC, next_puzzle, score
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span, width_of, wrapped
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.frame import Layout, layout_of, sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, keys_line
from cardgames_tui.ui.canvas.parts.log import log_tail
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.screens import victory
from cardgames_tui.ui.screens.play.end import is_victory
from cardgames_tui.ui.screens.play.host import Host
from cardgames_tui.ui.screens.play.screen import GameScreen
from cardgames_tui.ui.widgets.dialogs import MenuDialog
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.pager import Pager
from cardgames_tui.ui.words import puzzle_words as words


class PuzzleScreen(GameScreen):
    def __init__(self, puzzle: Puzzle, link: Link, host: Host | None) -> None:
        super().__init__(link, host)
        self.puzzle = puzzle

    @property
    def _brief(self) -> Sequence[str]:
        return self.playback.latest.brief if self.playback.latest else ()

    def _own_commands(self) -> list[Command]:
        """Listed beside the goal, since a game's keys fill the bottom line."""
        return [Command("r", self._retry, "retry"), Command("g", self._show_goal, "goal")]

    def commands(self) -> list[Command]:
        if (ending := self.playback.ending) is None:
            menu = self.actions.show_menu
            usual = [
                replace(one, action=self._show_menu) if one.action == menu else one
                for one in super().commands()
            ]
            return [*usual, *(replace(one, label="") for one in self._own_commands())]
        retry = Command("r", self._retry, "retry")
        onward = Command("n", self._next, "next puzzle")
        first, second = (onward, retry) if is_victory(self.seated, ending) else (retry, onward)
        return [
            replace(first, key="enter"),
            replace(first, label=""),
            second,
            Command("x", self._explain, "explanation"),
            Command("l", self.actions.show_log, "log"),
            Command("escape", self._list, "all puzzles"),
        ]

    def _retry(self) -> None:
        self.shell.open_puzzle(self.puzzle)

    def _next(self) -> None:
        progress, puzzle = self.shell.library.progress(TOPIC), self.puzzle
        self.shell.open_puzzle(next_puzzle(progress, puzzle.game, puzzle.number))

    def _list(self) -> None:
        self.link.close()
        self.shell.open_puzzles(self.puzzle)

    def _show_menu(self) -> None:
        items = [
            Item("Back to the puzzle", lambda: None),
            Item("Start again", self._retry),
            Item("Next puzzle", self._next),
            Item("All puzzles", self._list),
            Item("Settings", self.shell.show_settings),
            Item("Quit", self.shell.exit),
        ]
        self.shell.show(MenuDialog(self.puzzle.title, items, f"{self.puzzle.task}."))

    def _show_goal(self) -> None:
        sections = [("The goal", [f"{self.puzzle.task}.", words.NO_LUCK])]
        self._read([*sections, *[("Out of sight", self._brief)] * bool(self._brief)])

    def _explain(self) -> None:
        self._read(words.explanation(self.puzzle, self.seated.setup.names[self.puzzle.seat]))

    def _read(self, sections: Sequence[tuple[str, Sequence[str]]]) -> None:
        self.shell.show(Pager(words.name(self.puzzle), partial(_lines, sections)))

    def _paint_table(self, area: Area) -> None:
        super()._paint_table(area)
        puzzle, layout = self.puzzle, layout_of(area)
        end = layout.rule.text(0, 0, f" {puzzle.task} ", "bold base on good")
        end = layout.rule.text(end, 0, f" {puzzle.number}. {puzzle.title} · {puzzle.grade} ", "dim")
        layout.rule.on_click(self._show_goal)
        free = layout.rule.width - end - width_of(self._status())
        self._paint_own_keys(layout.rule.part(end, 0, max(0, free)))

    def _paint_log(self, layout: Layout, scene: Scene[Any]) -> None:
        is_short = self.remark is None or width_of(self.remark[0]) <= layout.prompt.width
        if self._brief and self.playback.ask and self.animator.shot is None and is_short:
            layout = replace(layout, log=self._paint_brief(layout.log))
        super()._paint_log(layout, scene)

    def _paint_own_keys(self, room: Area) -> None:
        for command in reversed(self._own_commands()):
            key = room.canvas.keymap.caption(command.key, "")
            line = [(f" {key}", "bold accent"), (f" {command.label} ", "dim")]
            if width_of(line) <= room.width:
                x = room.right(0, line)
                room.part(x, 0).on_click(command.action)
                room = room.part(0, 0, x)

    def _paint_brief(self, log: Area) -> Area:
        """In the log's first rows. Returns the rest."""
        rows = [row for line in self._brief for row in wrapped(line, log.width)]
        if len(rows) > log.height:
            more = f"{self._brief[0]} Press {log.canvas.keymap.caption('g', '')} for more."
            rows = list(wrapped(more, log.width))
        panel = log.part(0, 0, None, min(len(rows), log.height))
        panel.fill("on raised")
        for y, row in enumerate(rows):
            panel.text(0, y, row)
        panel.on_click(self._show_goal)
        return log.part(0, panel.height)

    def _paint_result(self, area: Area, ending: Ending) -> None:
        puzzle, solved = self.puzzle, is_victory(self.seated, ending)
        body, keys = sheet(area, words.name(puzzle))
        page, log = body.middle(96, 28), self.playback.log
        banner, hue = ("SOLVED", "accent") if solved else ("NOT YET", "dim")
        big_text(page.part(0, 1, None, 3), banner, [hue])
        missed = f"The goal: {puzzle.task[0].lower()}{puzzle.task[1:]}. There is a sure way."
        text, middle = puzzle.idea if solved else missed, page.inset(2).part(0, 5)
        middle.paragraph(0, text, "bold", centred=True)
        top = 6 + len(wrapped(text, middle.width))
        rows = sum(len(wrapped(line, page.width - 4)) for line in log) + 2
        panel = page.part(0, top, None, min(page.height - top - 2, rows))
        inside = box(panel, title=[(" How it went ", "dim")])
        log_tail(inside.inset(1), log, self.seated.setup.names)
        page.centred(page.height - 1, self._progress_line)
        if (age := self._victory_age()) is not None:
            victory.paint_confetti(body, age)
        keys_line(keys, self.commands())

    @cached_property
    def _progress_line(self) -> list[Span]:
        """As it stands at the end. Each try has a new screen."""
        progress, game = self.shell.library.progress(TOPIC), self.puzzle.game
        solved = (score(progress, one) >= SOLVED for one in puzzles_of(game))
        marks = [("●", "good") if done else ("·", "dim") for done in solved]
        return [*marks, (f"  {words.tally(progress, game)}", "dim")]


def _lines(sections: Sequence[tuple[str, Sequence[str]]], width: int) -> list[Line]:
    rows: list[Line] = []
    for heading, paragraphs in sections:
        rows += ["", [(heading, "bold accent")]]
        for text in paragraphs:
            indent = "   " if re.match(r"\d\. ", text) else ""
            first, *rest = wrapped(text, min(width, 96) - len(indent))
            rows += [first, *(indent + row for row in rest)]
    return rows
