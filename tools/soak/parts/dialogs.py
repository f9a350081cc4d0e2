"""A guest opens a dialog, the server moves on beneath it, and then the guest uses the dialog."""

import asyncio
import time
from pathlib import Path
from unittest.mock import patch

from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted import lobby
from cardgames_tui.link.hosted.pace import DAY
from cardgames_tui.link.hosted.remote_library import RemoteLibrary
from cardgames_tui.link.messages import Rematch, Resign, Resume, Seated
from tests.server.guest import hosted
from tests.server.rig import DirectLine, table_for
from tests.server.test_control import operator
from tools.soak.monkey import PASTES, Monkey
from tools.soak.regular import Regular, make_room
from tools.soak.sessions import each_session
from tools.soak.surroundings import no_stray_failure, or_refused

PLACES = ("waiting", "invited", "playing", "series", "watching", "ending", "new table")
PLACES += ("organising", "signed up", "tournament", "fixture", "draft", "draft deck")
"""Their number shares no factor with that of the games, so every pair comes round."""
FULL = len(PLACES) * len(GAMES)
ROUNDS = 8
NEVER_OPENS = ("enter", "space", "left", "right", "up", "down", *"0123456789")


def run(numbers, tally, rounds=ROUNDS):
    def play(place, game, rng, timer):
        asyncio.run(Session(place, game, rng, timer).run(rounds, tally))

    each_session(numbers, PLACES, tally, play)


