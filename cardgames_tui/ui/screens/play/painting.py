"""Paints what surrounds a game's board: the frame's contents, the curtain and the result."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import listed
from cardgames_tui.link.messages import Ending
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Line, wrapped
from cardgames_tui.ui.canvas.parts.curtain import curtain
from cardgames_tui.ui.canvas.parts.frame import Layout, frame, phase_track, sheet
from cardgames_tui.ui.canvas.parts.keys_line import keys_line
from cardgames_tui.ui.canvas.parts.log import log_tail
from cardgames_tui.ui.screens.play import victory
from cardgames_tui.ui.screens.play.end import paint_end

if TYPE_CHECKING:
    from cardgames_tui.ui.screens.play.screen import GameScreen

LOG_APPEARS_AT = 0.5
"""How far into a step its line joins the log."""


def paint_result(area: Area, screen: "GameScreen[Any]", ending: Ending) -> None:
    body, keys = sheet(area, f"{screen.info.title} · game over")
    paint_end(body, screen.info.load(), screen.seated, ending, screen.playback.log)
    if (age := screen.victory_age()) is not None:
        victory.paint_confetti(body, age)
    body.right(0, screen.status, "accent")
    keys_line(keys, screen.commands())


def paint_curtain(
    area: Area, screen: "GameScreen[Any]", seat: Seat, lift: Action, *, ready: bool
) -> None:
    drape, keys = area.part(0, 0, None, area.height - 1), area.row(area.height - 1)
    curtain(drape, screen.names, seat, screen.playback.news(seat), ready=ready)
    drape.on_click(lift)
    keys.fill("on panel")
    keys_line(keys.inset(1), screen.commands())


def paint_frame(area: Area, screen: "GameScreen[Any]", progress: str, corner: Line) -> Layout:
    """All that does not depend on whether the game has turns."""
    layout = frame(area)
    title = [(screen.info.title, "bold accent"), (f" · {progress}", "text")]
    title += [] if screen.is_saved else [(" · not saved", "bold bad")]
    layout.header.part(0, 0, layout.header.right(0, corner) - 1).text(0, 0, title)
    layout.rule.right(0, screen.status, "accent")
    return layout


def paint_table(area: Area, screen: "GameScreen[Any]", notice: str, show_log: Action) -> None:
    """A notice from the store takes the log's place."""
    scene = screen.scene()
    progress, phase = screen.heading(scene)
    layout = paint_frame(area, screen, progress, phase_track(screen.PHASES, phase))
    screen.paint_board(layout.board, scene)
    if notice:
        layout.log.paragraph(0, notice, "bad")
    else:
        log_tail(layout.log, _log_so_far(screen), screen.names)
        layout.log.on_click(show_log)
    if screen.animator.shot:
        layout.keys.text(0, 0, [("any key", "bold accent"), (" skip", "dim")])
    else:
        _paint_prompt(layout.prompt, layout.log, screen)
        keys_line(layout.keys, screen.commands())


def _log_so_far(screen: "GameScreen[Any]") -> Sequence[str]:
    shot, log = screen.animator.shot, screen.playback.log
    if shot is None:
        return log
    return log[: shot.log_after if screen.animator.progress >= LOG_APPEARS_AT else shot.log_before]


def _paint_prompt(area: Area, above: Area, screen: "GameScreen[Any]") -> None:
    ask, latest = screen.playback.ask, screen.playback.latest
    if screen.remark:
        # A rule is never cut short: a long one borrows the last row of the log.
        text, style = screen.remark
        *first, last = wrapped(text, area.width)[: above.height + 1]
        for y, row in enumerate(first, start=above.height - len(first)):
            above.row(y).fill("")
            above.text(0, y, row, style)
        area.text(0, 0, last, style)
    elif ask is not None:
        area.text(0, 0, screen.prompt_line(ask), "bold accent")
    elif latest is not None:
        waiting = listed(screen.names[seat] for seat in latest.to_act)
        area.text(0, 0, f"Waiting for {waiting}…" if waiting else "", "dim")
