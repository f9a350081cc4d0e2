"""Random lines typed into each part of plain mode: at home, and by two guests of one server."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random
from unittest.mock import patch

from cardgames_tui.cli.plain import play_game
from cardgames_tui.games import GAMES
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.competition import Entry, Terms
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.puzzles.catalogue import GAME_IDS, puzzles_of
from cardgames_tui.ui.plain.campaign import PlainCampaign
from cardgames_tui.ui.plain.competition import play_through
from cardgames_tui.ui.plain.decks import keep_decks
from cardgames_tui.ui.plain.guest import PlainGuest
from cardgames_tui.ui.plain.puzzles import PlainPuzzles
from cardgames_tui.ui.plain.replay import PlainReplay
from cardgames_tui.ui.plain.review import read_review
from cardgames_tui.ui.plain.rivals import climb
from cardgames_tui.ui.plain.tables import PLAYABLE
from tests.server.rig import DirectLine, running_hub
from tests.support.app import plan_for
from tests.support.timer import FakeTimer
from tools.soak.parts.screens import PLAYERS
from tools.soak.regular import Regular, make_room, play_badly
from tools.soak.surroundings import no_stray_failure, or_refused, set_apart
from tools.soak.typist import Typist

FLOWS = ("campaign", "draft", "tournament", "puzzle", "review", "rivals", "replay", "decks", "game")
SCENES = list(product(FLOWS, (False, True)))
FULL = 10 * len(SCENES)
LINES, LINES_A_VISIT = 300, 100
PEOPLE = [Entry("Ana"), Entry("Bo"), Entry("[/b]張"), Entry("", "easy"), Entry("", "random")]
WAY_OUT = ("end", "quit") * 6


def run(numbers, tally, lines=LINES):
    for number in numbers:
        (flow, hosted), rng = SCENES[number % len(SCENES)], Random(number)
        name = f"{flow} {'on a server' if hosted else 'at home'}"
        with tally.trial(f"trial {number} ({name})"), set_apart(rng, FakeTimer()):
            asyncio.run(type_lines(flow, hosted, rng, lines))
            tally.counts.update({"lines": lines, f"trials of {name}": 1})


class AtOnce(ThreadPoolExecutor):
    """With no threads, what is typed follows from the seed alone."""

    def submit(self, work, *arguments):
        done = Future()
        done.set_result(work(*arguments))
        return done


async def type_lines(flow, hosted, rng, lines):
    asyncio.get_running_loop().set_default_executor(AtOnce())
    with no_stray_failure(), patch("cardgames_tui.link.jobs.POLL_SECONDS", 0):
        await (on_a_server if hosted else at_home)(flow, rng, lines)


async def at_home(flow, rng, lines):
    """Whenever it ends, it is begun again, as its command would."""
    typist = Typist(rng)

    async def read_line():
        nonlocal lines
        lines -= 1
        assert lines > -20, "it does not see that the input has ended"
        return typist.line() if lines >= 0 else None

    with closing(LocalLibrary(bot_pause=0, timed=False)) as library:
        while (lines := lines - 1) > 0:
            with or_refused():
                await begin(flow, library, rng, read_line, typist.hear)


async def begin(flow, library, rng, read_line, say):
    info = rng.choice(PLAYABLE)
    match flow:
        case "campaign":
            await PlainCampaign(library, read_line, say).play(go_on=True)
        case "draft" | "tournament":
            await play_through(library, a_competition(flow, library, rng), read_line, say)
        case "puzzle":
            puzzle = rng.choice(puzzles_of(rng.choice(GAME_IDS)))
            await PlainPuzzles(library, puzzle, read_line, say).play()
        case "review":
            await read_review(library, a_match(library, rng), say, read_line)
        case "replay":
            await PlainReplay(library.replay(a_match(library, rng)), read_line, say).play()
        case "rivals":
            await climb(library, rng.choice([info, None]), read_line, say)
        case "decks":
            await keep_decks(library, read_line, say)
        case "game":
            players = rng.sample(PLAYERS, rng.choice(info.players))
            link = library.start(plan_for(info.id, ",".join(players), rng.randrange(999)))
            await play_game(link, library, read_line, say)


def a_competition(flow, library, rng):
    if library.competitions() and rng.random() < 0.8:
        return library.competitions()[0].id
    packs = rng.choice(["draft", "sealed"]) if flow == "draft" else None
    games = ["kari-ta"] if packs else [info.id for info in rng.sample(PLAYABLE, rng.randint(1, 2))]
    form = rng.choice(["knockout", "round-robin", *["series"] * (not packs)])
    entries = rng.sample(PEOPLE, 2 if form == "series" else 3)
    return library.organise(Terms(tuple(games), form, rng.choice([1, 3]), packs=packs), entries)


def a_match(library, rng):
    if not library.count(None):
        play_badly(library, rng.choice(list(GAMES)), rng)
    return library.latest(None, 0, 1)[0].id


class Guest:
    def __init__(self, rig, name, rng):
        self.rig, self.typist = rig, Typist(rng)
        line = DirectLine(rig.hub, name, f"key:{name}")
        self.client = LobbyClient(line, line.welcome)
        self.plain = PlainGuest(self.client, self.typist.hear)
        self.library = rig.hub.house.library(rig.hub.accounts.named(name))
        self._transport = line.client

    async def type(self, line, seconds=0.1):
        self.plain.typed(line)
        for wait in (seconds, 0, 0):
            await self.rig.wait(wait)
        if (task := self.plain._game) and task.done():
            task.result()

    async def leave(self):
        """Wherever they have got to, there is a way out."""
        for line in WAY_OUT:
            if not self.plain.gone.is_set():
                await self.type(line)
        assert self.plain.gone.is_set(), self.typist.heard
        assert not self.client.farewell
        self.plain._stop_game()
        await self.rig.drop(self._transport)


async def on_a_server(flow, rng, lines):
    """Each visit begins at the flow, from which they are free to wander."""
    async with running_hub(Path()) as rig:
        for typed in range(0, lines, LINES_A_VISIT):
            guests = [Guest(rig, name, rng) for name in ("Ana", "Bo")]
            for guest in guests:
                await guest.client.open(guest.plain.changed)
            await rig.wait()
            with or_refused():
                await lead_in(flow, *guests, rng)
            for _ in range(min(LINES_A_VISIT, lines - typed)):
                guest = rng.choice(guests)
                line = guest.typist.line()
                await guest.type(line, rng.choice([0.1, 1, 5] * 10 + [100]))
                guest.plain.gone.clear()
            for guest in guests:
                await guest.leave()
            rig.hub.tidy()


async def lead_in(flow, ana, bo, rng):
    lines = [flow]
    if flow in ("draft", "tournament"):
        packs = rng.choice(["draft", "sealed"]) if flow == "draft" else None
        for guest in (ana, bo):
            make_room(guest.client.library)
        number = Regular(ana.client.library, rng).organise(packs)
        bo.client.library.sign_up(number, None)
        if packs or rng.random() < 0.5:
            ana.client.library.begin_competition(number)
        lines = ["night", "2", "1"]
    elif flow in ("review", "replay"):
        lines = [f"{flow} {a_match(ana.library, rng)}"]
    elif flow == "game":
        lines = ["quick"]
    for line, guest in product(lines, (ana, bo)):
        await guest.type(line)
