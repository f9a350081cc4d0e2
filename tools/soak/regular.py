"""Somebody who spends evenings on the campaign, drafts, tournaments, rivals and puzzles.

They use only a library, so they serve at home and on a server, with no screen.
"""

import asyncio
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager, closing
from functools import cache
from pathlib import Path
from random import Random

from cardgames_tui.competition.progress import Progress
from cardgames_tui.engine.real_time import Press
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.campaign import NewRun
from cardgames_tui.link.competition import Entry, Terms
from cardgames_tui.link.hosted.lobby import Enter, Leave
from cardgames_tui.link.hosted.pace import DAY
from cardgames_tui.link.messages import Answer, Resign, Seated, Update
from cardgames_tui.puzzles.catalogue import GAME_IDS
from cardgames_tui.table.race import Race
from tests.server.rig import running_hub
from tests.support.timer import FakeTimer
from tools.soak.surroundings import no_stray_failure, or_refused, set_apart


class Regular:
    def __init__(self, library, rng):
        self.library, self.rng = library, rng
        self.client = None if library.has_files else library._line.client
        self.shown, self.refusals = {}, Counter()
        """How far each run, draft and competition was seen to have got; see `reached`."""

    async def step(self):
        pastimes = [self.campaign, self.competition] * 4 + [self.rival, self.look_back]
        with or_refused(self.refusals):
            await self.rng.choice(pastimes)()

    def reached(self, kind, number):
        if kind == "run":
            return self.library.campaign_run(number).step
        found = self.library.competition(number)
        if kind == "results":
            return len(found.results)
        return sum(seat.taken for seat in self.library.draft(number, None).seats)

    async def campaign(self):
        library, rng = self.library, self.rng
        camp = library.camp()
        if not camp.unfinished or rng.random() < 0.05:
            run = library.begin_run(NewRun(camp.outsets[0].key, daily=rng.random() < 0.3))
        else:
            run = library.campaign_run(rng.choice(camp.unfinished).number)
        if run.page.phase == "fight":
            await self.play(library.fight_in_run(run.number))
        elif allowed := [at for at, one in enumerate(run.page.choices) if not one.refusal]:
            run = library.choose_in_run(run.number, run.step, rng.choice(allowed))
        self.shown["run", run.number] = run.step

    def organise(self, packs):
        rng = self.rng
        games = ("kari-ta",) if packs else tuple(rng.sample(["kanoka", "raka"], rng.randint(1, 2)))
        form = rng.choice(["knockout", "round-robin"])
        seconds = rng.choice([300, DAY]) if self.client else 0
        terms = Terms(games, form, rng.choice([1, 1, 3]), packs=packs, turn_seconds=seconds)
        bots = [Entry("", "easy")] * (1 if packs else 2)
        return self.library.organise(terms, [Entry("Ana"), *bots])

    async def competition(self):
        library, rng = self.library, self.rng
        going = [one for one in library.competitions() if not (one.begun and Progress(one).is_over)]
        going = [one for one in going if one.own or not one.begun]
        if len(going) < 2:
            self.organise(rng.choice([None, "draft", "sealed"]))
            return
        found = rng.choice(going)
        self.shown["results", found.id] = len(found.results)
        if not found.own:
            library.sign_up(found.id, None)
        elif not found.begun:
            library.begin_competition(found.id)
        elif rng.random() < 0.03:
            library.withdraw(found.id, found.own[0])
        elif found.is_drafting:
            self.draft(found.id, found.own[0])
        elif self.client:
            await self.go_to(found.tables.values())
        elif Progress(found).between_bots:
            await self.await_job(library.settle_bots(found.id))
        else:
            await self.play(library.play_next(found.id))

    def draft(self, number, seat):
        view = self.library.draft(number, seat)
        for _ in range(self.rng.randint(1, 12)):
            if view.pack:
                view = self.library.pick(number, seat, len(view.picks), self.rng.choice(view.pack))
                self.shown["picks", number] = sum(one.taken for one in view.seats)
        if view.stage == "building":
            self.library.build(number, seat, view.picks[:35], self.rng.random() < 0.7)

    async def rival(self):
        game = self.rng.choice(GAME_IDS)
        await self.play(self.library.challenge(game, self.library.ladder(game)[0].key))

    async def look_back(self):
        library, game = self.library, self.rng.choice(GAME_IDS)
        for one in library.ratings(game):
            with or_refused():
                library.profile(game, one.name)
        for past in library.latest(None, 0, 1):
            await self.play(library.practise(past.id, 0))

    async def await_job(self, job):
        seen = 0
        while seen < job.pieces and not (report := self.library.poll_job(job.number, seen)).error:
            seen += len(report.results)
            await asyncio.sleep(0.005)

    async def play(self, link):
        """A few moves. Then, mostly, somebody resigns: the bot more often, so that runs go far."""
        table, heard = (self.client.visitor.own_table if self.client else link)._table, []
        with closing(link):
            link.open(heard.append)
            for _ in range(self.rng.randint(0, 8)):
                await asyncio.sleep(0)
                for ask in heard[-1].asks if heard and isinstance(heard[-1], Update) else ():
                    move = ask.prompt.choices[ask.prompt.default].move
                    link.send(Answer(ask.seat, ask.number, move))
            if table.live_match.referee.outcome is None and self.rng.random() < 0.8:
                bots = [one.bot is not None for one in table.live_match.players]
                table.resign(bots.index(self.rng.random() < 0.85))

    async def go_to(self, tables):
        client = self.client
        for table in tables:
            client.lines.clear()
            client.send(Enter(table))
            if (seated := client.last(Seated)) and seated.seats:
                client.game = seated.game
                client.take_default() if client.ask else client.send(Resign(seated.seats[0]))
            client.send(Leave())


