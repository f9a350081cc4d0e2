"""Numbers each seat's prompts."""

from collections import Counter

from cardgames_tui.engine.moves import Prompt
from cardgames_tui.engine.seats import Seat
from cardgames_tui.table.referee import Referee


class PromptBook:
    """A number changes only with that seat's own decision, so it tells nothing of the others'."""

    def __init__(self) -> None:
        self.numbers: Counter[Seat] = Counter()
        self.pending: dict[Seat, Prompt] = {}

    def is_current(self, seat: Seat, number: int) -> bool:
        return seat in self.pending and self.numbers[seat] == number

    def answered(self, seat: Seat) -> None:
        """The seat's next prompt is a new one, even if it reads the same."""
        self.pending.pop(seat, None)

    def refresh(self, referee: Referee) -> None:
        asked = referee.to_act if referee.now is None else ()
        prompts = {seat: referee.controller.prompt(referee.view(seat)) for seat in asked}
        self.numbers.update(seat for seat in prompts if prompts[seat] != self.pending.get(seat))
        self.pending = prompts
