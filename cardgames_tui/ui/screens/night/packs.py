"""What lies ahead in a draft or a sealed tournament, until there are decks to play with."""

from cardgames_tui.competition import words
from cardgames_tui.competition.pairing import Pairing
from cardgames_tui.competition.progress import Progress
from cardgames_tui.drafting import order
from cardgames_tui.games.kari_ta.rules.cards import FEWEST_CARDS
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.screens.night.names import fitted, hue

ROWS = order.SEATS[-1] // 2
_FIRST_STEPS: dict[order.Kind | None, str] = {
    "draft": f"Take {order.PICKS_A_PACK} cards from each of {order.PACKS} packs, as they go round.",
    "sealed": f"Open {order.SEALED_PACKS} packs of your own.",
}


def height_of(progress: Progress) -> int:
    return min(ROWS, len(progress.names)) + 6


def paint_packs(area: Area, progress: Progress, lit: Pairing | None) -> None:
    terms, area = progress.terms, area.middle(64, height_of(progress))
    steps = (
        _FIRST_STEPS[terms.packs],
        f"Build a deck of {FEWEST_CARDS} or more of your cards.",
        f"Play a {words.FORMATS[terms.format]} with it.",
    )
    for y, step in enumerate(steps):
        area.text(2, y, [(f"{y + 1}  ", "bold accent"), (step, "text")])
    passes = terms.packs == "draft"
    title = " Packs pass in this order " if passes else " Players "
    inside = box(area.part(0, len(steps) + 1), title=[(title, "dim")]).inset(1)
    column = inside.width // 2
    for at, one in enumerate(progress.competition.entrants):
        state = "withdrew" if at in progress.withdrawn else "ready" * bool(one.deck)
        name = fitted(progress, at, column - len(state) - 5)
        line = [("↓  " * passes, "dim"), (name, f"bold {hue(at)}"), (f" {state}", "dim")]
        inside.text(at // ROWS * column, at % ROWS, line)
