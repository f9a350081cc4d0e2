"""Users' bots that go wrong: at a table, on a server, in a simulation and in a tournament."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import patch

from cardgames_tui import BotError, simulate
from cardgames_tui.competition.progress import Progress
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.competition import Entry, Terms
from cardgames_tui.link.jobs import follow
from cardgames_tui.roster import process
from cardgames_tui.roster.lookup import bots_on_offer
from cardgames_tui.ui.plain.tables import PLAYABLE
from tests.server.real import children, is_running
from tests.server.rig import running_hub, table_for
from tests.support.app import plan_for
from tests.support.timer import FakeTimer
from tools.soak.mangling import corrupted
from tools.soak.surroundings import no_stray_failure, set_apart

SOURCE = '''\
"""{about}"""
import os, sys, threading, time
GAMES = {games}
calls = 0
{on_loading}

def choose(turn):
    global calls
    calls += 1
    if calls == {call}:
        {on_a_move}
    return turn.rng.choice(turn.moves)
'''
MISTAKES = [
    "1 / 0",
    "raise SystemExit('\\x1b[2J[/b]')",
    "raise KeyboardInterrupt",
    "raise BaseException('\\ud800')",
    "raise type('E', (Exception,), {'__str__': None})",
    "raise ValueError('x' * 10**6)",
    "(f := lambda: f())()",
    "os._exit(0)",
    "input()",
    "sys.stdout.close(); sys.stderr.close()",
    "os.chdir('bots')",
    "threading.Thread(target=time.sleep, args=[99]).start()",
    "import no_such_module",
    "sys.setrecursionlimit(25)",
]
ON_A_MOVE = [
    *MISTAKES,
    *(f"return {value}" for value in ("None", "0", "''", "'x' * 10**6", "turn.moves", "turn")),
    "return type('M', (), {'__eq__': None, '__repr__': None})()",
    "return (move for move in turn.moves)",
    "turn.observation.clear()",
    "turn.moves.clear()",
    "turn.rng = None",
    "while True: pass",
    "time.sleep(99)",
]
GAME_LISTS = ["()"] * 12 + ["None", "5", "[[]]", "{[]}", "'chess'", "sys.argv", "['\\x1b']"]
ABOUTS = ["A bot.", "", "[/b]\\x1b[2J\\ud800", "張" * 500]
MOVES = 4


def run(numbers, tally):
    for number in numbers:
        scene, rng = SCENES[number % len(SCENES)], Random(number)
        info, before = rng.choice(PLAYABLE), set(children(os.getpid()))
        with tally.trial(f"trial {number} ({scene.__name__})"), set_apart(rng, FakeTimer()):
            Path("bots").mkdir()
            Path("bots/mine.py").write_bytes(any_source(number // len(SCENES), rng))
            if "mine" not in (offered := bots_on_offer(info)):
                tally.counts["bots not offered for the game"] += 1
                continue
            assert offered["mine"].about.isprintable()
            try:
                asyncio.run(watched(scene, info, rng))
            finally:
                process.stop_idle_workers()
            assert not any(map(is_running, set(children(os.getpid())) - before))
            tally.counts[f"bots {scene.__name__.replace('_', ' ')}"] += 1


def any_source(number, rng):
    """Each mistake on a move comes round in turn."""
    source = SOURCE.format(
        about=rng.choice(ABOUTS),
        games=rng.choice(GAME_LISTS),
        on_loading=rng.choice(MISTAKES) if rng.random() < 0.2 else "",
        call=rng.randint(1, 2),
        on_a_move=ON_A_MOVE[number % len(ON_A_MOVE)],
    )
    encoded = source.encode(rng.choice(["utf-8"] * 12 + ["utf-8-sig", "utf-16"]))
    return corrupted(encoded, rng) if rng.random() < 0.1 else encoded


async def watched(scene, info, rng):
    """It ends only when every thought that was given up has ended too."""
    with (
        no_stray_failure(),
        ThreadPoolExecutor(2) as waiters,
        patch.multiple(process, SECONDS_A_MOVE=1, _waiters=waiters),
    ):
        await scene(info, rng)


async def at_a_table(info, rng):
    with closing(LocalLibrary(bot_pause=0)) as library:
        link = library.start(plan_for(info.id, "Ana,bot:mine", rng.randrange(999)))
        with closing(link):
            link.open(lambda message: None)
            await play_on(link._table)


async def on_a_server(info, rng):
    """Guests are told that it failed, but nothing of the host's files."""
    async with running_hub(Path()) as rig:
        ana = rig.connect("Ana")
        ana.send(table_for(info.id, "me,bot:mine"))
        await play_on(rig.hub.visitors[ana.visitor].table)
        told = b"".join(ana.lines)
        assert b"mine.py" not in told and b"Traceback" not in told


async def play_on(table):
    """Whatever the bot does, the game goes on."""
    referee = table.live_match.referee
    while referee.outcome is None and referee.moves_made[1] < MOVES:
        if thoughts := list(table._thoughts._tasks.values()):
            await asyncio.wait(thoughts)
        else:
            referee.play(0, referee.bot_turn(0, "easy").decide())
            table.publish()


async def in_a_simulation(info, rng):
    try:
        simulate(info.id, ["mine", "easy"], 1, seed=rng.randrange(999))
    except BotError as error:
        assert str(error).startswith("The bot 'mine' ")


async def in_a_tournament(info, rng):
    entries = [Entry("Ana"), Entry("", "mine"), Entry("", "easy")]
    with closing(LocalLibrary()) as library:
        number = library.organise(Terms((info.id,), "round-robin"), entries)
        library.withdraw(number, library.competition(number).own[0])
        while Progress(library.competition(number)).between_bots:
            async for _ in follow(library, library.settle_bots(number), object):
                pass
        assert Progress(library.competition(number)).champions


SCENES = (at_a_table, on_a_server, in_a_simulation, in_a_tournament)
FULL = len(SCENES) * len(ON_A_MOVE)
