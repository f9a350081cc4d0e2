"""Everybody's effects, as cards in a band between the fields."""

from cardgames_tui.engine.text import counted
from cardgames_tui.games.kari_ta.rules.pieces import MOST_PREPARED, Chain, Link
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import called, width_of
from cardgames_tui.ui.games.kari_ta.cursor import Spot
from cardgames_tui.ui.games.kari_ta.faces import Face, Spans, printed
from cardgames_tui.ui.games.kari_ta.layout import spread, widest
from cardgames_tui.ui.games.kari_ta.lineup import Piece
from cardgames_tui.ui.games.kari_ta.tableau import Tableau
from cardgames_tui.ui.look.palette import SEAT_HUES

FACE_DOWN = "Face down"
_LABEL_WIDTH, _WIDEST_LOW = 8, 28


def rows_needed(links: list[Piece], width: int) -> int:
    return bool(links) + (sum(map(_narrowest, links)) > width - _LABEL_WIDTH)


def _narrowest(link: Piece) -> int:
    return max(width_of(link.name), len(FACE_DOWN)) + 2


def paint_effects(area: Area, tableau: Tableau) -> None:
    links, middle = tableau.lineup.links(), (area.height - 1) // 2
    if not links:
        area.row(middle).fill("raised", "─")
        area.text(0, middle, "No effects ", "dim")
        return
    chains = [chain for side in tableau.view.sides for chain in side.chains]
    prepared = sum(len(chain.links) for chain in chains if chain.unactivated)
    area.text(0, middle, "Effects", "violet")
    full = prepared >= MOST_PREPARED
    area.text(0, middle + 1, f"{prepared}/{MOST_PREPARED} set", "bold bad" if full else "dim")

    band, half = area.part(_LABEL_WIDTH, 0), (len(links) + 1) // 2
    rows = [(band, links)]
    if rows_needed(links, area.width) > 1 and area.height >= 4:
        rows = [(band.part(0, 0, None, 2), links[:half]), (band.part(0, 2), links[half:])]
    for row, some in rows:
        widths = list(map(_narrowest, some))
        for at, place in spread(
            row, widths, widest(row) if row.height > 2 else _WIDEST_LOW, _focus(tableau, some)
        ).items():
            tableau.places[Spot("field", some[at].id)] = place
    for chain in chains:
        _paint_chain(tableau, chain)


def _focus(tableau: Tableau, links: list[Piece]) -> int:
    states = [tableau.state_of(Spot("field", one.id), Spot("field", one.group)) for one in links]
    return next((states.index(state) for state in ("aimed", "lit") if state in states), 0)


def _paint_chain(tableau: Tableau, chain: Chain) -> None:
    for link in chain.links:
        if place := tableau.places.get(Spot("field", link.id)):
            tableau.put(Spot("field", chain.id), place, _face(tableau, chain, link, place.width))
            if link != chain.links[0]:
                joint = Area(place.canvas, place.left - 2, place.top, 3, place.height)
                joint.text(0, place.height // 2, "═══", f"bold {SEAT_HUES[chain.seat]}")


def _face(tableau: Tableau, chain: Chain, link: Link, width: int) -> Face:
    hue = SEAT_HUES[chain.seat]
    state = tableau.state_of(Spot("field", chain.id), Spot("field", link.id))
    face = Face(FACE_DOWN, None, hue)
    if link.card:
        face = printed(tableau.catalogue.card(chain.seat, link.card))
    return face._replace(
        hue=hue,
        state=state or ("resting" if chain.status == "hidden" else ""),
        footers=_footers(tableau, chain, link, width - 2),
        doomed=tableau.doomed(chain.id, link.id),
    )


def _footers(tableau: Tableau, chain: Chain, link: Link, room: int) -> tuple[Spans, ...]:
    """Each names the owner, since everybody's effects lie in one row."""
    owner = called(tableau.names, chain.seat, room - len("'s"))
    doings = _doings(tableau, chain, link)
    ways = [f"{owner}{joint} {doing}" for doing in doings for joint in ("'s,", ":")]
    if chain.target and not link.rounds:
        whom = tableau.name_of(chain.target)
        brief = whom if chain.target.kind == "player" else whom.split()[0]
        ways += [f"{owner} → {whom}", f"{owner}→{whom}", f"{owner}→{brief}", f"{owner}'s, aimed"]
    style = "bold " * bool(chain.target) + SEAT_HUES[chain.seat]
    return tuple(((way, style),) for way in (*ways, f"{owner}'s"))


def _doings(tableau: Tableau, chain: Chain, link: Link) -> list[str]:
    """Ways to say what it is doing, from the fullest."""
    if chain.target:
        on, left = f"on {tableau.name_of(chain.target)}", counted(link.rounds, "round")
        lasting = [f"{on}, {left} left", f"{on}, {left}", f"{left} left", left]
        return lasting if link.rounds else [on]
    number, _ = tableau.lineup.place_in_chain(link.id)
    if number > 1:
        return [f"link {number}"]
    if not link.card:
        return []
    return ["face down", "hidden"] if chain.status == "hidden" else ["ready"]
