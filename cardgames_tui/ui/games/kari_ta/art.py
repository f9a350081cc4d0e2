"""The pictures on the cards, eight pixels by six, or twice that."""

from functools import cache

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.pixels import picture
from cardgames_tui.ui.games.kari_ta.large_art import LARGE_PICTURES

WIDTH, HEIGHT = 8, 3

_COLOURS = {
    "r": "paint_ember",
    "y": "paint_accent",
    "s": "paint_sand",
    "g": "paint_leaf",
    "t": "paint_teal",
    "b": "paint_sea",
    "w": "paint_ice",
    "v": "paint_violet",
    "p": "paint_rose",
    "d": "dim",
    "f": "faint",
}
_PICTURES = {
    "beast": ".....w.w .sss.sss ssssssfs ssssssss .ssss... .s..s...",
    "bird": "v......v vv.vv.vv .vvvvyv. ..vvvv.. ...vv... ..y..y..",
    "serpent": "....ggg. ....gyg. .gg.g..r g..gg... g....gg. .ggggg..",
    "hunter": "..gg...w ..gg..s. .ggggs.. g.ggs... ..gs.... .g.sg...",
    "warrior": "w..rr... w..rr... wrrrrdd. s.rrrdd. ..r.rdd. ..r.r...",
    "engineer": "..yy.ddd ..tt.ddd .tttt.s. t.tt.ts. ..tt..s. .t..t...",
    "elder": "..ww...y ..vv...s .vwwvvvs .vvvv..s .vvvv..s vvvvvv.s",
    "machine": ".w...... .d.dddd. .dddyyd. dddddddd .dddddd. .ff..ff.",
    "fire": "...r.... ..rr..r. .rryrrr. rryyyrrr rryywyrr .ryyyyr.",
    "geyser": ".w.ww.w. w.wbbw.w ...bb... ...bb... ..sbbs.. ssssssss",
    "spring": ".w..w... ..w..w.. .w..w... d......d dbtbbtbd .dddddd.",
    "trap": "gg....gg s......s s.w..w.s swdwwdws sdddddds ssssssss",
    "wind": ".....ww. wwwwww.w ........ .ddddddd ........ wwwww...",
    "eye": "........ ..wwww.. .wwttww. wwtfftww .wwttww. ..wwww..",
    "effigy": ".r.rr.r. ..ssss.. ..ysys.. ssssssss ..srrs.. ..ssss..",
    "spear": ".....www ......ww ....rs.w ...s.r.. ..s..... .s......",
    "shield": ".dddddd. .dbyybd. .dyyyyd. .dbyybd. ..dbbd.. ...dd...",
    "paint": "w......w r......r ww....ww .rr..rr. ..ssss.. ..ssss..",
}
_BY_KIND = {"creature": "beast", "figure": "elder", "effect": "wind", "equipment": "shield"}


@cache
def _rows(name: str, scale: int) -> tuple[str, ...]:
    return tuple((LARGE_PICTURES if scale > 1 else _PICTURES)[_BY_KIND.get(name, name)].split())


def scale_for(face: Area) -> int:
    """The size of picture that leaves a card room for its numbers and words; 0 for none."""
    if face.width >= 2 * WIDTH + 8 and face.height >= 2 * HEIGHT + 2:
        return 2
    return int(face.width >= WIDTH + 10 and face.height >= HEIGHT)


def paint_art(area: Area, name: str, scale: int = 1, *, faded: bool = False) -> None:
    """`name` is a card's art, or for a card that has none, its kind."""
    picture(area, _rows(name, scale), dict.fromkeys(_COLOURS, "faint") if faded else _COLOURS)
