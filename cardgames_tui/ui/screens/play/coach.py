"""The coach of a guided game, who speaks from where the log usually is."""

from cardgames_tui.link.messages import Coaching
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Span, width_of, wrapped
from cardgames_tui.ui.canvas.parts.frame import Layout, layout_of
from cardgames_tui.ui.playback import Playback

HUE = "good"


def paint_coach(area: Area, playback: Playback, remark: Span | None, skip: Action) -> None:
    latest = playback.latest
    if latest is None or (coaching := latest.coaching) is None:
        return
    layout = layout_of(area)
    if latest.ending is not None:
        if playback.ending is not None and coaching.step > coaching.steps:
            layout.prompt.fill("on base")
            layout.prompt.centred(0, coaching.text, f"bold {HUE}")
        return
    if latest.clock is not None and coaching.step <= coaching.steps:
        if latest.clock.paused:
            return
        _hide_clock(layout, keep_prompt=remark is not None)
    if remark is None or width_of(remark[0]) <= layout.prompt.width:
        _paint_words(layout, coaching, skip)


def below_coach(log: Area, playback: Playback) -> Area:
    """What the coach leaves of the log's area."""
    latest = playback.latest
    if latest is None or latest.coaching is None or latest.ending is not None:
        return log
    return log.part(0, _rows_taken(log, latest.coaching))


def _rows_taken(log: Area, coaching: Coaching) -> int:
    """One row of the log would seldom hold a whole line."""
    rows = len(wrapped(coaching.text, log.width))
    return log.height if log.height - rows < 2 else rows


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
    panel = layout.log.part(0, 0, None, _rows_taken(layout.log, coaching))
    panel.fill("on raised")
    panel.paragraph(0, coaching.text, "bold")
