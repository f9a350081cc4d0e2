"""One marked move on the game's own board, as its player saw it."""

from collections.abc import Sequence
from functools import partial

from cardgames_tui.engine.codec import decode, decode_tagged
from cardgames_tui.link.messages import Ask, Seated
from cardgames_tui.link.replay import Replay
from cardgames_tui.link.review import ReviewedMove
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, wrapped
from cardgames_tui.ui.canvas.parts.frame import Layout
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, keys_line
from cardgames_tui.ui.games import menu_art_for, ui_for
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.screens.play.painting import paint_board
from cardgames_tui.ui.screens.review.overview import STYLES
from cardgames_tui.ui.shell import Shell
from cardgames_tui.ui.widgets.pager import Pager
from cardgames_tui.ui.words import review_words as words


def try_commands(shell: Shell, match: int, move: ReviewedMove) -> list[Command]:
    """A race has no decision to go back to."""
    if move.moment is None or move.moment.played is None:
        return []
    practise = partial(shell.library.practise, match, move.number, move.better)
    return [Command("t", partial(shell.try_game, practise), "try it")]


class MomentScreen(CanvasPage):
    def __init__(self, match: int, replay: Replay, moves: Sequence[ReviewedMove], at: int) -> None:
        super().__init__()
        self._match, self._replay, self._moves = match, replay, moves
        self.menu_art, self._game = menu_art_for(replay.info), replay.info.load()
        self._rules = self._game.controller(replay.setup)
        self._go_to(at)

    def _go_to(self, at: int) -> None:
        self._at = at % len(self._moves)
        self._move = move = self._moves[self._at]
        assert move.moment is not None
        replay, view = self._replay, decode(self._game.view, move.moment.view)
        seated = Seated(replay.info.id, replay.setup, replay.players, (move.seat,), {})
        self._board = ui_for(replay.info).board()(seated, self.shell)
        self._options = [one for one in (move.moment.played, move.moment.other) if one]
        ask = Ask(move.seat, 0, self._rules.prompt(view), False) if self._options else None
        self._scene = Scene(view, view, ask=ask)
        self._point_at(0)

    def _point_at(self, option: int) -> None:
        """The board's cursor goes to the move that was played, or to the other."""
        self._pointed = option
        if self._scene.ask is not None:
            self._board.begin_decision(self._scene.ask, self._scene.view)
            self._board.point_at(decode_tagged(self._game.moves, self._options[option].move))

    def advance(self) -> None:
        self.advance_in(None)

    def commands(self) -> list[Command]:
        commands = try_commands(self.shell, self._match, self._move)
        if self._options:
            swap = partial(self._point_at, 1 - self._pointed)
            commands += arrows(lambda by: swap(), "compare", vertical=True)
            commands += [Command("space", swap), Command("y", self._show_all, "in full")]
        return [
            *commands,
            *arrows(lambda by: self._go_to(self._at + by), "next" * (len(self._moves) > 1)),
            Command("?", partial(self.shell.show_rules, self._replay.info), "rules"),
            Command("escape", self.app.pop_screen, "back"),
        ]

    def _show_all(self) -> None:
        self.shell.show(Pager(words.verdict(self._move), self._account_lines))

    def _account_lines(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for heading, text in words.account(self._move):
            lines += ["", [(heading, "bold accent")], *wrapped(text, width)]
        return lines

    def paint(self, area: Area) -> None:
        layout = paint_board(area, self._board, self._scene)
        # The board is only to be looked at.
        area.canvas.hotspots.clear()
        area.canvas.scrolls.clear()
        move, name = self._move, self._replay.setup.names[self._move.seat]
        heading = f" {words.verdict(move)}"
        layout.rule.text(
            1, 0, [(heading, f"bold {STYLES[move.mark]}"), (f" · as {name} saw it ", "dim")]
        )
        layout.rule.inset(1).right(0, f" {self._at + 1} of {len(self._moves)} ", "dim")
        self._paint_account(layout)
        keys_line(layout.keys, self.commands())

    def _paint_account(self, layout: Layout) -> None:
        """Each part gets a row. Spare ones go first to the part that is pointed at."""
        parts, foot = words.account(self._move), layout.foot
        margin = max(len(heading) for heading, _ in parts) + 4
        heights, spare = [1] * len(parts), foot.height - len(parts)
        for at in sorted(range(len(parts)), key=lambda at: at != self._pointed):
            more = min(spare, len(wrapped(parts[at][1], foot.width - margin)) - 1)
            heights[at], spare = 1 + more, spare - more
        for at, (heading, text) in enumerate(parts):
            rows = foot.part(0, sum(heights[:at]), None, heights[at])
            is_option = at < len(self._options)
            pointed = is_option and at == self._pointed
            rows.text(
                0, 0, f"{'▸' if pointed else ' '} {heading}", "bold accent" if pointed else "bold"
            )
            room = rows.part(margin, 0)
            briefer = words.abridgements(text)
            fits = (one for one in briefer if len(wrapped(one, room.width)) <= room.height)
            room.paragraph(0, next(fits, text), "text" if is_option else "dim")
            rows.on_click(partial(self._point_at, at) if is_option else self._show_all)
