"""What surrounds a board, or takes its place."""

from collections.abc import Sequence
from typing import Any

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games import find_game
from cardgames_tui.link.messages import Ending, Seated
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Span, width_of, wrapped
from cardgames_tui.ui.canvas.parts.curtain import curtain
from cardgames_tui.ui.canvas.parts.frame import Layout, frame, sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.games.board import Board
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.screens.play.end import paint_end
from cardgames_tui.ui.table_talk import TableTalk


def paint_board(area: Area, board: Board[Any], scene: Scene[Any], *, saved: bool = True) -> Layout:
    """With its frame and header. The rest of the layout is left empty."""
    layout, info = frame(area), find_game(board.seated.game)
    title = [(info.title, "bold accent"), (f" · {board.heading(scene)[0]}", "text")]
    title += [] if board.seated.practice_of is None else [(" · practice", "bold teal")]
    title += [] if saved else [(" · not saved", "bold bad")]
    layout.header.part(0, 0, layout.header.right(0, board.corner(scene)) - 1).text(0, 0, title)
    board.paint(layout.board, scene)
    return layout


def paint_result(
    area: Area,
    seated: Seated,
    ending: Ending,
    log: Sequence[str],
    offer: Command | None = None,
    notes: Sequence[str] = (),
    talk: TableTalk | None = None,
) -> tuple[Area, Area]:
    """Returns its body and its keys line."""
    info = find_game(seated.game)
    body, keys = sheet(area, f"{info.title} · game over")
    paint_end(body, info.load(), seated, ending, log, offer, notes, talk)
    return body, keys


def paint_curtain(
    area: Area, seated: Seated, seat: Seat, news: Sequence[str], lift: Action, *, ready: bool
) -> Area:
    """Returns its keys line."""
    drape, keys = area.part(0, 0, None, area.height - 1), area.row(area.height - 1)
    curtain(drape, seated.setup.names, seat, news, ready=ready)
    drape.on_click(lift)
    keys.fill("on panel")
    return keys.inset(1)


def paint_remark(layout: Layout, remark: Span) -> None:
    """A rule is never cut short: a long one borrows the last rows of the log."""
    (text, style), log = remark, layout.log
    # A face beside the log makes it narrower than the prompt.
    width = layout.prompt.width if width_of(text) <= layout.prompt.width else log.width
    *first, last = wrapped(text, width)[: log.height + 1]
    for y, row in enumerate(first, start=log.height - len(first)):
        log.row(y).fill("")
        log.text(0, y, row, style)
    layout.prompt.text(0, 0, last, style)
