"""The hand, fanned out, and beside it the ways to end a preparation."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgames_tui.engine.moves import Choice, Move
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.moves import EndTurn, ToBattle
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.cards import card, fan
from cardgames_tui.ui.games.raka.art import Face, paint_back
from cardgames_tui.ui.games.raka.cursor import CardCursor
from cardgames_tui.ui.games.raka.slots import all_fit, share, wishes
from cardgames_tui.ui.games.raka.words import face_of

CARD_WIDTH, EXIT_WIDTH = 14, 12
EXITS: tuple[tuple[str, str, Move], ...] = (
    ("b", "Battle", ToBattle()),
    ("e", "End turn", EndTurn()),
)


def is_crowded(area: Area, catalogue: Catalogue, hand: Sequence[Card]) -> bool:
    """Whether the cards need the room of the exits too."""
    wished = wishes(_faces(catalogue, hand, None), area.height, texts=True)
    return not all_fit(wished, area.width - EXIT_WIDTH - 1)


def lay_hand(
    area: Area, catalogue: Catalogue, hand: Sequence[Card], cursor: CardCursor | None = None
) -> dict[Card, tuple[Area, Face]]:
    faces = _faces(catalogue, hand, cursor)
    focus = hand.index(cursor.stop) if cursor and cursor.stop in hand else 0
    places = share(area, wishes(faces, area.height, texts=True), CARD_WIDTH, focus)
    return dict(zip(hand, zip(places, faces, strict=True), strict=True))


def _faces(catalogue: Catalogue, hand: Sequence[Card], cursor: CardCursor | None) -> list[Face]:
    faces = [face_of(catalogue, held) for held in hand]
    if cursor is None:
        return faces
    return [
        look._replace(
            key=str(at + 1) if at < 9 else "",
            mark="focus" if held == cursor.stop else "",
            playable=cursor.is_playable(held),
        )
        for at, (held, look) in enumerate(zip(hand, faces, strict=True))
    ]


def paint_hidden_hand(area: Area, count: int) -> None:
    for place in fan(area, count, CARD_WIDTH, None):
        paint_back(place)


def paint_exits(area: Area, cursor: CardCursor, answer: Callable[[Move], object]) -> None:
    """On a card of their own, or side by side in one row."""
    choices: dict[Move, Choice] = {choice.move: choice for choice in cursor.stops[None]}
    if area.height == 1:
        rows = [area.part(at * EXIT_WIDTH + 2, 0, EXIT_WIDTH) for at in range(len(EXITS))]
    else:
        inside = card(area, "dim", focused=cursor.stop is None).middle(EXIT_WIDTH, len(EXITS))
        rows = [inside.row(y) for y in range(len(EXITS))]
    for row, (key, label, move) in zip(rows, EXITS, strict=True):
        focused = move == cursor.choice.move
        style = "bold accent" if focused else "dim" if choices[move].refusal else "text"
        row.text(0, 0, [("▸" if focused else key, "bold accent"), (f" {label}", style)])
        row.on_click(partial(answer, move))
