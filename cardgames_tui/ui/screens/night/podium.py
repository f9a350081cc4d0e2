"""The champion's name in lights, and the first three on their steps."""

from cardgames_tui.competition import words
from cardgames_tui.competition.pairing import Pairing
from cardgames_tui.competition.progress import Progress
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import width_of
from cardgames_tui.ui.canvas.parts.big_text import big_text, big_width, can_spell
from cardgames_tui.ui.canvas.parts.box import HEAVY, LIGHT, box
from cardgames_tui.ui.screens.night.names import fitted, hue
from cardgames_tui.ui.screens.victory import CUP_WIDTH, paint_cup

METALS = {1: "accent", 2: "ice", 3: "ember"}
MOST_ON_A_STEP = 4


def paint_podium(area: Area, progress: Progress, lit: Pairing | None) -> None:
    scale = 2 if area.height >= 32 else 1
    area = area.middle(area.width, 12 + 11 * scale)
    name = progress.names[progress.champions[0]]
    spelt = (
        len(progress.champions) == 1 and can_spell(name) and big_width(name, scale) <= area.width
    )
    big_text(
        area.part(0, 1, None, 3 * scale), name if spelt else "CHAMPION", ["paint_accent"], scale
    )
    area.centred(1 + 3 * scale, words.verdict(progress) + "!", "bold")
    stage = area.part(0, 2 + 3 * scale, None, area.height - 4 - 3 * scale)
    width = min(28, area.width // 3)
    steps = stage.middle(3 * width)
    for at, place in enumerate((2, 1, 3)):
        _paint_step(steps.part(at * width, 0, width), progress, place, scale)
    rest = [
        f"{words.ordinal(place)} {progress.names[one]}"
        for one, place in progress.places.items()
        if place > 3
    ]
    while width_of(line := "   ".join(rest)) > area.width:
        rest.pop()
    area.centred(area.height - 2, line, "dim")


def _paint_step(area: Area, progress: Progress, place: int, scale: int) -> None:
    here = [one for one, its in progress.places.items() if its == place][:MOST_ON_A_STEP]
    if not here:
        return
    height = 5 + (3 - place) * (2 if area.height >= 15 else 1)
    top = area.height - height
    step = box(area.part(0, top), METALS[place], edges=HEAVY if place == 1 else LIGHT)
    step.fill("on panel")
    big_text(step, str(place), [f"paint_{METALS[place]}"])
    for above, one in enumerate(here, start=1):
        area.centred(top - above, fitted(progress, one, area.width), f"bold {hue(one)}")
    cup = top - len(here) - 3 * scale
    if place == 1 and cup >= 0 and not area.canvas.look.ascii:
        paint_cup(area.part(0, cup, None, 3 * scale).middle(CUP_WIDTH * scale), scale)
