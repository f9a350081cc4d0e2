"""A persona beside the log, and beside the result."""

from cardgames_tui.engine.value import replace
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, width_of, wrapped
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.frame import Layout
from cardgames_tui.ui.canvas.parts.portrait import HEIGHT, SMALL_WIDTH, WIDTH, paint_portrait
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.table_talk import TableTalk

WIDEST_PROMPT = 78
LAST_WORDS_WIDTH = 24


def paint_talk(layout: Layout, talk: TableTalk, status: Line) -> Layout:
    """Returns what is left. Where room is short, a face shows only while it speaks."""
    rule, foot = layout.rule, layout.foot
    large = foot.height + 1 >= HEIGHT - 1 and foot.width > WIDEST_PROMPT + WIDTH
    if not (talk.heard or (talk.personas and large)):
        return layout
    seat = talk.heard[-1].seat if talk.heard else next(iter(talk.personas))
    persona, width = talk.personas[seat], WIDTH if large else SMALL_WIDTH
    if persona.portrait:
        left = foot.width - width - 1
        face = Area(rule.canvas, rule.left + left, rule.top, width + 2, foot.height + large)
        face.fill("on base")
        paint_portrait(face.inset(1), persona)
        prompt = layout.prompt.part(0, 0, left if large else None)
        rule, log = rule.part(0, 0, left), layout.log.part(0, 0, left)
        layout = replace(layout, rule=rule, log=log, prompt=prompt)
    if not talk.heard:
        return layout
    line = [(f" {persona.name}: ", f"bold {SEAT_HUES[seat]}"), (f"{talk.heard[-1].text} ", "text")]
    # A server's status shares the row, and matters more.
    for words in (line, [(f" {line[1][0]}", SEAT_HUES[seat])]):
        if width_of(words) + width_of(status) <= rule.width:
            return replace(layout, rule=rule.part(0, 0, rule.right(0, words)))
    return layout


def paint_last_words(panel: Area, talk: TableTalk | None) -> Area:
    """At the right of the result's panel. Returns what is left of it."""
    if talk is None or not talk.personas:
        return panel
    said = talk.heard[-1] if talk.heard else None
    seat, left = said.seat if said else next(iter(talk.personas)), panel.width - LAST_WORDS_WIDTH
    persona = talk.personas[seat]
    inside = box(panel.part(left, 0), title=[(f" {persona.name} ", f"bold {SEAT_HUES[seat]}")])
    rows = wrapped(said.text, inside.width - 2) if said else []
    inside = inside.middle(inside.width, HEIGHT + 1 + len(rows))
    paint_portrait(inside.part(0, 0, None, HEIGHT), persona)
    for y, row in enumerate(rows, start=inside.height - len(rows)):
        inside.centred(y, row, "text")
    return panel.part(0, 0, left - 1)
