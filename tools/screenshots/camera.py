"""Turns what a terminal shows into a picture in screenshots/."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

from cardgames_tui.ui.look.palette import PALETTE
from tests.support.terminal import ROOT

# Terminals draw these themselves, edge to edge: the top and bottom of each, in eighths.
BLOCKS = {"▀": (0, 4)} | {block: (7 - at, 8) for at, block in enumerate("▁▂▃▄▅▆▇█")}
SHADES = {"░": 0.25, "▒": 0.5}


@cache
def _font(size, bold):
    try:
        return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", size)
    except OSError:
        raise SystemExit("Screenshots need the DejaVu Sans Mono font.") from None


def _colour(value, otherwise):
    return PALETTE[otherwise] if value == "default" else f"#{value}"


@cache
def _tile(char, ink, paper, bold, width):
    tile, ink = Image.new("RGB", (width, 2 * width), _colour(paper, "base")), _colour(ink, "text")
    if char in SHADES:
        return Image.blend(tile, Image.new("RGB", tile.size, ink), SHADES[char])
    if char in BLOCKS:
        top, bottom = (2 * width * eighth // 8 for eighth in BLOCKS[char])
        tile.paste(ink, (0, top, width, bottom))
    else:
        ImageDraw.Draw(tile).text((0, 0), char, ink, _font(width / 0.6, bold))
    return tile


def developed(screen, width):
    """A picture of a pyte screen, with cells so many pixels wide."""
    image = Image.new("RGB", (screen.columns * width, screen.lines * 2 * width))
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            image.paste(
                _tile(cell.data, cell.fg, cell.bg, cell.bold, width), (x * width, y * 2 * width)
            )
    return image


def path_for(name):
    path = ROOT / "screenshots" / name
    path.parent.mkdir(exist_ok=True)
    print(path.relative_to(ROOT))
    return path


def photograph(terminal, name):
    assert terminal.text.strip(), "the screen is blank"
    save(developed(terminal.screen, 12), name)


def save(image, name):
    image = image.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    image.save(path_for(f"{name}.png"), optimize=True)
