"""How long a hosted table gives each decision, in seconds and in words."""

from cardgames_tui.engine.text import counted

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
LIMITS = range(30, 7 * DAY + 1)
USUAL_LIMITS = (0, 30, MINUTE, 2 * MINUTE, 5 * MINUTE, HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY)
"""0 is a live table with no limit."""
GRACE = 2 * MINUTE
NO_SHOW = 5 * MINUTE
"""How long a live table of a tournament waits for somebody."""


def is_slow(limit: int) -> bool:
    """Its players come and go, and its clock runs without them."""
    return limit >= HOUR


def grace(limit: int) -> int:
    """How long somebody whom a table needs may be away before a bot can stand in."""
    return GRACE if is_slow(limit) else max(GRACE, limit)


def organiser_grace(limit: int) -> int:
    """How long a sign-up's organiser may be off the server before the next takes over."""
    return 12 * HOUR if is_slow(limit) else GRACE


def organiser_idle(limit: int) -> int:
    """The same for one who is connected, but does nothing."""
    return max(10 * MINUTE, organiser_grace(limit))


def draft_seconds(limit: int) -> tuple[int, int]:
    """For a pack's picks, and for building a deck."""
    return (limit, limit) if is_slow(limit) else (2 * limit, 5 * limit)


def duration(seconds: int) -> str:
    """In the largest unit that measures it exactly."""
    units = ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (1, "second"))
    return next(counted(seconds // size, unit) for size, unit in units if seconds % size == 0)


def clock(seconds: int) -> str:
    """Time that is running out: "0:29", "5 h 12 min" or "2 d 23 h"."""
    if seconds >= DAY:
        return f"{seconds // DAY} d {seconds % DAY // HOUR} h"
    if seconds >= HOUR:
        return f"{seconds // HOUR} h {seconds % HOUR // MINUTE} min"
    return f"{seconds // MINUTE}:{seconds % MINUTE:02}"


def pace(limit: int) -> str:
    return f"{'Slow' if is_slow(limit) else 'Live'}, {duration(limit) if limit else 'no limit'}"
