"""Shares a row's width between its slots. Empty ones shrink first, and cards overlap last."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import width_of

NARROWEST = 4


@dataclass(frozen=True, slots=True)
class Slot:
    paint: Callable[[Area], None]
    words: str = ""
    """What it shows, a word to a row."""
    filled: bool = True

    def pitches(self, full: int) -> tuple[int, ...]:
        """The columns that it asks for, as more and more are to be had."""
        whole = min(full, max([NARROWEST, *(width_of(word) + 2 for word in self.words.split())]))
        if self.filled:
            return NARROWEST, whole - 1, whole, whole, full + 1, full + 1
        return 0, 0, 0, whole, whole, full + 1


def paint_slots(area: Area, slots: Sequence[Slot], full: int) -> None:
    """`full` is the width of a card that has all the room it wants."""
    x, wishes = 0, tuple(slot.pitches(full) for slot in slots)
    for slot, wish, pitch in zip(slots, wishes, _pitches(wishes, area.width - 1), strict=True):
        # A card that is short of room tucks its right edge under the next.
        tucked = slot.filled and pitch < wish[2]
        slot.paint(area.part(x, 0, min(pitch + tucked, full) if pitch >= NARROWEST else 0))
        x += pitch


@lru_cache(maxsize=16)
def _pitches(wishes: tuple[tuple[int, ...], ...], room: int) -> tuple[int, ...]:
    pitches = [0] * len(wishes)
    for wanted in zip(*wishes, strict=True):
        while room and (short := [at for at, want in enumerate(wanted) if pitches[at] < want]):
            pitches[min(short, key=pitches.__getitem__)] += 1
            room -= 1
    return tuple(pitches)