class Session:
    def __init__(self, place, game, rng, timer):
        self.place, self.game, self.rng, self.timer = place, game, rng, timer
        self.ana = self.bo = None
        self.ahead = 0

    async def run(self, rounds, tally):
        loop, rng, now = asyncio.get_running_loop(), self.rng, time.time
        loop.time = lambda: time.monotonic() + self.ahead
        with no_stray_failure(), patch("time.time", lambda: now() + self.ahead):
            async with hosted(Path("server")) as self.ana:
                monkey = Monkey(self.ana, rng)
                for _ in range(rounds):
                    await self.begin_again()
                    await self.go_to_place()
                    await self.open_a_dialog()
                    name = type(self.ana.screen).__name__
                    for change in rng.choices(CHANGES, k=rng.randint(1, 4)):
                        is_covered = self.ana.screen is not self.ana.app.page
                        tally.counts[f"changes under {name if is_covered else 'no dialog'}"] += 1
                        with or_refused():
                            await change(self)
                        await self.wait(2)
                        monkey.check_picture()
                    await self.ana.press(*["down"] * rng.randrange(4), "enter")
                    for _ in range(2):
                        await monkey.act()
                    assert not self.ana.client.farewell

    async def wait(self, seconds):
        """The screens' timers ring too."""
        self.ahead += seconds
        self.timer.wait(min(seconds, 2) * 1000)
        self.ana.wait(seconds)
        for _ in range(25):
            await asyncio.sleep(0)
        await self.ana.settle()

    async def begin_again(self):
        ana = self.ana
        await self.reconnect()
        for library in (ana.app.library, self.bo.library):
            make_room(library)
        await self.wait(1)
        await self.close_tables()
        await self.wait(1)
        while ana.screen is not ana.app.page:
            await ana.app.pop_screen()
        ana.app.open_menu()
        await ana.resize(*self.rng.choice([(80, 24), (120, 40)]))

    async def go_to_place(self):
        ana, bo, place, rng = self.ana, self.bo.client, self.place, self.rng
        terms = {"turn_seconds": rng.choice([0, 60, DAY]) * (not GAMES[self.game].race)}
        table = table_for(self.game, best_of=3 if place == "series" else 1, **terms)
        if place == "new table":
            ana.app.open_setup(GAMES[self.game])
        elif place in ("invited", "watching"):
            bo.send(table)
            bo.send(lobby.Invite("Ana") if place == "invited" else lobby.FillWithBots())
            ana.client.enter(bo.table.id, only_watch=place == "watching")
        elif place in ("waiting", "playing", "series", "ending"):
            ana.client.open_table(table)
            if place != "waiting":
                await self.join()
            if place == "ending":
                await self.resign()
        else:
            await self.go_to_tournament()
        await self.wait(1)

    async def go_to_tournament(self):
        ana, place = self.ana, self.place
        libraries = [ana.app.library, self.bo.library]
        organiser, entrant = libraries[:: -1 if place == "signed up" else 1]
        packs = {"draft": "draft", "draft deck": "sealed"}.get(place)
        number = Regular(organiser, self.rng).organise(packs)
        entrant.sign_up(number, None)
        if place not in ("organising", "signed up"):
            organiser.begin_competition(number)
        await self.wait(1)
        ana.app.open_competition(number)
        await self.wait(1)
        for _ in range({"fixture": 1, "draft": 1, "draft deck": 8}.get(place, 0)):
            if ana.screen is ana.app.page:
                await ana.press("enter")
                await self.wait(1)
        if place == "fixture":
            await self.join()

    async def open_a_dialog(self):
        """With any key on offer, and now and then one dialog from another."""
        ana, rng = self.ana, self.rng
        for _ in range(6):
            screen = ana.screen
            if screen is not ana.app.page:
                if rng.random() < 0.6:
                    return
                await ana.press(*["down"] * rng.randint(1, 5), "enter")
                continue
            if hasattr(screen, "commands"):
                keys = [command.key for command in screen.commands()]
            else:
                keys = list(screen.active_bindings)
            keys = [key for key in keys if key not in NEVER_OPENS and "+" not in key]
            if ana.client.link is None:
                keys = [key for key in keys if key not in ("escape", "q")]
            # A race takes no keys for a moment after its finish.
            await (ana.press(rng.choice(keys)) if keys else self.wait(1))

    # What happens meanwhile.

    async def reconnect(self):
        line = DirectLine(self.ana.hub, "Bo", "key:Bo")
        self.bo = Regular(RemoteLibrary(line, line.welcome), self.rng)
        self.bo.client.game = self.game

    async def join(self):
        if room := self.ana.room:
            self.bo.client.game = room.game
            self.bo.client.send(lobby.Leave(keep_seat=True))
            self.bo.client.send(lobby.Enter(room.seating.id, ready=True))
            self.ana.client.say_ready(True)
            self.bo.client.send(Resume())

    async def play_on(self):
        """Both seats, as if the guest's clock ran out."""
        if (room := self.ana.room) and (table := room.table):
            referee = table.live_match.referee
            for _ in range(self.rng.choice([1, 5, 40])):
                if referee.outcome is None and referee.now is None:
                    seat = self.rng.choice(referee.to_act)
                    referee.play(seat, self.rng.choice(referee.legal(seat)))
            table.publish()
        else:
            await self.bo.competition()

    async def resign(self):
        if (seated := self.bo.client.last(Seated)) and seated.seats:
            self.bo.client.game = seated.game
            self.bo.client.send(Resign(seated.seats[0]))

    async def rematch(self):
        await self.resign()
        self.bo.client.send(Rematch())
        if self.ana.client.link:
            self.ana.client.link.send(Rematch())

    async def leave(self):
        self.bo.client.send(lobby.Leave())
        make_room(self.bo.library)

    async def drop_out(self):
        self.bo.client.abort()
        await self.wait(self.rng.choice([1, 200]))
        await self.reconnect()

    async def talk(self):
        self.bo.client.send(lobby.Say(self.rng.choice(PASTES)))
        operator(self.ana).say("Hello"), operator(self.ana).reload()

    async def let_clocks_run_out(self):
        for _ in range(self.rng.choice([1, 3, 12])):
            await self.wait(self.rng.choice([61, 301, DAY + 1]))
            self.ana.hub.tidy()

    async def close_tables(self):
        for room in list(self.ana.hub.rooms):
            self.ana.hub._close_room(room)


CHANGES = [Session.play_on, Session.join, Session.let_clocks_run_out] * 2
CHANGES += [Session.resign, Session.rematch, Session.leave, Session.drop_out, Session.talk]
CHANGES += [Session.close_tables]
