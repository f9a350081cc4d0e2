from typing import Any

from cardgames_tui.games.tricks.game import TricksView

from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.text import counted, listed
from cardgames_tui.ui.in_words import InWords


def _table(setup: Setup[Any, Any], view: TricksView) -> list[str]:
    scores = zip(setup.names, view.tricks, strict=True)
    lines = [f"{name} has {counted(tricks, 'trick')}." for name, tricks in scores]
    return lines + [f"The lead is {card}." for card in view.table[:1]]


WORDS = InWords(_table, lambda setup, view: listed(view.hand), lambda view, phase: "A trick")
