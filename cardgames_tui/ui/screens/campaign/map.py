"""The map, and what is known of the spot under the cursor."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from cardgames_tui.link.campaign import RunView, Sign, Spot
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, width_of
from cardgames_tui.ui.canvas.parts.card_pictures import paint_rows
from cardgames_tui.ui.screens.campaign.parts import PICTURE, paint_foe, paragraphs
from cardgames_tui.ui.screens.campaign.skyline import paint_skyline

Place = tuple[int, int]
"""A column, and a spot in it."""

SIGNS: dict[Sign, Span] = {
    "fight": ("×", "ember"),
    "champion": ("◆", "rose"),
    "war": ("W", "ember"),
    "chief": ("▲", "accent"),
    "spring": ("≈", "teal"),
    "trader": ("$", "sand"),
    "elder": ("E", "violet"),
    "event": ("?", "sea"),
}
_PICTURES = {
    "spring": "...w....w....w.. ..w....w....w... ...w....w....w.. ..w....w....w... ................"
    " ..dddddddddddd.. .ddttbttttbttdd. ddtttttbtttttbdd .ddtbttttttttdd. ..dddddddddddd..",
    "trader": "...rwrwrwrwrw... ..rwrwrwrwrwrw.. ..s..........s.. ..s.y..v..tt.s.. ..syyy.vv.tt.s.."
    " ..ssssssssssssss ..ssssssssssss.. ...ddd....ddd... ...dfd....dfd... ...ddd....ddd...",
    "elder": "......vvv....y.. .....vvvvv..yyy. .....vsfsf...s.. .....vssss...s.. ....vvwwwv...s.."
    " ...vvvwwwvvvss.. ...vvvvwvvv..s.. ...vvvvvvvv..s.. ..vvvvvvvvv..s.. ..vvvvvvvvv..s..",
    "event": ".......ss....... ...ssssssssss... ...sfsffsfssss.. ...ssssssssss... .......ss......."
    " ...dddddddddd... ..dddfdffdfdd... ...dddddddddd... .......ss....... ....g.gssg.g....",
}
_LEGEND_ROWS = 2


def paint_map(area: Area, run: RunView, cursor: Place, click: Callable[[Place], None]) -> None:
    """Under a skyline and the names of the regions."""
    lane = 3 if area.height >= 21 and area.width >= 101 else 2
    roads_rows = 4 * lane + 1
    has_legend = area.height >= roads_rows + 5 + _LEGEND_ROWS
    sky = max(0, min(7, area.height - roads_rows - 1 - _LEGEND_ROWS * has_legend))
    paint_skyline(area.part(0, 0, None, sky))
    pitch = (area.width - 5) // max(1, len(run.map) - 1)
    ground = area.part(0, sky).middle(pitch * (len(run.map) - 1) + 5)
    for region, columns in groupby(enumerate(run.map), lambda one: one[1][0].region):
        ats = [at for at, _ in columns]
        middle = 2 + pitch * (ats[0] + ats[-1]) // 2
        ground.text(middle - width_of(region) // 2, 0, region, "dim")
    _paint_roads(ground.part(0, 1, None, roads_rows), run, cursor, pitch, click)
    if has_legend:
        ground.centred(roads_rows + 2, _legend(run))


def _paint_roads(
    area: Area, run: RunView, cursor: Place, pitch: int, click: Callable[[Place], None]
) -> None:
    def centre(place: Place) -> tuple[int, int]:
        lane = 2 * place[1] + 3 - len(run.map[place[0]])
        return 2 + pitch * place[0], lane * (area.height // 4)

    walked, ahead = set(enumerate(run.path)), onward(run, [(len(run.path), at) for at in run.roads])
    picked = onward(run, [cursor]) if cursor in ahead else set()
    spots = [((at, lane), spot) for at, one in enumerate(run.map) for lane, spot in enumerate(one)]
    roads = [(place, (place[0] + 1, road)) for place, spot in spots for road in spot.roads]
    for style, starts, ends in (
        ("faint", ahead | walked, ahead),
        ("text", picked, picked),
        ("accent", walked, walked | ({cursor} & ahead)),
    ):
        for start, end in roads:
            if start in starts and end in ends:
                _paint_road(area, centre(start), centre(end), style)
    for place, spot in spots:
        x, y = centre(place)
        line = _marker(spot, place == cursor, place in walked, place in ahead)
        area.text(x - 1, y, line)
        if place[0] == len(run.path) and place[1] in run.roads:
            area.text(x - 2, y, str(run.roads.index(place[1]) + 1), "bold")
        area.part(x - 2, y, 5, 1).on_click(partial(click, place))


def _marker(spot: Spot, has_cursor: bool, is_walked: bool, is_ahead: bool) -> list[Span]:
    sign, hue = SIGNS[spot.sign]
    if has_cursor:
        return [(f"[{sign}]", "bold base on accent")]
    if is_walked:
        return [(f"({sign})", "bold accent")]
    return [(f"({sign})", f"bold {hue}") if is_ahead else (f" {sign} ", "faint")]


def _paint_road(area: Area, start: tuple[int, int], end: tuple[int, int], style: str) -> None:
    """Level at both ends, with any slope in the middle."""
    (x, y), (last_x, last_y) = start, end
    down = 1 if last_y > y else -1
    slope = range(y + down, last_y, down)
    level = last_x - x - 3 - len(slope)
    x = area.text(x + 2, y, "─" * (level // 2), style)
    for row in slope:
        x = area.text(x, row, "\\" if down > 0 else "/", style)
    area.text(x, last_y, "─" * (last_x - 1 - x), style)


def onward(run: RunView, starts: list[Place]) -> set[Place]:
    """These places, and all that they lead to."""
    found = set(starts)
    for at, column in enumerate(run.map):
        for lane, spot in enumerate(column):
            found |= {(at + 1, road) for road in spot.roads if (at, lane) in found}
    return found


def _legend(run: RunView) -> list[Span]:
    signs = {spot.sign for column in run.map for spot in column}
    named = ((SIGNS[sign], (f" {sign}  ", "dim")) for sign in SIGNS if sign in signs)
    return [span for pair in named for span in pair]


def paint_spot(area: Area, spot: Spot) -> None:
    area.row(0).fill("faint", "─")
    title = [(f" {spot.title} ", f"bold {SIGNS[spot.sign][1]}")]
    area.text(1, 0, [*title, (f"{spot.about} ", "dim")] if spot.foes else title)
    area = area.part(0, 1).middle(100, 8)
    for at, foe in enumerate(spot.foes):
        rows = area.height // len(spot.foes)
        paint_foe(area.part(0, at * rows, None, rows), foe)
    if not spot.foes:
        paint_rows(area.part(0, 0, PICTURE), tuple(_PICTURES.get(spot.sign, "").split()))
        paragraphs(area.part(PICTURE + 2, area.height // 2 - 1), [(spot.about, "")])
