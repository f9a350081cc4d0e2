"""A handicap or a head start."""

from cardgames_tui.engine.value import Value


class Start(Value):
    """How one seat begins, where that is not as the rules say. Only Kari-Ta has any so far."""

    life: int | None = None
    full_life: int | None = None
    """What healing stops at. Left out, the life that it begins with."""
    draws: int = 0
    """More cards in the opening hand, or fewer."""
    hand: tuple[str, ...] = ()
    """Cards of its deck that it holds on top of those."""
    field: tuple[str, ...] = ()
    """Cards of its deck that are in play already."""
