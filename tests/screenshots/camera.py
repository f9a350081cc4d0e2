"""Turns what a terminal shows into a PNG in screenshots/."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

from cardgames_tui.ui.drawing.palette import PALETTE
from tests.support.terminal import ROOT

CELL_WIDTH, CELL_HEIGHT, MARGIN = 12, 24, 12

# Terminals draw these themselves, edge to edge: the top and bottom of each, in eighths.
BLOCKS = {"▀": (0, 4)} | {block: (7 - at, 8) for at, block in enumerate("▁▂▃▄▅▆▇█")}


@cache
def _font(bold):
    try:
        return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 20)
    except OSError:
        raise SystemExit("Screenshots need the DejaVu Sans Mono font.") from None


def _colour(value, otherwise):
    return PALETTE[otherwise] if value == "default" else f"#{value}"


def photograph(terminal, name):
    assert terminal.text.strip(), "the screen is blank"
    screen = terminal.screen
    size = (screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, PALETTE["base"])
    pen = ImageDraw.Draw(image)
    cells = [
        (MARGIN + column * CELL_WIDTH, MARGIN + line * CELL_HEIGHT, screen.buffer[line][column])
        for line in range(screen.lines)
        for column in range(screen.columns)
    ]

    def band(x, y, eighths, colour):
        top, bottom = (y + CELL_HEIGHT * eighth // 8 for eighth in eighths)
        pen.rectangle((x, top, x + CELL_WIDTH - 1, bottom - 1), colour)

    for x, y, cell in cells:
        band(x, y, (0, 8), _colour(cell.bg, "base"))
    for x, y, cell in cells:
        if cell.data in BLOCKS:
            band(x, y, BLOCKS[cell.data], _colour(cell.fg, "text"))
        else:
            pen.text((x, y), cell.data, _colour(cell.fg, "text"), _font(cell.bold))
    path = ROOT / "screenshots" / f"{name}.png"
    path.parent.mkdir(exist_ok=True)
    image.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        path, optimize=True
    )
    print(path.relative_to(ROOT))
