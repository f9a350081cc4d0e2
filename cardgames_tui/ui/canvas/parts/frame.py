"""What surrounds every game: the header above, and the log, prompt and keys below."""

from collections.abc import Sequence

from cardgames_tui.engine.value import Value
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.margins import paint_margins

WIDEST, TALLEST = 140, 50


class Layout(Value):
    header: Area
    board: Area
    """78 × 18 on the smallest terminal, and 118 × 32 on one of 120 × 40."""
    rule: Area
    log: Area
    prompt: Area
    keys: Area
    foot: Area
    """The log and the prompt together."""


def frame(area: Area) -> Layout:
    """Draw the frame's own lines, and say where everything goes."""
    layout = layout_of(area)
    paint_margins(area, WIDEST)
    _paint_bars(area)
    area.middle(WIDEST).row(layout.rule.top - area.top).fill("faint", "─")
    return layout


def _paint_bars(area: Area) -> None:
    area = area.middle(area.width, TALLEST)
    area.row(0).fill("on panel")
    area.row(area.height - 1).fill("on panel")


def layout_of(area: Area) -> Layout:
    """The frame's parts, for drawing over a game's screen."""
    area = area.middle(WIDEST, TALLEST)
    log_rows = 2 if area.height < 30 else 3 if area.height < 38 else 4 if area.height < 50 else 5
    rule = area.height - log_rows - 3
    inner = area.inset(1)
    return Layout(
        header=inner.row(0),
        board=inner.part(0, 1, None, rule - 1),
        rule=inner.row(rule),
        log=inner.part(0, rule + 1, None, log_rows),
        prompt=inner.row(area.height - 2),
        keys=inner.row(area.height - 1),
        foot=inner.part(0, rule + 1, None, log_rows + 1),
    )


def sheet(area: Area, title: str) -> tuple[Area, Area]:
    """A plain page with a title bar. Returns its body and its keys line."""
    paint_margins(area, WIDEST)
    _paint_bars(area)
    area = area.middle(WIDEST, TALLEST)
    area.inset(1).text(0, 0, title, "bold accent")
    return area.inset(1, 1), area.inset(1).row(area.height - 1)


def phase_track(phases: Sequence[str], current: str) -> list[Span]:
    track: list[Span] = []
    for phase in phases:
        track += [(" › ", "faint")] if track else []
        track.append((f"[{phase.upper()}]", "bold accent") if phase == current else (phase, "dim"))
    return track
