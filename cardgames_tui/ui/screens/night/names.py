"""How an entrant's name is shown."""

from cardgames_tui.competition.progress import Progress
from cardgames_tui.ui.canvas.lines import shortened, width_of

HUES = ("teal", "rose", "sand", "sea", "leaf", "violet", "ember", "ice")


def hue(entrant: int) -> str:
    return HUES[entrant % len(HUES)]


def fitted(progress: Progress, entrant: int, width: int) -> str:
    """A name that is too wide loses its middle words, and then its end."""
    name = progress.names[entrant]
    first, *rest = name.split()
    for shorter in (name, " ".join([first, *rest[-1:]]), first):
        others = (one for one in progress.names if one != name)
        if width_of(shorter) <= width and (
            shorter != first or not any(one.split()[0] == first for one in others)
        ):
            return shorter
    return name if width_of(name) <= width else shortened(name, width)


def widest(progress: Progress) -> int:
    return max(map(width_of, progress.names))
