"""Figures for which more is better."""

from dataclasses import dataclass


@dataclass
class Floor:
    name: str
    value: float
    peer: float
    least_ratio: float | None = None

    def __str__(self):
        ratio = self.value / self.peer
        line = f"{self.name:<50}{self.value:>8.0f}   {self.peer:>8.0f}   {ratio:>7.2f}×"
        return judged(line, ratio, self.least_ratio, "×")


def judged(line, value, least, unit):
    if least is None:
        return line
    return f"{line:<80}  ≥ {least}{unit} {'met' if value >= least else 'MISSED'}"
