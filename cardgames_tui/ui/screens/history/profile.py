"""The panel beside a leaderboard: a rating, how it got there, and against whom."""

from collections.abc import Sequence
from math import ceil

from cardgames_tui.engine.text import counted
from cardgames_tui.link.leaderboard import Profile, Rated
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.big_text import big_text, can_spell
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.chart import MARGIN, share_chart
from cardgames_tui.ui.words.rating_words import unfinished

GRID = 50
"""The graph's top, middle and bottom are multiples of this."""


def paint_person(area: Area, one: Rated, profile: Profile, hue: str) -> None:
    *_, before, now = profile.course[0], *profile.course
    area = _headed(area, one, hue)
    change = (f"{now - before:+}", "good" if now >= before else "bad")
    facts: list[Span] = [(f"at best {max(profile.course)} · last game ", "dim"), change]
    area.centred(0, facts)
    if profile.unfinished:
        area.centred(1, unfinished(profile), "accent")
    against = profile.against[: area.height // 4]
    below = len(against) + 2 * bool(against)
    _paint_course(area.part(0, 2, None, area.height - 2 - below), profile.course, hue)
    rows = [(name, f"{its.won:>5}{its.lost:>5}{its.drawn:>6}") for name, its in against]
    _paint_rows(area.part(0, area.height - below + 1), ("Against", "won lost drawn"), rows)


def paint_bot(area: Area, bot: Rated, board: Sequence[Rated], hue: str) -> None:
    area = _headed(area, bot, hue)
    area.centred(0, "fixed, from games between bots", "dim")
    others = sorted((one for one in board if one != bot), key=lambda one: not one.games)
    others.sort(key=lambda one: not one.is_own)
    rows = [
        (one.name, f"{1 / (1 + 10 ** ((bot.rating - one.rating) / 400)):.0%}")
        for one in sorted(others[: area.height - 3], key=lambda one: -one.rating)
    ]
    _paint_rows(area.part(0, 2), ("Going by ratings", "would beat it"), rows)


def _headed(area: Area, one: Rated, hue: str) -> Area:
    """Returns what is left under the rating."""
    inside = box(area, title=[(f" {one.name} ", f"bold {hue}")]).inset(1)
    if can_spell(str(one.rating)):
        big_text(inside.part(0, 0, None, 3), str(one.rating), [hue])
    else:
        inside.centred(1, str(one.rating), f"bold {hue}")
    return inside.part(0, 3)


def _paint_course(area: Area, course: Sequence[int], hue: str) -> None:
    course = course[-max(2, area.width - MARGIN) :]
    low = (min(course) - 1) // GRID * GRID
    span = ceil((max(course) - low) / (2 * GRID)) * 2 * GRID
    labels = str(low + span), str(low + span // 2), str(low)
    share_chart(area, [(rating - low) / span for rating in course], hue, labels)
    axis = area.part(MARGIN, area.height - 1)
    axis.text(0, 0, f"{counted(len(course) - 1, 'game')} ago", "dim")
    axis.right(0, "now", "dim")


def _paint_rows(area: Area, heading: tuple[str, str], rows: Sequence[tuple[str, str]]) -> None:
    for y, (name, figures) in enumerate([heading, *rows] if rows else ()):
        style = "" if y else "bold teal"
        area.part(0, y, area.right(y, figures, style) - 1).text(0, 0, name, style)
