"""Everybody's effects, in a band between the fields."""

from cardgames_tui.games.kari_ta.rules.pieces import MOST_PREPARED, Chain
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, shortened, width_of
from cardgames_tui.ui.games.kari_ta.cursor import Spot
from cardgames_tui.ui.games.kari_ta.tableau import Tableau
from cardgames_tui.ui.look.palette import SEAT_HUES

_NAME_WIDTHS = (40, 12, 10, 8, 7, 6, 5, 4)
_MORE_WIDTH = 4

Chip = tuple[Chain, list[Span]]


def paint_effects(area: Area, tableau: Tableau) -> None:
    chains = [chain for side in tableau.view.sides for chain in side.chains]
    prepared = sum(len(chain.links) for chain in chains if chain.unactivated)
    count = (f" {prepared}/{MOST_PREPARED}", "bold bad" if prepared >= MOST_PREPARED else "dim")
    middle = (area.height - 1) // 2
    band = area.part(area.text(0, middle, [("Effects", "violet"), count, (" ·", "faint")]) + 1, 0)
    if not chains:
        band.row(middle).fill("raised", "─")
        return
    for width in _NAME_WIDTHS:
        chips = _chips(tableau, chains, width)
        rows = _flowed(chips, band.width)
        if len(rows) <= band.height:
            break
    else:
        rows = _flowed(chips, band.width - _MORE_WIDTH)
        rows = _page_in_focus(tableau, rows, band.height)
        band.right(band.height - 1, f"+{len(chips) - sum(map(len, rows))}", "accent")
    for y, row in enumerate(rows, start=(band.height - len(rows)) // 2):
        x = 0
        for chain, line in row:
            end = band.text(x, y, line)
            tableau.place(Spot("field", chain.id), band.part(x, y, end - x, 1))
            x = end + 1


def _chips(tableau: Tableau, chains: list[Chain], width: int) -> list[Chip]:
    """Each player's first one carries their name."""
    chips = []
    for at, chain in enumerate(chains):
        first = at == 0 or chains[at - 1].seat != chain.seat
        owner = (f"{shortened(tableau.names[chain.seat], max(5, width))}:", SEAT_HUES[chain.seat])
        chips.append((chain, [*[owner] * first, _chip(tableau, chain, width)]))
    return chips


def _chip(tableau: Tableau, chain: Chain, width: int) -> Span:
    text = "═".join(
        shortened(link.card or ("hidden" if width > 5 else "?"), width)
        + (f" ↓{link.rounds}" if link.rounds else "")
        for link in chain.links
    )
    if target := chain.target:
        name = tableau.names[target.seat] if target.kind == "player" else target.name
        text += f"→{shortened(name, width)}"
    text += " ×" * any(map(tableau.doomed, [chain.id, *(link.id for link in chain.links)]))
    edge = "▒" if chain.status == "hidden" else " " * (width > 8)
    spot, hue = Spot("field", chain.id), SEAT_HUES[chain.seat]
    if spot in tableau.lit or spot in tableau.aimed:
        return f"▸{text}{edge}", f"bold base on {'accent' if spot in tableau.lit else 'text'}"
    return f"{edge}{text}{edge}", f"{'bold ' * (chain.status == 'activated')}{hue} on raised"


def _flowed(chips: list[Chip], width: int) -> list[list[Chip]]:
    rows, x = list[list[Chip]](), width
    for chip in chips:
        if x + width_of(chip[1]) > width:
            rows.append([])
            x = 0
        rows[-1].append(chip)
        x += width_of(chip[1]) + 1
    return rows


def _page_in_focus(tableau: Tableau, rows: list[list[Chip]], height: int) -> list[list[Chip]]:
    holding = {Spot("field", chain.id): at for at, row in enumerate(rows) for chain, _ in row}
    wanted = next((holding[spot] for spot in (*tableau.aimed, *tableau.lit) if spot in holding), 0)
    first = min(wanted, len(rows) - height)
    return rows[first : first + height]
