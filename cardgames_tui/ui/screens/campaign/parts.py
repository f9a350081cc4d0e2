"""What the pages of a run are drawn from."""

from collections.abc import Sequence

from cardgames_tui.link.campaign import Choice, Face, Foe
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, wrapped
from cardgames_tui.ui.canvas.parts.box import HEAVY, LIGHT, box
from cardgames_tui.ui.canvas.parts.card_pictures import Rows, at_scale, paint_rows

PICTURE, PICTURE_ROWS = 16, 6


def rows_needed(texts: Sequence[Span], width: int) -> int:
    return sum(len(wrapped(text, width)) for text, _ in texts if text)


def paragraphs(area: Area, texts: Sequence[Span], *, centred: bool = False, gap: int = 0) -> int:
    y = 0
    for text, style in texts:
        y = area.paragraph(y, text, style, centred=centred) + gap if text else y
    return y


def paint_picture(area: Area, large: Rows, small: Rows = (), *, faded: bool = False) -> None:
    """At half, whole or twice its size, as fits."""
    rows = at_scale(small, large, 1 + (area.width >= PICTURE and area.height >= PICTURE_ROWS))
    if area.width >= 2 * PICTURE and area.height >= 2 * PICTURE_ROWS:
        rows = at_scale(rows, (), 2)
    paint_rows(area, rows, faded=faded)


def paint_foe(area: Area, foe: Foe) -> None:
    """The twist always shows. The rest gives way to it."""
    wide = PICTURE * (2 if area.height >= 2 * PICTURE_ROWS else 1)
    paint_picture(area.part(0, 0, wide), foe.portrait, foe.small_portrait)
    words = area.part(wide + 2, 0)
    texts = [(foe.intro, "dim"), (foe.habit, ""), (foe.twist, "teal")]
    while len(texts) > 1 and rows_needed(texts, words.width) >= words.height:
        del texts[0]
    rows = 1 + rows_needed(texts, words.width)
    gap = int(rows + len(texts) <= words.height)
    words = words.middle(words.width, rows + gap * len(texts))
    words.text(0, 0, [(foe.name, "bold ember"), (f", {foe.title}", "text")])
    words.right(0, f"{foe.kariqo} kariqo", "bold")
    paragraphs(words.part(0, 1 + gap), texts, gap=gap)


def paint_card(area: Area, choice: Choice, card: Face, key: str, *, focused: bool) -> None:
    """The picture gives way to the words."""
    style = "accent" if focused else "faint"
    title = [(f" {key} ", "bold accent" if focused else "dim")] * bool(key)
    face = box(area, style, title, HEAVY if focused else LIGHT)
    face.fill("on panel")
    face = face.inset(face.width > 20)
    texts = [(card.name, "bold"), (card.kind, "teal"), (card.text, "")]
    price = [(choice.about, "dim" if choice.refusal else "sand")]
    price_rows = rows_needed(price, face.width)
    spare = face.height - rows_needed(texts, face.width) - price_rows
    rows = next(rows for rows in (PICTURE_ROWS, PICTURE_ROWS // 2, 0) if rows <= max(0, spare))
    if rows:
        picture = face.part(0, 0, None, rows)
        paint_picture(picture, card.picture, card.small_picture, faded=bool(choice.refusal))
    paragraphs(face.part(0, rows + (face.height >= 15 and spare > rows)), texts, centred=True)
    paragraphs(face.part(0, face.height - price_rows), price, centred=True)
