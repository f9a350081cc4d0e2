"""A monkey at each screen in turn, free to wander from it. Time and luck follow from the seed."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.lobby import Enter, Hello, Leave, Say
from cardgames_tui.link.hosted.remote import release
from cardgames_tui.link.hosted.remote_library import RemoteLibrary
from cardgames_tui.link.messages import Rematch, Update
from cardgames_tui.puzzles.catalogue import GAME_IDS, puzzles_of
from cardgames_tui.server.lobby.hub import Hub
from cardgames_tui.server.lobby.limits import Limits
from cardgames_tui.table.local_link import LocalLink
from cardgames_tui.ui.hosted.app import HostedApp
from cardgames_tui.ui.screens.play.screen import GameScreen
from cardgames_tui.ui.screens.review.screen import ReviewScreen
from cardgames_tui.ui.screens.workshop.card import CardScreen
from cardgames_tui.ui.screens.workshop.form import SIZES
from cardgames_tui.ui.speeds import SPEEDS
from tests.server.rig import Client, DirectLine, table_for, think
from tests.support.app import Driver, plan_for, running
from tests.support.history import play_out
from tools.soak.monkey import PASTES, Monkey
from tools.soak.onlooker import Onlooker
from tools.soak.regular import Regular, make_room, move_in, play_badly
from tools.soak.sessions import each_session
from tools.soak.surroundings import no_stray_failure, or_refused

FIRST_PLACES = ("menu", "set-up", "game", "lesson", "History", "game", "Settings", "Deck workshop")
FIRST_PLACES += ("replay", "lobby", "hosted game")
MODES = ("camp", "run", "rivals", "puzzle", "night", "tournament", "draft", "review", "ratings")
MODES += ("builder", "moment", "draft deck", "podium", "card", "pixels", "gauntlet")
"""These begin in a store that has been lived in. On a server, somebody else plays on meanwhile."""
PLACES = (*FIRST_PLACES, *MODES, *(f"hosted {mode}" for mode in MODES))
"""Their number shares no factor with that of the games, so every pair comes round."""
FULL = 2 * len(PLACES) * len(GAMES)
INPUTS, INPUTS_A_VISIT = 300, 50
"""On average. Then it is led back to its place."""
PLAYERS = ["[/b]Ana", "張三", "bot:random", "Wolfeschlegelsteinhausen", "bot:easy"]


def run(numbers, tally, inputs=INPUTS):
    def play(place, game, rng, timer):
        if place.removeprefix("hosted ") in MODES:
            move_in(place.startswith("hosted"))
        asyncio.run(Session(place, game, rng, timer, tally).run(inputs))

    each_session(numbers, PLACES, tally, play)


class Session:
    def __init__(self, place, game, rng, timer, tally):
        self.place, self.game, self.rng, self.timer, self.tally = place, game, rng, timer, tally
        self.hub = self.friend = self.onlooker = self.regular = self.match = None
        self.mode = place.removeprefix("hosted ")

    async def run(self, inputs):
        if self.place in ("History", "replay"):
            await play_out(self.game, "Ana,bot:random", moves=12, resigning=0)
            await play_out(self.game, "Ana,Bo", moves=3)
        hosted = self.place.startswith(("lobby", "hosted"))
        go = self.go_to_mode if self.mode in MODES else self.go_hosted if hosted else self.go
        async with AsyncExitStack() as stack:
            stack.enter_context(no_stray_failure(limits=True))
            ui = await stack.enter_async_context(self.visiting() if hosted else running())
            ui.app.speed, monkey = self.rng.choice(list(SPEEDS)), Monkey(ui, self.rng)
            for number in range(inputs):
                if number == 0 or self.rng.randrange(INPUTS_A_VISIT) == 0:
                    await go(ui)
                self.tally.counts[f"inputs at {type(ui.screen).__name__}"] += 1
                self.tally.counts["inputs"] += 1
                self.look(ui)
                self.look(ui, await monkey.act())
                await self.let_time_pass(ui)

    async def go(self, ui):
        app, info, rng = ui.app, GAMES[self.game], self.rng
        if self.place in ("game", "lesson") and isinstance(ui.app.page, GameScreen):
            return
        app.open_menu()
        await ui.settle()
        if self.place == "game":
            players = ",".join(rng.sample(PLAYERS, rng.choice(info.players)))
            app.open_game(app.library.start(plan_for(info.id, players, rng.randrange(999))))
        elif self.place == "lesson" and info.has_lesson:
            app.open_game(app.library.lesson(info.id))
        elif self.place == "set-up":
            app.open_setup(info)
        elif self.place != "menu":
            await ui.press({"Settings": "s", "Deck workshop": "w"}.get(self.place, "h"))
        await ui.settle()
        if self.place == "replay":
            await ui.press("end", "v")

    async def go_to_mode(self, ui):
        app, library, rng = ui.app, ui.app.library, self.rng
        app.open_menu()
        await ui.settle()
        with or_refused():
            match self.mode:
                case "camp":
                    app.open_campaign()
                case "run":
                    app.open_campaign(rng.choice(library.camp().runs).number)
                case "rivals":
                    app.open_rivals(self.game)
                case "puzzle":
                    app.open_puzzle(rng.choice(puzzles_of(rng.choice(GAME_IDS))))
                case "night":
                    app.open_game_night()
                case "tournament" | "draft" | "draft deck" | "podium":
                    await self.go_to_tournament(ui)
                case "review" | "moment":
                    await self.go_to_review(ui)
                case "ratings":
                    app.open_history()
                    await ui.settle()
                    await ui.press("t")
                case "builder" | "card" | "pixels" | "gauntlet":
                    await self.go_to_workshop(ui)
        await ui.settle()

    async def go_to_workshop(self, ui):
        library = ui.app.library
        game = "kari-ta" if self.mode in ("builder", "pixels") else self.game
        deck = library.read_deck(game, self.rng.choice(library.decks(game)).key)
        ui.app.open_workshop(WorkingDeck.of(deck))
        await ui.settle()
        await ui.press(*{"builder": [], "gauntlet": ["t", "enter"]}.get(self.mode, ["n"]))
        if self.mode == "pixels" and isinstance(ui.screen, CardScreen):
            ui.screen.reload((self.rng.choice(list(SIZES)),))
            await ui.press("enter")

    async def go_to_tournament(self, ui):
        library, rng = ui.app.library, self.rng
        packs = rng.choice(["draft", "sealed"]) if self.mode != "tournament" else None
        number = rng.choice([one.id for one in library.competitions()] or [1])
        for guest in (library, self.regular.library) if self.regular else ():
            self.timer.wait(10_000)
            make_room(guest)
        self.timer.wait(10_000)
        with or_refused():
            number = Regular(library, rng).organise(packs)
            if self.regular:
                self.regular.library.sign_up(number, None)
            if packs or rng.random() < 0.7:
                library.begin_competition(number)
            if self.mode in ("draft deck", "podium"):
                self.get_on_with(number, library)
        ui.app.open_competition(number)
        await ui.settle()
        if packs and self.mode != "podium":
            await ui.press("enter")

    def get_on_with(self, number, library):
        """Up to the building of a deck, or for the podium to the end of the tournament."""
        if self.regular:
            self.regular.library.withdraw(number, *self.regular.library.competition(number).own)
        (seat,) = library.competition(number).own
        while (view := library.draft(number, seat)).pack:
            self.timer.wait(1000)
            library.pick(number, seat, len(view.picks), self.rng.choice(view.pack))
        library.build(number, seat, view.picks[: self.rng.randint(28, 32)], False)
        if self.mode == "podium":
            library.build(number, seat, view.picks, True)
            library.withdraw(number, seat)

    async def go_to_review(self, ui):
        """For a moment, one game for the session, since a review takes longest the first time."""
        app, library = ui.app, ui.app.library
        if self.mode == "moment" and self.match is None:
            stored = self.hub.house.library(self.visitor.account) if self.hub else library
            play_badly(stored, self.game, self.rng)
            self.match = library.latest(None, 0, 1)[0].id
        app.open_history()
        await ui.settle()
        app.show_review(self.match or self.rng.choice(library.latest(None, 0, 9)).id)
        await ui.settle()
        if self.match and isinstance(ui.screen, ReviewScreen):
            await ui.screen.following
            await ui.press("enter")

    @asynccontextmanager
    async def visiting(self):
        Path("server").mkdir(exist_ok=True)
        self.hub = Hub(Path("server"), Limits(), think)
        if self.mode in MODES:
            line = DirectLine(self.hub, "Bo", "key:Bo")
            self.regular = Regular(RemoteLibrary(line, line.welcome), self.rng)
        line = DirectLine(self.hub, "Ana", "key:Ana")
        app, self.visitor = HostedApp(line, line.welcome), line.client.visitor
        async with app.run_test(size=(80, 24)) as pilot:
            yield HostedDriver(app, pilot)
            assert not app.client.farewell
        self.hub.close("")

    async def go_hosted(self, ui):
        if self.place == "hosted game" and not isinstance(ui.app.page, GameScreen):
            ui.app.client.leave_table()
            ui.app.client.open_table(
                table_for(self.game, self.rng.choice(["me,open", "me,Cy", "open,me"]))
            )
        await ui.settle()

    def befriend(self):
        """Somebody else on the server, who follows the monkey about, plays, talks and drops out."""
        friend, roll = self.friend, self.rng.random()
        if friend is None or friend.closed:
            self.friend = Client(self.hub, "bo", "127.0.0.2")
            self.friend.send(Hello(release(), "Bo"))
            return
        own, wanted = self.hub.visitors[friend.visitor], self.hub.visitors[self.visitor]
        if roll < 0.03:
            friend.abort()
        elif roll < 0.08:
            friend.send(Say(self.rng.choice(PASTES)))
        elif wanted not in (own, None):
            friend.send(Leave() if own else Enter(wanted.seating.id))
        elif own and own.table:
            friend.game = own.game
            if friend.last(Update).ending:
                friend.send(Rematch())
            elif friend.ask:
                friend.take_default()

    async def let_time_pass(self, ui):
        ms = self.rng.choice([20, 150, 400, 800, 1500])
        self.timer.wait(ms)
        ui.wait(ms / 1000)
        if self.regular and self.rng.random() < 0.15:
            with or_refused():
                await self.regular.competition()
        elif self.hub and not self.regular:
            self.befriend()
        await ui.settle()

    def look(self, ui, text=None):
        screen = ui.app.page
        if not isinstance(screen, GameScreen) or not (table := self.table_behind(screen)):
            return
        if self.onlooker is None or self.onlooker.playback is not screen.playback:
            self.onlooker = Onlooker(screen, table.live_match)
        self.tally.counts["secrets looked for"] += self.onlooker.check(text or ui.text)

    def table_behind(self, screen):
        """A guided game is scripted, and its coach may name any card. So may a puzzle's brief."""
        if self.mode in MODES:
            return None
        if self.hub is None:
            return screen.link._table if isinstance(screen.link, LocalLink) else None
        room = self.hub.visitors[self.visitor]
        return room and room.table


class HostedDriver(Driver):
    _table = None

    async def settle(self):
        """Enough turns of the loop for a message to cross the socket and be answered."""
        for _ in range(25):
            await asyncio.sleep(0)
        await super().settle()
