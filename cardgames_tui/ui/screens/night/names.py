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
    names = [name.split() for name in progress.names]
    starts = ["".join(cells(name[0])[:width]) for name in names]

    def head(name: list[str], start: str) -> str:
        end = name[-1][-width:]
        is_own = len(name) > 1 and sum(name[-1] in other for other in names) == 1
        if starts.count(start) == 1 or not is_own or not (start + end).isascii():
            return start
        room = width - len(end) - 1
        return f"{start[:room]} {end}" if room > 1 else end

    return list(map(head, names, starts))


def widest(progress: Progress) -> int:
    return max(map(width_of, progress.names))
