"""How an entrant's name is shown."""

from cardgames_tui.competition.progress import Progress
from cardgames_tui.ui.canvas.lines import cells, shortened, width_of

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


def initials(progress: Progress, width: int) -> list[str]:
    """Names that begin alike are told apart by how they end, as in "Bot B" and "Player 12"."""
    starts = ["".join(cells(name)[:width]).strip() for name in progress.names]
    return [
        name.split()[-1][-width:]
        if " " in name and starts.count(start) > 1 and name.isascii()
        else start
        for name, start in zip(progress.names, starts, strict=True)
    ]


def widest(progress: Progress) -> int:
    return max(map(width_of, progress.names))
