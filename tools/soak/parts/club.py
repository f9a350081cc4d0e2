"""What a server's host looks after: its rows, its backups and its file of keys. It needs Linux."""

import asyncio
import sqlite3
from contextlib import closing
from functools import cache
from ipaddress import ip_address
from pathlib import Path
from random import Random
from unittest.mock import patch

import asyncssh

from cardgames_tui.link.hosted import lobby
from cardgames_tui.link.hosted.pace import DAY
from cardgames_tui.link.messages import Rematch, Resign
from cardgames_tui.server import backups
from cardgames_tui.server.archive import Archive
from cardgames_tui.server.paths import HOST_KEY
from cardgames_tui.server.ssh.keys import AuthorizedKeys
from tests.server.rig import running_hub, table_for
from tests.server.test_control import operator
from tests.server.test_guest_library import save
from tests.server.test_stored_games import play
from tests.support.timer import FakeTimer
from tools.soak.mangling import corrupted, mistyped
from tools.soak.parts.full_disk import leave_room
from tools.soak.parts.modes import contents, damage_a_row, in_a_child
from tools.soak.regular import Regular, play_badly, store_of
from tools.soak.surroundings import no_stray_failure, or_refused, set_apart

FULL = 600
TABLES = ("accounts", "further_keys", "bans", "motd", "settings", "progress", "decks", "listed")
TABLES += ("tables", "table_seats", "matches", "setups", "seats", "steps", "decisions", "verdicts")
STORE, BACKUP = store_of(hosted=True), Path("backup")


def run(numbers, tally):
    for number in numbers:
        scene, rng = SCENES[number % len(SCENES)], Random(number)
        name = scene.__name__.replace("_", " ")
        with tally.trial(f"trial {number} ({name})"), set_apart(rng, FakeTimer()):
            STORE.parent.mkdir()
            STORE.write_bytes(club_store())
            STORE.with_name(HOST_KEY).write_text("The key")
            scene(rng)
            tally.counts[name] += 1


@cache
def club_store():
    with set_apart(Random(0), FakeTimer()):
        asyncio.run(found_a_club())
        with closing(sqlite3.connect(STORE)) as db:
            assert all(db.execute(f"SELECT 1 FROM {name}").fetchone() for name in TABLES)
        return STORE.read_bytes()


async def found_a_club():
    """With a row in each of TABLES, and a table at each stage."""
    with no_stray_failure():
        async with running_hub(Path()) as rig:
            rig.connect("Eve")
            operator(rig).ban("Eve"), operator(rig).motd("Hello")
            library, account = rig.library("Ana"), rig.hub.accounts.named("Ana")
            rig.hub.accounts.set_keys(account, ("key:Ana", "key:laptop"))
            save(library), library.remember("speed", "fast"), library.advance("lessons", "raka")
            play_badly(rig.hub.house.library(account), "kanoka", Random(0), moves=2)
            await review(library, 1, rig)
            ana, bo = rig.pair("raka", turn_seconds=DAY, best_of=3)
            ana.send(lobby.Leave()), bo.send(lobby.Leave())
            play(ana)
            ana.send(table_for("kari-ta", turn_seconds=DAY, private=True))
            ana.send(lobby.Invite("Bo")), ana.send(lobby.Leave())
            rig.pair(turn_seconds=30)


async def review(library, match, rig):
    job, seen = library.review(match), 0
    while seen < job.pieces and not (report := library.poll_job(job.number, seen)).error:
        seen += len(report.results)
        await rig.wait(0.01)


def rows_damaged(rng):
    with closing(sqlite3.connect(STORE)) as db, db:
        for name in rng.sample(TABLES, 3):
            damage_a_row(db, name, rng)
    asyncio.run(club_night(rng))


async def club_night(rng):
    """The server starts, the members get an answer to everything, and newcomers can play."""
    with no_stray_failure():
        async with running_hub(Path()) as rig:
            for name in ("Ana", "Bo"):
                await go_round_the_tables(rig.connect(name), rig, rng)
                await look_at_own_things(rig.library(name), rig, rng)
            operator(rig).status()
            await rig.wait(2 * DAY)
            rig.hub.tidy()
            cy, di = (rig.connect(name, address="127.0.0.2") for name in ("Cy", "Di"))
            cy.send(table_for())
            di.send(lobby.Enter(cy.table.id))
            assert cy.ask or di.ask
    with closing(Archive(None)) as archive:
        for game in archive.latest(None, 0, 9):
            with or_refused():
                archive.export(game.id, Path("exported"))


async def go_round_the_tables(client, rig, rng):
    for room in rig.hub.rooms:
        client.game = room.game
        client.send(lobby.Leave(keep_seat=True)), client.send(lobby.Enter(room.seating.id))
        for wish in rng.sample([lobby.FillWithBots(), Resign(0), Resign(1), Rematch()], 2):
            client.send(wish)
        await rig.wait(40)
    client.all(lobby.AtTable), client.all(lobby.Lobby), client.all(lobby.Agenda)


async def look_at_own_things(library, rig, rng):
    library.standings(None), library.progress("lessons"), library.quotas()
    for deck in library.decks("kanoka"):
        with or_refused():
            library.read_deck("kanoka", deck.key)
    for game in library.latest(None, 0, 9, rng.random() < 0.5):
        with or_refused():
            library.replay(game.id)
    with or_refused():
        await review(library, 1, rig)
    with or_refused():
        await Regular(library, rng).look_back()


def backup_damaged(rng):
    """It is refused, and the server is as it was; or else the store that it brings is sound."""
    backups.back_up(BACKUP)
    before, copy = STORE.read_bytes(), BACKUP / STORE.name
    copy.write_bytes(corrupted(copy.read_bytes(), rng))
    aside = None
    with or_refused():
        aside = backups.restore(BACKUP)
    assert ((aside or STORE.parent) / STORE.name).read_bytes() == before
    if aside:
        asyncio.run(club_night(rng))


def backup_on_a_full_disk(rng):
    """Neither a backup nor a restore is ever half done."""

    def work(_):
        with or_refused():
            if rng.random() < 0.5:
                leave_room(0, rng.randrange(2 * len(club_store())))
            backups.back_up(BACKUP)
            leave_room(0, rng.randrange(2 * len(club_store())))
            backups.restore(BACKUP)

    before = contents(hosted=True)
    in_a_child(work)
    assert contents(hosted=True) == before and not list(Path().glob(".unfinished-*"))
    if BACKUP.exists():
        with closing(sqlite3.connect(BACKUP / STORE.name)) as db:
            assert list(db.iterdump()) == before


def key_files(rng, tries=20):
    """A slip in one line shuts out nobody on another, and lets in no stranger."""
    ana, bo, eve = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(3))
    line = {key: key.export_public_key().decode().strip() for key in (ana, bo)}
    options = ["", "pty ", 'from="192.0.2.0/24,!192.0.2.9" ', 'expiry-time="20990101" ']
    path, peer = Path("keys"), ip_address("192.0.2.5")
    for _ in range(tries):
        text = f"{line[bo]} José\n" + mistyped(f"{rng.choice(options)}{line[ana]} Ana", rng)
        path.write_text(text, rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]), "replace")
        with patch("logging.lastResort.emit"):
            keys = AuthorizedKeys(path)
            keys.allows(ana.convert_to_public(), peer)
        assert keys.allows(bo.convert_to_public(), peer)
        assert not keys.allows(eve.convert_to_public(), peer)


SCENES = (*[rows_damaged] * 3, backup_damaged, backup_on_a_full_disk, key_files)
