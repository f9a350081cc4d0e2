"""Paints the chat."""

from cardgames_tui.link.chat_log import EVERYBODY, ChatLog
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import wrapped
from cardgames_tui.ui.look.palette import SEAT_HUES


def paint_chat(chat: ChatLog, area: Area) -> None:
    lines, y = chat.lines, area.height
    if not lines:
        silence = "Chat is muted." if EVERYBODY in chat.muted else "Nobody has said anything."
        area.text(0, y - 1, silence, "dim")
    for line in reversed(lines[-area.height :]):
        rows = wrapped(f"{line.name}: {line.text}", area.width)
        y -= len(rows)
        for at, row in enumerate(rows, start=y):
            area.text(0, at, row)
        area.text(0, y, f"{line.name}:", f"bold {hue_of(line.name)}")


def hue_of(name: str) -> str:
    return SEAT_HUES[sum(map(ord, name)) % len(SEAT_HUES)]