def make_room(library):
    """For another tournament, since a guest may be in only a few."""
    for found in library.competitions():
        if found.own and not (found.begun and Progress(found).is_over):
            with or_refused():
                library.withdraw(found.id, found.own[0])


def play_badly(library, game, rng, moves=8):
    """A short game with mistakes in it, for a review to find. The library is a stored one."""
    with closing(link := library.challenge(game, library.ladder(game)[0].key)):
        link.open(lambda message: None)
        table, referee = link._table, link._table.live_match.referee
        seat = [one.bot for one in table.live_match.players].index(None)
        for now in range(0, 20 * moves * 500, 500):
            if referee.outcome is not None or referee.moves_made[seat] >= moves:
                break
            if referee.now is not None:
                Race(referee).run_until(max(now, referee.now), [None, "easy"])
            if referee.outcome is not None:
                break
            if referee.now is None:
                mover = rng.choice(referee.to_act)
                referee.play(mover, rng.choice(referee.legal(mover)))
            elif seat in referee.to_act and (legal := referee.legal(seat)):
                referee.tap(seat, rng.choice(legal), Press(referee.now))
        table.publish() if referee.outcome else table.resign(seat)


class Evening:
    def __init__(self, libraries, rng, rig=None):
        self.people, self.rng, self.rig = [Regular(one, rng) for one in libraries], rng, rig

    async def go_on(self, steps):
        for _ in range(steps):
            await self.rng.choice(self.people).step()
            if self.rig:
                await self.rig.wait(1)


@asynccontextmanager
async def evening(rng, hosted):
    """In the working directory: one person at home, or two on its server."""
    with no_stray_failure():
        if hosted:
            async with running_hub(Path()) as rig:
                yield Evening([rig.library("Ana"), rig.library("Bo")], rng, rig)
        else:
            with closing(LocalLibrary(bot_pause=0)) as library:
                yield Evening([library], rng)


def store_of(hosted):
    return Path("server" if hosted else "", "cardgames.db")


def move_in(hosted):
    """Gives the working directory a store with some of everything in it."""
    store_of(hosted).parent.mkdir(exist_ok=True)
    store_of(hosted).write_bytes(_lived_in(hosted))


@cache
def _lived_in(hosted):
    async def live():
        async with evening(Random(0), hosted) as night:
            first = night.people[0]
            first.library.begin_competition(first.organise("draft"))
            await night.go_on(30)

    with set_apart(Random(0), FakeTimer()):
        asyncio.run(live())
        with closing(sqlite3.connect(store_of(hosted))) as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return store_of(hosted).read_bytes()
