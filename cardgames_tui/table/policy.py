"""What differs from one table to another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardgames_tui.engine.value import replace
from cardgames_tui.link.assist import Assist
from cardgames_tui.link.messages import Request, Update
from cardgames_tui.table.live_match import LiveMatch, Slot, Unsaved
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import chosen_seed

if TYPE_CHECKING:
    from cardgames_tui.table.table import Client, Table


@dataclass
class Policy:
    """Play at home and hosting only set these fields. A lesson also overrides the methods."""

    new_slot: Callable[[], Slot] = Unsaved
    on_finish: Callable[[LiveMatch], object] = lambda match: None
    """Called once for a match: after its last move is saved, and before anybody is shown it."""
    on_publish: Callable[[], object] = lambda: None
    """Called whenever the clients have been sent an update."""
    hints: bool = True
    hosted: bool = False
    """Keys come over a network, a race between people opens paused, and onlookers cannot pause."""
    guided: bool = False
    most_assist: Assist = "guide"
    practice_of: int | None = None
    """The stored match from one of whose decisions this table plays on."""
    puzzle: int | None = None
    """Its number among the game's puzzles."""

    @property
    def scripted(self) -> bool:
        """While this is true, the policy moves for the bots."""
        return False

    def rematch(self, old: LiveMatch) -> LiveMatch:
        info, setup, outcome = old.referee.info, old.referee.setup, old.referee.outcome
        assert outcome is not None
        referee = Referee(info, replace(setup, run=setup.run.after(outcome)), chosen_seed(None))
        return LiveMatch.deal(referee, old.players, self.new_slot(), old.accounts)

    def intercept(self, table: "Table", client: "Client", request: Request) -> bool:
        """True if the request has been dealt with. IllegalMove refuses it."""
        return False

    def amend(self, update: Update) -> Update:
        return update
