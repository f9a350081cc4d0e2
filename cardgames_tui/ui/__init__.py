"""The Textual app: menu, set-up, shared widgets, and one screen per game."""

import os

# Textual reads its switches on import, so they are set before any screen imports it.
# A key that follows a frame waits for up to two of these. No frame is drawn unless it is needed.
os.environ.setdefault("TEXTUAL_FPS", "1000")
# With this on, a click divides by the window's size in pixels, which a terminal may give as 0.
os.environ.setdefault("TEXTUAL_SMOOTH_SCROLL", "0")
# A Look chooses the colours, and Textual must pass them on as they are.
os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"
