"""A bar for life, and the number that rolls beside it."""

from math import ceil

from cardgames_tui.ui.canvas.lines import Span


def meter(value: int, full: int, width: int, hue: str, lost: int = 0) -> list[Span]:
    """`lost` marks what is draining away. The bar is empty only at zero, and full only if full."""

    def cells(amount: int) -> int:
        most = width if amount >= full or width < 2 else width - 1
        return max(0, min(most, ceil(width * amount / max(1, full))))

    filled, draining = cells(value), cells(value + max(0, lost))
    return [
        ("█" * filled, hue),
        ("▒" * (draining - filled), "bad"),
        ("░" * (width - draining), "faint"),
    ]


def rolling(before: int, after: int, progress: float) -> int:
    return round(before + (after - before) * progress)
