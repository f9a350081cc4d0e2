"""Lists that may be longer than their room."""


def first_shown(count: int, room: int, focus: int) -> int:
    """Where the list starts, to keep the focus near the middle."""
    return max(0, min(focus - room // 2, count - room))
