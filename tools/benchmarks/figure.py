"""One result, and results as a Markdown table."""

from dataclasses import dataclass
from itertools import compress

COLUMNS = {"Figure": "---", "Ours": "--:", "Peer": "--:", "Ratio": "--:", "Target": "---"}


@dataclass
class Figure:
    name: str
    value: float
    unit: str
    peer: float | None = None
    limit: float | None = None
    ratio_limit: float | None = None
    least_ratio: float | None = None

    @property
    def is_missed(self):
        if self.least_ratio:
            return self.value < self.least_ratio * self.peer
        if self.ratio_limit:
            return self.value > self.ratio_limit * self.peer
        return self.limit is not None and self.value > self.limit

    @property
    def target(self):
        if self.least_ratio:
            return f"≥ {self.least_ratio}×"
        if self.ratio_limit:
            return f"≤ {self.ratio_limit}×"
        return "" if self.limit is None else f"≤ {self._amount(self.limit)}"

    @property
    def cells(self):
        peer = "" if self.peer is None else self._amount(self.peer)
        ratio = f"{self.value / self.peer:.2f}×" if self.peer else ""
        target = f"**{self.target}, missed**" if self.is_missed else self.target
        return self.name, self._amount(self.value), peer, ratio, target

    def __str__(self):
        return _line(self.cells)

    def _amount(self, value):
        places = 0 if isinstance(value, int) or abs(value) >= 100 else 1 if abs(value) >= 1 else 2
        return f"{value:,.{places}f} {self.unit}".replace(" %", "%").rstrip()


def table(rows):
    """Of rows of cells, without the columns that are empty."""
    used = [any(column) for column in zip(*rows, strict=True)]
    return [_line(compress(row, used)) for row in (COLUMNS, COLUMNS.values(), *rows)]


def _line(cells):
    return f"| {' | '.join(cells)} |"
