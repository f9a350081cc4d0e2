"""A Table, with what only a host may do to it."""

from collections.abc import Callable, Sequence

from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.plan import Player
from cardgames_tui.store.saves import SaveSlot
from cardgames_tui.table.live_match import LiveMatch
from cardgames_tui.table.table import Client, Table
from cardgames_tui.table.thinking import Thinker


class HostedTable(Table):
    def __init__(
        self, live_match: LiveMatch, new_slot: Callable[[], SaveSlot], thinker: Thinker
    ) -> None:
        super().__init__(live_match, new_slot, thinker)
        self.hosted = True
        self._held = ""

    def waiting_on(self) -> dict[Seat, int]:
        """The people who have a decision to make, each with its number."""
        players, prompts = self.live_match.players, self._prompts
        return {seat: prompts.numbers[seat] for seat in prompts.pending if not players[seat].bot}

    def play_default(self, seat: Seat) -> None:
        prompt = self._prompts.pending[seat]
        self._play(seat, self._prompts.numbers[seat], prompt.choices[prompt.default].move)

    def reseat(self, players: Sequence[Player]) -> None:
        """Put bots in or take them out. What was being thought for those seats is dropped."""
        changed = [seat for seat, now in enumerate(self.live_match.players) if now != players[seat]]
        if changed:
            self.live_match.players = tuple(players)
            for seat in changed:
                self._prompts.answered(seat)
            self._publish()

    def hold(self, reason: str) -> None:
        """Keep any race paused, for this reason; with none, let the players resume it."""
        if reason != self._held:
            self._held = reason
            if reason:
                self.clock.hold(reason)
            else:
                self.clock.release()

    def join_all(self, clients: Sequence[Client]) -> None:
        """Seat everybody before the match is set going, so that they all see the deal."""
        self._clients += clients
        for client in clients:
            self._seat(client)
        self._publish()
