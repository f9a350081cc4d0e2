"""Damaged files and messages. Each is taken, or refused with a sentence; nothing else may happen.

The sound ones are those of the latest release in tests/compatibility.
"""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing, suppress
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from unittest.mock import patch

from cardgames_tui import load_deck
from cardgames_tui.decks import codes
from cardgames_tui.decks.files import path_of, read_file, unfinished
from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.decks.reader import read_text
from cardgames_tui.decks.sharing import as_code, as_list
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.games import GAMES
from cardgames_tui.library import replay_file
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link import messages as table
from cardgames_tui.link.campaign import NewRun
from cardgames_tui.link.hosted import lobby
from cardgames_tui.link.hosted.wire import pack
from cardgames_tui.puzzles import catalogue
from cardgames_tui.store import lines
from cardgames_tui.store.database import Database
from cardgames_tui.ui.screens.history.replay_screen import ReplayScreen
from tests.compatibility.facts import RELEASES, games_of, play_on, unpacked
from tests.server.rig import running_hub, table_for
from tests.support.app import running
from tests.support.campaign import settle_fight, walk
from tests.support.matches import dealt, random_decisions
from tests.support.timer import FakeTimer
from tools.soak.mangling import as_bytes, corrupted, mangled, mistyped
from tools.soak.parts.calls import sound_calls
from tools.soak.surroundings import no_stray_failure, or_refused, set_apart

FULL = 675
SOUND = RELEASES[0]
"""Its tables are the ones that are damaged here. `modes` damages those added since."""


