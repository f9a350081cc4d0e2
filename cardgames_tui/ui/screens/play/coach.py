"""The coach of a guided game, who speaks from where the log usually is."""

from typing import TYPE_CHECKING, Any

from cardgames_tui.link.messages import Coaching
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import width_of, wrapped
from cardgames_tui.ui.canvas.parts.frame import Layout, layout_of

if TYPE_CHECKING:
    from cardgames_tui.ui.screens.play.screen import GameScreen

HUE = "good"


def paint_coach(area: Area, screen: "GameScreen[Any]", skip: Action) -> None:
    """Only while the table waits: a step that is being shown has the log to itself."""
    latest = screen.playback.latest
    if latest is None or (coaching := latest.coaching) is None or screen.animator.shot is not None:
        return
    layout = layout_of(area)
    if latest.ending is not None:
        if screen.playback.ending is not None and coaching.step > coaching.steps:
            layout.prompt.fill("on base")
            layout.prompt.centred(0, coaching.text, f"bold {HUE}")
        return
    if latest.clock is not None and coaching.step <= coaching.steps:
        if latest.clock.paused:
            return
        _hide_clock(layout, keep_prompt=screen.remark is not None)
    if screen.remark is None or width_of(screen.remark[0]) <= layout.prompt.width:
        _paint_words(layout, coaching, skip)


def _hide_clock(layout: Layout, *, keep_prompt: bool) -> None:
    corner = layout.header.part(layout.header.width // 2, 0)
    corner.fill("on panel")
    corner.right(0, "no clock yet: take your time", "dim")
    if not keep_prompt:
        layout.prompt.fill("on base")


def _paint_words(layout: Layout, coaching: Coaching, skip: Action) -> None:
    done = coaching.step - 1
    title = (
        " Coach " if done == coaching.steps else f" Coach · {coaching.step} of {coaching.steps} "
    )
    layout.rule.fill(HUE, "─")
    layout.rule.text(0, 0, title, f"bold base on {HUE}")
    layout.rule.part(layout.rule.right(0, " esc to skip ", "dim"), 0).on_click(skip)
    rows = len(wrapped(coaching.text, layout.log.width))
    # Half a line of the log would only confuse.
    panel = layout.log.part(0, 0, None, None if layout.log.height - rows < 2 else rows)
    panel.fill("on raised")
    panel.paragraph(0, coaching.text, "bold")
