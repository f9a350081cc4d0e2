"""A page that lists what each rank of this deck does, and what lies in the discard piles."""

from cardgames_tui.engine.text import counted
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.view import RakaView
from cardgames_tui.games.raka.text.wording import effect
from cardgames_tui.ui.canvas.lines import Line, width_of, wrapped
from cardgames_tui.ui.games.raka.words import ZONE_NAMES
from cardgames_tui.ui.look.palette import SEAT_HUES


def guide_lines(catalogue: Catalogue, view: RakaView, width: int) -> list[Line]:
    lines: list[Line] = []
    name_width = max(width_of(rule.name) for rule in catalogue.ranks) + 2
    for zone, heading in ZONE_NAMES.items():
        rules = [rule for rule in catalogue.ranks if rule.zone == zone]
        lines += [[(heading.capitalize(), "accent")]] if rules else []
        for rule in rules:
            first, *rest = wrapped(effect(rule), width - name_width - 5)
            name = rule.name + " " * (name_width - width_of(rule.name))
            lines.append([(f"{rule.rank:>3}  {name}", "bold"), first])
            lines += [" " * (name_width + 5) + row for row in rest]
    if draw := catalogue.rules.armor_draw:
        lines += ["", f"An attacker whom armor stops draws {counted(draw, 'card')}."]
    for seat, side in enumerate(view.sides):
        piles = {"discards, newest first": side.discards[::-1], "hand or back row": side.known}
        for what, cards in piles.items():
            if cards:
                lines += ["", [(f"In {catalogue.names[seat]}'s {what}", SEAT_HUES[seat])]]
                lines += wrapped(", ".join(map(catalogue.title, cards)), width)
    return lines
