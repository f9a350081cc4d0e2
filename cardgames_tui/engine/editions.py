"""How what was stored under an earlier edition of a game's rules is brought up to date."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from cardgames_tui.engine.errors import NewerFormat
from cardgames_tui.engine.value import Value

Json = dict[str, Any]


def _unchanged(data: Json) -> Json:
    return data


class Revision(Value):
    """The step from one edition to the next. Its functions return JSON and leave theirs alone."""

    news: str = ""
    """How the rest of a saved game differs, for its log. Empty if it plays on as it began."""
    rules: Callable[[Json, int], Json] = lambda rules, players: rules
    """For the house rules, whose defaults may depend on the number of players."""
    deck: Callable[[Json], Json] = _unchanged
    state: Callable[[Json], Json] = _unchanged
    view: Callable[[Json], Json] = _unchanged
    """For the frames of a replay."""


class Revisions(Value):
    """A game's revisions in order. Edition 1 is from before the first."""

    steps: Sequence[Revision] = ()

    @property
    def edition(self) -> int:
        return len(self.steps) + 1

    def since(self, edition: int) -> "Revisions":
        if edition > self.edition:
            raise NewerFormat
        if edition < 1:
            raise ValueError(f"there is no edition {edition}")
        return Revisions(self.steps[edition - 1 :])

    def news(self) -> str:
        return " ".join(step.news for step in self.steps if step.news)

    def update_rules(self, rules: Json, players: int) -> Json:
        for step in self.steps:
            rules = step.rules(rules, players)
        return rules

    def update(self, part: Literal["deck", "state", "view"], data: Json) -> Json:
        for step in self.steps:
            data = getattr(step, part)(data)
        return data
