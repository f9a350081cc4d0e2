from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.raka.art import Face, paint_back, paint_face
from cardgames_tui.ui.menu_art import MenuArt

_FACES = (
    Face("K♠", "Warrior", "25 hp"),
    Face("3♥", "Big Weapon", "+10 hp"),
    Face("Q♦", "Healer", "heals a hit"),
)


def _paint(area: Area) -> None:
    faces = _FACES[: 3 if area.width >= 55 else 2]
    rows = 10 if area.height > 11 else 8 if area.height > 9 else 7
    area = area.middle(14 * len(faces) + 13, rows)
    for at, face in enumerate(faces):
        paint_face(area.part(14 * at, 0, 13), face)
    paint_back(area.part(14 * len(faces), 0))


MENU_ART = MenuArt(_paint, "good", "♠♥♣♦")
