"""A knockout as a tree, with each winner's way through it lit."""

from cardgames_tui.competition import words
from cardgames_tui.competition.pairing import Pairing
from cardgames_tui.competition.progress import Progress
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.screens.night.names import fitted, hue, widest
from cardgames_tui.ui.screens.victory import CUP_WIDTH, paint_cup

JOIN = 3
"""Columns between a name's plate and the next round's."""


def height_of(progress: Progress) -> int:
    """At its roomiest."""
    return 4 * len(progress.bracket[0]) + 1


def paint_bracket(area: Area, progress: Progress, lit: Pairing | None) -> None:
    rounds = progress.bracket
    names = 2 * len(rounds[0])
    pitch = next((one for one in (4, 2) if one * (names - 1) + 3 <= area.height), 1)
    wanted = max(widest(progress), 10) + 4 + JOIN
    has_cup = len(rounds) * wanted + CUP_WIDTH + 2 <= area.width
    column = min(wanted + 4, (area.width - (CUP_WIDTH + 2) * has_cup) // len(rounds))
    top = 1 + (area.height > pitch * (names - 1) + 2)
    whole = area.middle(
        column * len(rounds) + (CUP_WIDTH + 2) * has_cup, top + pitch * (names - 1) + 1
    )
    rows = [top + pitch * at for at in range(names)]
    for at, pairings in enumerate(rounds):
        part = whole.part(at * column, 0, column)
        title = words.round_name(progress, pairings[0].round).removeprefix("Play-off ")
        part.part(0, 0, column - JOIN).centred(0, title.capitalize(), "dim")
        pairs = zip(pairings, rows[::2], rows[1::2], strict=True)
        rows = [_paint_pairing(part, progress, one, ys, one == lit) for one, *ys in pairs]
    if has_cup:
        _paint_prize(whole.part(column * len(rounds), 0), progress, rows[0])


def _paint_pairing(
    area: Area, progress: Progress, pairing: Pairing, ys: list[int], lit: bool
) -> int:
    """Returns the row on which its winner goes on."""
    x, out = area.width - JOIN, sum(ys) // 2
    for side, y in zip(pairing.sides, ys, strict=True):
        plate = area.part(0, y, x, 1)
        # Where the pairings touch, stripes tell them apart.
        is_stripe = ys[1] - ys[0] == 1 and pairing.table % 2
        plate.fill("on raised" if lit else "" if is_stripe else "on panel")
        _paint_plate(plate, progress, pairing, side, lit)
    won = ys[pairing.sides.index(pairing.winner)] if pairing.winner is not None else None
    for y in range(ys[0], ys[1] + 1):
        on_the_way = won is not None and min(won, out) <= y <= max(won, out)
        joint = {ys[0]: "─╮", ys[1]: "─╯", out: "─┬─" if out == ys[0] else " ├─"}.get(y, " │")
        area.text(x, y, joint, "accent" if on_the_way else "faint")
        area.text(x, y, "─" * (y in ys and y != won), "faint")
    return out


def _paint_plate(
    area: Area, progress: Progress, pairing: Pairing, side: int | None, lit: bool
) -> None:
    if side is None:
        area.text(1, 0, "bye" * (pairing.end == "bye"), "dim")
        return
    lost = bool(pairing.end) and side != pairing.winner
    area.text(0, 0, "▸" * lit, "bold accent")
    area.text(1, 0, fitted(progress, side, area.width - 4), "dim" if lost else f"bold {hue(side)}")
    mark = "×" if side in pairing.gone else str(pairing.wins_of(side)) * bool(pairing.games)
    area.text(area.width - 2, 0, mark, "bold accent" if side == pairing.winner else "dim")


def _paint_prize(area: Area, progress: Progress, y: int) -> None:
    if area.canvas.look.ascii or y < 2:
        area.text(1, y, "◆", "bold accent")
    else:
        paint_cup(area.part(1, y - 1, CUP_WIDTH, 3), 1)