def run(numbers, tally):
    games = games_of(SOUND)
    for number in numbers:
        reader, game = READERS[number % len(READERS)], games[number // len(READERS) % len(games)]
        rng = Random(number)
        with tally.trial(f"trial {number} ({reader.__name__})"), set_apart(rng, FakeTimer()):
            tally.counts[f"damaged {reader.__name__.replace('_', ' ')}"] += asyncio.run(
                reader(GAMES[game], rng)
            )


@cache
def sound_json(pattern):
    return json.loads(next(SOUND.glob(pattern)).read_text())


async def decks(info, rng, tries=60):
    path = Path("deck.json")
    for _ in range(tries):
        path.write_bytes(as_bytes(sound_json(f"home/decks/my-{info.deck_family}.json"), rng))
        with or_refused():
            WorkingDeck.open(path)
        with or_refused():
            referee = dealt(info.id, rng.choice(info.players), decks=load_deck(path))
            for seat, _ in islice(random_decisions(referee, 0), 30):
                referee.controller.prompt(referee.view(seat))
    return tries


async def shared_decks(info, rng, tries=60):
    """Lists and codes. Half of the codes are sound as codes, around a damaged deck."""
    data = read_file(path_of(info.id, info.load().default_decks[0])).data
    texts = [as_code(info, data)]
    with or_refused():
        texts += [as_list(info, data)] * 2
    inside, hashes = codes.unpacked(texts[0])
    names = [name for one in hashes for name in pool_cards(info.id) if codes.name_hash(name) == one]
    for _ in range(tries):
        text = mistyped(rng.choice(texts), rng)
        if rng.random() < 0.3:
            with suppress(UnicodeEncodeError):
                text = codes.packed(mangled(json.loads(inside), rng), names)
        with or_refused():
            reading = read_text(text, "Pasted", "Mine", rng.choice([info, None]))
            with or_refused():
                unfinished(reading)
            deck = reading.deck()
            assert read_text(as_code(reading.info, reading.data), "Shared on").deck() == deck
    return tries


async def puzzle_files(info, rng, tries=20):
    game = info.id if info.has_puzzles else rng.choice(catalogue.GAME_IDS)
    sound, path = catalogue.puzzle_file(game).model_dump(mode="json"), Path(f"data/{game}.json")
    path.parent.mkdir()
    with patch.object(catalogue, "files", lambda _: Path()), closing(LocalLibrary()) as library:
        for _ in range(tries):
            puzzle = rng.choice(sound["puzzles"]) | {"id": f"{game}-1"}
            path.write_bytes(as_bytes(sound | {"puzzles": [puzzle]}, rng))
            catalogue.puzzle_file.cache_clear()
            try:
                with or_refused(), closing(library.puzzle(game, 1)) as link:
                    link.open(lambda message: None)
            finally:
                catalogue.puzzle_file.cache_clear()
    return tries


def at_a_fight(run):
    return run.page.phase == "fight"


async def campaigns(info, rng, tries=6):
    """A run's own copy of the campaign, or its position. What is taken is played to its end."""
    with closing(LocalLibrary()) as library:
        for _ in range(tries):
            run = library.begin_run(NewRun(library.camp().outsets[0].key))
            run = walk(library, run, until=lambda _: rng.random() < 0.1)
            with closing(sqlite3.connect("cardgames.db")) as db, db:
                name, column = rng.choice([("books", "data"), ("runs", "position")])
                query = f"SELECT max(rowid), {column} FROM campaign_{name}"
                row, sound = db.execute(query).fetchone()
                text = as_bytes(json.loads(lines.unpack(sound)), rng).decode(errors="replace")
                change = f"UPDATE campaign_{name} SET {column} = ? WHERE rowid = ?"
                db.execute(change, (lines.pack(text), row))
                db.commit()
                with or_refused():
                    run = library.campaign_run(run.number)
                    while not (run := walk(library, run, at_a_fight)).ending:
                        library.fight_in_run(run.number).close()
                        run = settle_fight(library, run)
                if name == "books":
                    db.execute(change, (sound, row))
    return tries


async def exports(info, rng, tries=12):
    """The checksum is made to fit, or it would catch them all."""
    path, sound = Path("game.replay.json"), sound_json(f"{info.id}-[0-9]*.replay.json")
    steps = sound["match"]["steps"]
    sound = {**sound, "match": {**sound["match"], "steps": steps[:25] + steps[-1:]}}
    async with running() as ui:
        for _ in range(tries):
            match = mangled(sound["match"], rng)
            whole = {**sound, "match": match, "checksum": replay_file._checksum(match)}
            path.write_bytes(
                as_bytes(whole, rng) if rng.random() < 0.1 else json.dumps(whole).encode()
            )
            with or_refused():
                ui.app.turn_to(ReplayScreen(replay_file.read_replay(path)))
                await ui.settle()
                await ui.press(
                    "right", "down", "v", "space", "end", "j", "left", "up", "l", "escape"
                )
    return tries


def mangle_rows(path, name, rng, share):
    with closing(sqlite3.connect(path)) as db, db:
        rows = db.execute(f"SELECT rowid, value FROM {name}").fetchall()
        rows = rng.sample(rows, max(1, round(len(rows) * share)))
        for row, text in rows:
            value = as_bytes(json.loads(text), rng).decode(errors="replace")
            db.execute(f"UPDATE {name} SET value = ? WHERE rowid = ?", (value, row))
    return len(rows)


async def settings(info, rng):
    unpacked(SOUND, Path())
    rows = mangle_rows("cardgames.db", "settings", rng, 1)
    async with running(speed=None) as ui:
        await ui.press("s", "right", "escape")
        for info in GAMES.values():
            ui.app.open_setup(info)
            await ui.settle()
            await ui.press("down", "right", "left", "enter", "space")
    return rows


async def stores(info, rng, tries=4):
    for _ in range(tries):
        for path in Path().glob("cardgames.db*"):
            path.unlink()
        path = Path(shutil.copyfile(SOUND / "home/cardgames.db", "cardgames.db"))
        if rng.random() < 0.5:
            with closing(Database(Path())) as migrated:
                migrated.open()
        path.write_bytes(corrupted(path.read_bytes(), rng))
        with closing(LocalLibrary()) as library, or_refused():
            library.standings(None)
            for game in library.latest(info.id, 0, 99):
                with or_refused():
                    library.replay(game.id)
                with or_refused(), closing(library.resume(game.id)) as link:
                    play_on(link._table.live_match, 5)
            library.setting("speed"), library.unfinished()
    return tries


async def lobby_records(info, rng):
    known = unpacked(SOUND, Path())["server"]
    rows = mangle_rows("server/lobby.db", "records", rng, 0.3)
    with no_stray_failure():
        async with running_hub(Path()) as rig:
            guests = [rig.connect(name) for name in ("Ana", "Cy", "Ed")]
            guests.append(rig.connect(known["guest code"], key=None))
            for guest in guests:
                guest.send(lobby.UseCode(known["table code"]))
                guest.send(lobby.FillWithBots())
                guest.send(lobby.Leave())
            await rig.wait(100)
            rig.hub.tidy()
    return rows


def sound_line(client, game, referee, rng):
    seat, update = rng.randrange(2), client.last(table.Update)
    number = update.asks[0].number if update and update.asks else 1
    move = rng.choice(referee.legal(rng.choice(referee.to_act)))
    wishes = [
        *[table_for(game, "me,open", rules={}, turn_seconds=30)] * 2,
        table_for(game, "me,bot"),
        table_for(game, "me,open", best_of=3),
        table_for(game, "me,open", turn_seconds=3600, fair=False),
        *[lobby.QuickGame(), lobby.Enter(rng.randrange(1, 5), ready=False), lobby.Leave(True)],
        *[lobby.Invite(rng.choice(("Ana", "Bo"))), lobby.FreeSeat(rng.randrange(1, 5), seat)],
        lobby.ChooseDeck(seat, GAMES[game].load().default_decks[-1]),
        lobby.Ready(True, at.table.terms if (at := client.last(lobby.AtTable)) else ""),
        lobby.PassAhead(bool(seat)),
        *[lobby.Enter(1), lobby.UseCode("abcdef"), lobby.Say("Hi"), lobby.Hello("1", "Ana")],
        *[
            lobby.Call("remember", ["a", [1]]),
            lobby.HandToBot(seat),
            lobby.FillWithBots(),
            lobby.Leave(),
        ],
        *[table.Answer(seat, number, move), table.Tap(seat, move, 5)] * 3,
        *[table.Undo(seat, number), table.WantHint(seat, number), table.Resign(seat + 1)],
        *[
            lobby.OwnTable(True),
            lobby.OwnTable(False),
            *rng.sample(sound_calls(game, rng), 6),
        ],
        *[lobby.AddKey(), lobby.RemoveKey("key:Bo"), lobby.WantKeyCode(), lobby.GoOn(1)],
        *[table.Rematch(), table.Pause(), table.Resume(), table.WantAssist(seat, "guide")],
        *[lobby.Pong(), lobby.Quit()],
    ]
    wish = rng.choice(wishes)
    return json.loads(pack(wish, game if isinstance(wish, table.Request) else None))


async def socket_messages(info, rng, tries=150):
    """Afterwards two other people can still sit down and play."""
    model = dealt(info.id)
    with no_stray_failure():
        async with running_hub(Path()) as rig:
            clients = list(rig.pair(info.id))
            for _ in range(tries):
                at = rng.randrange(2)
                if clients[at].closed:
                    clients[at] = rig.connect(("Ana", "Bo")[at])
                line = sound_line(clients[at], info.id, model, rng)
                if rng.random() < 0.7:
                    line = json.dumps({**line, "body": mangled(line["body"], rng)}).encode()
                else:
                    line = as_bytes(line, rng)
                clients[at].visitor.data_received(line + b"\n")
                await rig.wait(3600 if rng.random() < 0.03 else 0.3)
            await rig.crash()
            cy, di = (rig.connect(name, address="127.0.0.2") for name in ("Cy", "Di"))
            cy.send(table_for(rules={"duel_limit": 2}))
            di.send(lobby.Enter(cy.table.id))
            await rig.play_out(cy, di)
    return tries


READERS = (decks, exports, settings, stores, lobby_records, socket_messages)
READERS += (shared_decks, puzzle_files, campaigns)
