"""Where a player is in a prompt: at a stop, such as a card, and on one of the ways to use it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from cardgames_tui.engine.moves import Choice, Move, Prompt
from cardgames_tui.ui.canvas.canvas import Action

Stop = TypeVar("Stop", bound=Hashable)


class Cursor(Generic[Stop]):
    def __init__(self, prompt: Prompt, stops: Mapping[Stop, Sequence[Choice]]) -> None:
        """The stops are in the order of the arrow keys. It starts on the prompt's default."""
        self.stops = stops
        self._default = prompt.choices[prompt.default]
        self._clicked: tuple[object, Stop, int] | None = None
        self.point_at(self._default.move)

    @property
    def ways(self) -> Sequence[Choice]:
        return self.stops[self.stop]

    @property
    def choice(self) -> Choice:
        return self.ways[self.way]

    def is_playable(self, stop: Stop) -> bool:
        return any(not choice.refusal for choice in self.stops.get(stop, ()))

    def point_at(self, move: Move) -> None:
        self.stop, self.way = next(
            (stop, at)
            for stop, ways in self.stops.items()
            for at, choice in enumerate(ways)
            if choice.move == move
        )

    def go_to(self, stop: Stop) -> None:
        if stop in self.stops and stop != self.stop:
            self.stop, ways = stop, self.stops[stop]
            legal = (at for at, choice in enumerate(ways) if not choice.refusal)
            self.way = ways.index(self._default) if self._default in ways else next(legal, 0)

    def pick(self, index: int) -> None:
        self.go_to(list(self.stops)[index % len(self.stops)])

    def step(self, by: int) -> None:
        self.pick(list(self.stops).index(self.stop) + by)

    def turn(self, by: int) -> None:
        self.way = (self.way + by) % len(self.ways)

    def click(self, answer: Callable[[Move], object], stop: Stop) -> None:
        self.click_on(answer, stop, partial(self.go_to, stop))

    def click_on(self, answer: Callable[[Move], object], thing: object, pick: Action) -> None:
        """A first click only picks, even where the cursor already is. A second plays."""
        if self._clicked == (thing, self.stop, self.way):
            answer(self.choice.move)
            return
        pick()
        self._clicked = (thing, self.stop, self.way)

    def scroll(self, by: int) -> None:
        """Unlike the arrow keys, it stops at the ends."""
        self.pick(min(max(list(self.stops).index(self.stop) + by, 0), len(self.stops) - 1))


def cursor_along(prompt: Prompt, moves: Sequence[Move] | None = None) -> Cursor[int]:
    """Over a row with one move to a place. Unless given, they are the prompt's own, in order."""
    choices = prompt.choices if moves is None else map(prompt.find, moves)
    return Cursor(prompt, {at: [choice] for at, choice in enumerate(choices) if choice})
