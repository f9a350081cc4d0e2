"""How a card looks. Each element has a colour, a shape and a word, and any one is enough."""

from cardgames_tui.engine.value import Value
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span
from cardgames_tui.ui.canvas.parts.box import DASHED, box
from cardgames_tui.ui.canvas.parts.cards import card as card_frame
from cardgames_tui.ui.canvas.parts.pixels import picture

SMALL, LARGE = (9, 7), (13, 11)


class Emblem(Value):
    hue: str
    symbol: str
    small: str
    """Rows of 7 pixels, 6 of them."""
    large: str
    """Rows of 11 pixels, 12 of them."""

    def paint(self, area: Area, ink: str) -> None:
        """The largest emblem that fits."""
        if area.width < 7 or area.height < 3:
            area.centred(area.height // 2, self.symbol * 3, f"bold {ink}")
        else:
            rows = self.large if area.width >= 11 and area.height >= 6 else self.small
            picture(area, rows.split(), {"#": ink})


FIRE = Emblem(
    "ember",
    "▲",
    "....... ..#.... ..##.#. .#####. .##.##. ..#.#..",
    """........... .....#..... .....##.... ....###.... ..#.####.#. ..########.
       .#########. .####.####. .###...###. ..##...##.. ...##.##... ...........""",
)
WATER = Emblem(
    "sea",
    "●",
    "....... ...#... ..#.#.. .#...#. .#...#. ..###..",
    """........... .....#..... .....#..... ....###.... ...#####... ..#######..
       ..#######.. .##.######. .##.######. ..##.####.. ...#####... ...........""",
)
WIND = Emblem(
    "leaf",
    "≈",
    "....... .####.. ....... ..####. ....... .###...",
    """........... .....##.... .......#... .######.... .........#. ..#######..
       ........... .#######... ........#.. .....#..#.. ......##... ...........""",
)
DEFENSE = Emblem(
    "ice",
    "■",
    "....... .#####. .#####. .#####. ..###.. ...#...",
    """........... .#########. .#...#...#. .#...#...#. .#########. .#...#...#.
       .#...#...#. ..#..#..#.. ...#.#.#... ....###.... .....#..... ...........""",
)
CHAOS = Emblem(
    "violet",
    "*",
    "....... .#.#.#. ..###.. ###.### ..###.. .#.#.#.",
    """........... .....#..... .#...#...#. ..#.###.#.. ...#####... .####.####.
       ...#####... ..#.###.#.. .#...#...#. .....#..... ........... ...........""",
)
PADLOCK = Emblem(
    "text",
    "■",
    "..###.. .#...#. .#...#. ####### ###.### #######",
    """........... ....###.... ...#...#... ...#...#... ...#...#... ..#######..
       ..#######.. ..###.###.. ..###.###.. ..#######.. ..#######.. ...........""",
)
_EMBLEMS = {"fire": FIRE, "water": WATER, "wind": WIND, "chaos": CHAOS}


def emblem_of(card: str) -> Emblem:
    return _EMBLEMS.get(card.split()[0], DEFENSE)


def token(card: str) -> list[Span]:
    """The card in a few cells, to fly about."""
    emblem = emblem_of(card)
    return [(f" {emblem.symbol} {card.split()[0].upper()} ", f"bold base on {emblem.hue}")]


def paint_card(
    area: Area,
    card: str,
    title: Line = "",
    footer: Line = "",
    *,
    lock_word: str = "lock",
    lit: bool = True,
    focused: bool = False,
) -> None:
    """A card that is not `lit` loses its solid colour, but can still be read."""
    emblem, (word, _, kind) = emblem_of(card), card.partition(" ")
    face = card_frame(area, emblem.hue, title, footer, focused=focused, playable=lit)
    ink = "base" if lit else emblem.hue
    # With the blanks in the same ink, a row of the face is one run of text for the terminal.
    face.fill(f"base on {emblem.hue}" if lit else ink)
    words_at = face.height - (3 if face.height > 7 else 2)
    emblem.paint(face.part(0, 0, None, words_at), ink)
    paper = emblem.hue if lit else "raised" if focused else "base"
    words = (word.upper(), f"bold {ink}"), (kind or lock_word, "base" if lit else "dim")
    for y, (text, style) in enumerate(words, start=words_at + 1):
        # On the narrowest card a long word runs over both edges.
        area.centred(y, text, f"{style} on {paper}")


def paint_gap(area: Area, text: str = "") -> None:
    """Where a card could be."""
    inside = box(area, "faint", edges=DASHED)
    inside.centred(inside.height // 2, text, "dim")
