"""What a server adds to every game's screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from cardgames_tui.games import find_game
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.link.hosted.pace import clock
from cardgames_tui.link.messages import Seated, Update
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Line, shortened
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.hosted.attention import Attention
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.words import table_words

LONGEST_NOTICE = 62


@dataclass(frozen=True, slots=True)
class GameHost:
    client: LobbyClient
    attention: Attention
    open_chat: Action
    open_mute: Action
    next_table: Action

    def commands(self, *, at_result: bool) -> Sequence[Command]:
        # At the result, y is the review.
        wanted = [Command("n" if at_result else "y", self.next_table, "next")] * self._may_go_on
        return [*wanted, Command("/", self.open_chat, "chat")]

    @property
    def _may_go_on(self) -> bool:
        """Not from a race, where a slip of the finger would leave it."""
        update = self.client.update
        return bool(self.client.agenda.wanting) and not (
            update and update.clock and not update.ending
        )

    def menu_items(self) -> Sequence[Item]:
        away = self.client.away if self.client.is_player else {}
        stand_ins = [
            Item(f"Let a bot play for {name}", partial(self.client.hand_to_bot, seat))
            for seat, name in away.items()
        ]
        return [
            *stand_ins,
            *self._reactions(),
            Item("Chat", self.open_chat),
            Item("Mute", self.open_mute),
        ]

    def _reactions(self) -> list[Item]:
        if self.client.at is None or (passing := self.client.at.passing) is None:
            return []
        label = "Ask me to react again" if passing else "Pass all my reactions, even to attacks"
        return [Item(label, partial(self.client.pass_ahead, not passing))]

    def status(self, seated: Seated) -> Line:
        client = self.client
        if client.at is None:
            return ""
        table, playing, left = client.at.table, client.is_player, client.seconds_left
        absences = table_words.absences(table)
        if playing and client.away:
            absences += ": wait, or esc for a bot" if table.stage == "playing" else ""
        parts = [
            shortened(client.notice, LONGEST_NOTICE),
            table_words.rematch_wishes(table, client.name),
            absences if client.away else table_words.elsewhere(client) or absences,
            "Passing reactions" * bool(client.at.passing),
            "" if playing else "Watching",
        ]
        shown = [next(filter(None, parts), ""), "" if left is None else f"{clock(left)} left"]
        return f" {' · '.join(filter(None, shown))} " if any(shown) else ""

    def follow(self, seated: Seated, update: Update) -> None:
        if seated.seats:
            others = sum(player.bot is None for player in seated.players) > len(seated.seats)
            self.attention.follow(find_game(seated.game).title, update, ring=others)
