"""A competition on a server: signing up, going to one's table, and watching the others."""

from functools import partial

from cardgames_tui.competition import words
from cardgames_tui.competition.progress import Fixture
from cardgames_tui.games import GAMES
from cardgames_tui.link.competition import Competition
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.link.library import bots_for_all
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import shortened
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows
from cardgames_tui.ui.screens.night.competition import FOOT, CompetitionScreen
from cardgames_tui.ui.widgets.menu import Item

POLL_SECONDS = 1


class HostedCompetition(CompetitionScreen):
    def __init__(
        self, competition: Competition, client: LobbyClient, chat: Action, *, go_on: bool = False
    ) -> None:
        super().__init__(competition, go_on=go_on)
        self._client, self._library, self._chat = client, client.library, chat
        self._cursor = ""
        """A fixture's key."""

    def on_mount(self) -> None:
        self._poll = self.set_interval(POLL_SECONDS, self.renew)
        self._go_on()

    def take(self, competition: Competition) -> None:
        had, had_begun = self._own_game, self.progress.competition.begun
        super().take(competition)
        if self._own_game != had:
            self._cursor = ""
        if self.progress.is_over:
            self._poll.stop()
        if self._drafts and not had_begun and self.is_active:
            self._to_packs()
        self._go_on()

    @property
    def _drafts(self) -> bool:
        competition = self.progress.competition
        return competition.is_drafting and any(map(self.progress.is_in, competition.own))

    def _to_packs(self) -> None:
        client = self._client
        client.set_notice("")
        self.open_draft(lambda: client.notice)

    def _go_on(self) -> None:
        if self.goes_on and (fixture := self._own_game):
            self.goes_on = False
            self._go_to(fixture)

    @property
    def _games(self) -> list[Fixture]:
        """Those that have a table, one's own first."""
        tables = self.progress.competition.tables
        return sorted(
            (one for one in self.progress.due if one.key in tables), key=self._is_mine, reverse=True
        )

    def _is_mine(self, fixture: Fixture) -> bool:
        return not set(fixture.seats).isdisjoint(self.progress.competition.own)

    @property
    def _own_game(self) -> Fixture | None:
        return next(filter(self._is_mine, self._games), None)

    @property
    def chosen(self) -> Fixture | None:
        games = self._games
        return next((one for one in games if one.key == self._cursor), next(iter(games), None))

    def _move(self, by: int) -> None:
        if chosen := self.chosen:
            games = self._games
            self._cursor = games[(games.index(chosen) + by) % len(games)].key

    def _go_to(self, fixture: Fixture) -> None:
        self._client.enter(self.progress.competition.tables[fixture.key], ready=True)

    # Keys.

    def own_commands(self) -> list[Command]:
        chat = Command("/", self._chat, "chat")
        if not self.progress.competition.begun:
            return [*self._signing_up(), chat]
        commands = [Command("enter", self._to_packs, "to the packs")] * self._drafts
        if chosen := self.chosen:
            verb = "play" if self._is_mine(chosen) else "watch"
            commands.append(Command("enter", partial(self._go_to, chosen), verb))
            commands += arrows(self._move, "table" * (len(self._games) > 1), vertical=True)
        if leaving := self.withdrawals():
            commands.append(Command("x", partial(self.offer, "Withdraw", leaving), "withdraw"))
        return [*commands, chat]

    def _signing_up(self) -> list[Command]:
        competition, library = self.progress.competition, self._library
        if not competition.own:
            return [
                Command("enter", self._does(partial(library.sign_up, self.number, None)), "sign up")
            ]
        organises = competition.organiser in competition.own
        begin = self._does(partial(library.begin_competition, self.number))
        has_decks = GAMES[competition.terms.games[0]].load().deck_per_seat
        has_decks &= not competition.terms.packs
        leaving = [
            Item(f"Take {name} off the list", partial(self._take_off, name))
            for at, name in enumerate(self.progress.names)
            if organises or at in competition.own
        ]
        return [
            *[Command("enter", begin, "begin"), Command("b", self._offer_bots, "bot")] * organises,
            *[Command("d", self._offer_decks, "deck")] * has_decks,
            Command(
                "x", partial(self.offer, "The list", leaving), "remove" if organises else "leave"
            ),
        ]

    def _does(self, action: Action) -> Action:
        return partial(self.attempt, action)

    def _take_off(self, name: str) -> None:
        """By name, since the list may have changed under the dialog."""
        self.renew()
        competition, names = self.progress.competition, self.progress.names
        if name in names and not competition.begun:
            self.attempt(partial(self._library.withdraw, self.number, names.index(name)))
            if names.index(name) in competition.own:
                self.shell.open_game_night()

    def _offer_bots(self) -> None:
        bots = bots_for_all(self._library, self.progress.terms.games)
        add = partial(self._library.add_bot, self.number)
        self.offer(
            "Add a bot",
            [Item(bot.title, self._does(partial(add, bot.name))) for bot in bots],
        )

    def _offer_decks(self) -> None:
        decks = self._library.decks(self.progress.terms.games[0])
        bring = partial(self._library.sign_up, self.number)
        fair = (deck for deck in decks if deck.contents and not deck.is_custom)
        self.offer(
            "Your deck", [Item(one.title, self._does(partial(bring, one.key))) for one in fair]
        )

    # Painting.

    def paint_foot(self, area: Area) -> None:
        progress, competition = self.progress, self.progress.competition
        if notice := self._client.notice:
            area.inset(1).right(0, f" {shortened(notice, area.width - 4)} ", "bold accent")
        if not competition.begun:
            area.centred(1, words.sign_up_advice(progress), "accent")
            area.centred(2, words.taking_over(competition), "dim")
            return
        if competition.is_drafting:
            area.centred(1, f"{words.status(progress)}. {words.decks_ready(competition)}")
            area.centred(2, "Press Enter to go to your cards." * self._drafts, "accent")
            return
        games, chosen = self._games, self.chosen
        first = max(0, games.index(chosen) - FOOT + 2) if chosen else 0
        shown = games[first : first + FOOT - 1]
        if len(games) > len(shown):
            area.text(1, 0, f" {len(games)} tables ", "dim")
        for y, fixture in enumerate(shown, start=1):
            label = "▸ " if fixture == chosen else "  "
            label += "Yours  " if self._is_mine(fixture) else "Watch  "
            style = "bold" if fixture == chosen else "text"
            self.paint_game(
                area.row(y), (label, "bold accent" if fixture == chosen else "dim"), fixture, style
            )
            area.row(y).on_click(partial(self._go_to, fixture))
        if len(shown) < FOOT - 1:
            waits = any(map(progress.is_in, competition.own)) and not self._own_game
            latest = words.latest(progress)
            line = (
                "Your next table will open by itself."
                if waits
                else f"Last   {latest}" * bool(latest)
            )
            area.text(2, FOOT - 1, line, "dim")
