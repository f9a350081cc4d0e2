"""The hand, fanned out, and beside it the ways to end a preparation."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgames_tui.engine.moves import Choice, Move
from cardgames_tui.games.raka.rules.cards import Card, face
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.moves import EndTurn, ToBattle
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.cards import card, fan
from cardgames_tui.ui.games.raka.art import Face, paint_back, paint_face
from cardgames_tui.ui.games.raka.cursor import CardCursor
from cardgames_tui.ui.games.raka.words import note

EXITS_WIDTH = 12
EXITS: tuple[tuple[str, str, Move], ...] = (
    ("b", "Battle", ToBattle()),
    ("e", "End turn", EndTurn()),
)


def paint_hand(
    area: Area,
    catalogue: Catalogue,
    hand: Sequence[Card],
    width: int,
    cursor: CardCursor | None,
    on_click: Callable[[Card], object],
) -> dict[Card, Area]:
    """Returns where each card is."""
    if not hand:
        area.centred(area.height // 2, "Your hand is empty.", "dim")
    focus = hand.index(cursor.stop) if cursor and cursor.stop in hand else None
    places = dict(zip(hand, fan(area, len(hand), width, focus), strict=True))
    for at, (held, place) in enumerate(places.items()):
        key = str(at + 1) if cursor and at < 9 else ""
        words = note(catalogue[held])
        playable = cursor is None or cursor.is_playable(held)
        look = Face(
            face(held),
            catalogue[held].name,
            words,
            key,
            "focus" if at == focus else "",
            False,
            playable,
        )
        paint_face(place, look)
        if cursor:
            place.on_click(partial(on_click, held))
    return places


def paint_hidden_hand(area: Area, count: int, width: int) -> None:
    for place in fan(area, count, width, None):
        paint_back(place)


def paint_exits(area: Area, cursor: CardCursor, answer: Callable[[Move], object]) -> None:
    choices: dict[Move, Choice] = {choice.move: choice for choice in cursor.stops[None]}
    inside = card(area, "dim", focused=cursor.stop is None)
    for y, (key, label, move) in enumerate(EXITS, start=(inside.height - len(EXITS)) // 2):
        row, focused = inside.row(y), move == cursor.choice.move
        style = "bold accent" if focused else "dim" if choices[move].refusal else "text"
        row.text(0, 0, [("▸" if focused else key, "bold accent"), (f" {label}", style)])
        row.on_click(partial(answer, move))
