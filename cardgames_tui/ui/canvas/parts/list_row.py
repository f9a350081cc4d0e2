"""One row of a list of choices on a board."""

from cardgames_tui.ui.canvas.area import Area


def list_row(area: Area, label: str, *, focused: bool, style: str = "") -> None:
    if focused:
        area.fill("on raised")
    area.text(
        0, 0, f" ▸ {label}" if focused else f"   {label}", "bold accent" if focused else style
    )
