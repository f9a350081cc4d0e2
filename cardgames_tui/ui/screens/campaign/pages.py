"""A scene with its choices, the moment before a fight, and the end of a run."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgames_tui.link.campaign import Choice, Page, RunView
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, width_of, wrapped
from cardgames_tui.ui.canvas.parts.list_row import list_row
from cardgames_tui.ui.canvas.parts.scrolling import first_shown
from cardgames_tui.ui.screens.campaign.parts import (
    PICTURE,
    PICTURE_ROWS,
    paint_card,
    paint_foe,
    paint_picture,
    paragraphs,
)
from cardgames_tui.ui.words.campaign_words import stakes

MOST_SIDE_BY_SIDE = 4
CARD_WIDTH, CARD_HEIGHT = 30, 17
Click = Callable[[int], None]
Lines = Callable[[RunView, int], list[Line]]


def is_side_by_side(page: Page) -> bool:
    return 0 < sum(bool(choice.card) for choice in page.choices) <= MOST_SIDE_BY_SIDE


def paint_scene(area: Area, page: Page, cursor: int, click: Click) -> None:
    cards = [at for at, choice in enumerate(page.choices) if choice.card]
    if cards and not is_side_by_side(page):
        area = area.middle(78, CARD_HEIGHT + 2)
        area.text(0, 0, page.title, "bold accent")
        paint_card_list(area.part(0, 2), page.choices, cursor, click)
        return
    others = [at for at in range(len(page.choices)) if at not in cards]
    area = area.middle(96 if cards else 78)
    rows = _option_lines(page.choices, others, area.width)
    if cards:
        text_rows = len(wrapped(page.text, area.width))
        gap = int(area.height >= CARD_HEIGHT + len(rows) + text_rows + 3)
        area = area.middle(area.width, CARD_HEIGHT + len(rows) + text_rows + 1 + 2 * gap)
        y = paragraphs(area, [(page.title, "bold accent"), (page.text, "")], centred=True) + gap
        shelf = area.part(0, y, None, area.height - y - len(rows) - gap)
        _paint_shelf(shelf, page.choices, cards, cursor, click)
    else:
        scale = 2 if area.height >= 2 * PICTURE_ROWS + len(rows) + 2 else 1
        area = area.middle(area.width, scale * PICTURE_ROWS + len(rows) + 2)
        top = area.part(0, 0, None, scale * PICTURE_ROWS)
        if page.art:
            paint_picture(top.part(0, 0, scale * PICTURE), page.art.picture, page.art.small_picture)
        words = top.part(scale * PICTURE + 3, 0)
        texts = [(page.title, "bold accent"), (page.text, "")]
        paragraphs(words.middle(words.width, PICTURE_ROWS), texts, gap=1)
    for y, (at, label, about) in enumerate(rows, area.height - len(rows)):
        row, choice = area.row(y), page.choices[at]
        if label:
            list_row(row, label, focused=at == cursor, style="dim" if choice.refusal else "bold")
        elif at == cursor:
            row.fill("on raised")
        row.text(_label_width(page.choices, others), 0, about, "dim" if choice.refusal else "sand")
        row.on_click(partial(click, at))


def _label_width(choices: Sequence[Choice], shown: list[int]) -> int:
    return 9 + max((width_of(choices[at].label) for at in shown), default=0)


def _option_lines(
    choices: Sequence[Choice], shown: list[int], width: int
) -> list[tuple[int, str, str]]:
    """Each line's choice, label and piece of what that does."""
    return [
        (at, f"{at + 1}  {choices[at].label}" * (not number), line)
        for at in shown
        for number, line in enumerate(
            wrapped(choices[at].about, width - _label_width(choices, shown))
        )
    ]


def _paint_shelf(
    area: Area, choices: Sequence[Choice], shown: list[int], cursor: int, click: Click
) -> None:
    width = min(CARD_WIDTH, area.width // len(shown))
    area = area.middle(width * len(shown))
    for column, at in enumerate(shown):
        place, choice = area.part(column * width, 0, width), choices[at]
        assert choice.card is not None
        paint_card(place, choice, choice.card, str(at + 1), focused=at == cursor)
        place.on_click(partial(click, at))


def paint_card_list(area: Area, choices: Sequence[Choice], cursor: int, click: Click) -> None:
    """With the card under the cursor beside it."""
    names = area.part(0, 0, area.width - CARD_WIDTH - 2)
    first = first_shown(len(choices), names.height, cursor)
    for at, choice in enumerate(choices[first : first + names.height], first):
        row = names.row(at - first)
        list_row(row, f"{at + 1 if at < 9 else ' '}  {choice.label}", focused=at == cursor)
        row.inset(1).right(0, choice.card.kind if choice.card else "", "dim")
        row.on_click(partial(click, at))
    if card := choices[cursor].card:
        place = area.part(area.width - CARD_WIDTH, 0, None, CARD_HEIGHT)
        paint_card(place, choices[cursor], card, "", focused=True)


def paint_fight(area: Area, run: RunView) -> None:
    foes = run.here.foes
    rows = 2 * PICTURE_ROWS + 2 if len(foes) == 1 else PICTURE_ROWS + 2
    area = area.middle(96, rows * len(foes) + 4)
    area.centred(0, run.page.title, "bold accent")
    area.centred(1, run.page.text, "dim")
    for at, foe in enumerate(foes):
        paint_foe(area.part(0, 3 + at * rows, None, rows - (len(foes) > 1)), foe)
    area.centred(area.height - 1, stakes(run))


def story_lines(run: RunView, width: int) -> list[Line]:
    lines: list[Line] = []
    for heading, text in run.story:
        lines += [[(heading, "bold teal")]] * bool(heading)
        lines += [*wrapped(text, width), ""]
    return lines[:-1]


def pack_lines(run: RunView, width: int) -> list[Line]:
    lines: list[Line] = [[("Your rank", "bold teal")], *wrapped(run.terms, width)]
    for boon in run.boons:
        lines += ["", [(boon.label, "bold teal")], *wrapped(boon.about, width)]
    lines += ["", [(f"Your {run.deck_size} cards", "bold teal")]]
    for held in run.deck:
        assert held.card is not None
        lines.append([(held.label, "bold"), (f"  {held.card.kind}  ", "dim"), (held.about, "sand")])
        lines += [f"  {line}" for line in wrapped(held.card.text, width - 2) if line]
    return lines
