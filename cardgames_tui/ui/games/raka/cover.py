from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.games.raka.art import Face, paint_back, paint_face


def cover(area: Area) -> None:
    area = area.middle(41, 8 if area.height > 9 else 7)
    paint_face(area.part(0, 0, 13), Face("K♠", "Warrior", "25 hp"))
    paint_face(area.part(14, 0, 13), Face("3♥", "Big Weapon", "+10 hp"))
    paint_back(area.part(28, 0, 13))
