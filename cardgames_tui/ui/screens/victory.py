"""The cups and the confetti of a win."""

from functools import lru_cache
from math import sin
from random import Random

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.pixels import picture
from cardgames_tui.ui.shell import Shell
from cardgames_tui.ui.speeds import SPEEDS

SECONDS, FRAME_SECONDS = 2.6, 1 / 15
CUP_WIDTH = 9
_CUP = "######### #.#####.# .#######. ...###... ....#.... ..sssss.."
_LARGE_CUP = """
    ....##########.... .####w###########. #...#w########...# #...#w########...#
    .#..#w########..#. ..####w#########.. .....########..... .......####.......
    ........##........ .......####....... .....ssssssss..... ....ssssssssss....
"""
_HUES = ("accent", "ember", "leaf", "teal", "sea", "violet", "rose")
_SHAPES = "■◆●▲*•"
_CELLS_A_PIECE = 45


def age(shell: Shell, began: float) -> float | None:
    """How long a win has been celebrated, for as long as it is. It holds up no key."""
    seconds = shell.clock() - began
    moves = SPEEDS[shell.speed] and not shell.reduced_motion
    return seconds if moves and seconds < SECONDS else None


def paint_cup(area: Area, scale: int) -> None:
    picture(
        area,
        (_LARGE_CUP if scale > 1 else _CUP).split(),
        {"w": "card", "#": "paint_accent", "s": "paint_sand"},
    )


def flank_with_cups(area: Area, width: int, scale: int = 1) -> None:
    """One on each side of that much room in the middle. ASCII has none."""
    cup = scale * CUP_WIDTH
    area = area.middle(width + 2 * cup)
    for x in () if area.canvas.look.ascii else (0, area.width - cup):
        paint_cup(area.part(x, 0, cup), scale)


def paint_confetti(area: Area, age: float) -> None:
    """It falls for SECONDS, behind whatever has been painted."""
    for across, delay, fall, phase, shape, hue in _pieces(area.width * area.height):
        fallen = (age / SECONDS - delay) / fall
        x, y = int(across * area.width + 2 * sin(phase + 5 * age)), int(fallen * area.height)
        if 0 <= fallen < 1 and 0 < x < area.width - 1:
            row, left = area.canvas.rows[area.top + y], area.left + x
            if row.chars[left - 1 : left + 2] == [" "] * 3:
                area.text(x, y, shape, f"paint_{hue}")


@lru_cache(maxsize=2)
def _pieces(cells: int) -> list[tuple[float, float, float, float, str, str]]:
    rng = Random(0)
    return [
        (
            rng.random(),
            rng.uniform(-0.1, 0.4),
            rng.uniform(0.4, 0.6),
            rng.uniform(0, 6),
            rng.choice(_SHAPES),
            rng.choice(_HUES),
        )
        for _ in range(cells // _CELLS_A_PIECE)
    ]
