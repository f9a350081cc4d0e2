"""Plays games and changes settings as a user and a server would, and keeps the files."""

import json
import os
import shutil
import sqlite3
import time
from contextlib import closing
from itertools import count

from cardgames_tui.decks.loading import SCHEMA_SUFFIX, deck_files
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.decks.writer import write_deck
from cardgames_tui.games import GAMES
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.hosted.lobby import Call, Enter, Welcome
from cardgames_tui.link.remembered import remember_plan
from cardgames_tui.server.lobby.people.admission import Ban
from cardgames_tui.ui.games.kata.controls import RIGHT, Controls
from cardgames_tui.ui.keymap import STANDARD
from cardgames_tui.ui.preferences import Preferences
from tests.compatibility import facts, pastimes
from tests.server.rig import on_turn, running_hub, table_for
from tests.support.app import plan_for

SHORT = {
    "kanoka": {"life": 8, "blind": True},
    "kari-ta": {"kariqo": 25},
    "raka": {"rocks": 2},
    "showdown": {"handicap": 2},
}
MOVES_BEFORE_SAVING = {"kanoka": 5, "kari-ta": 30, "raka": 40, "showdown": 12}
PREFERENCES = Preferences("light", "16", "ASCII", "reduced", STANDARD.bound("left", "h"))
CONTROLS = Controls("custom", "qweasdiopjkl", RIGHT, guide=False)


async def make_release(folder):
    home = folder / "home"
    os.environ["CARDGAMES_HOME"] = str(home)
    expected = {"written": int(time.time()), "decks": _decks(home)}
    with closing(LocalLibrary()) as library:
        expected["saves"] = _games(library, folder)
        expected |= await pastimes.leave_half_done(library)
        stored = [game.id for game in library.latest(None, 0, 99)]
        expected["replays"] = {one: facts.of_replay(library.replay(one)) for one in sorted(stored)}
        PREFERENCES.save(library)
        CONTROLS.save(library)
        library.remember("speed", "fast")
    expected["server"] = await _server(home)
    for locks in list(home.rglob("locks")):
        shutil.rmtree(locks)
    for schema in home.glob(f"decks/*{SCHEMA_SUFFIX}"):
        schema.unlink()
    for path in home.rglob("*.db"):
        with closing(sqlite3.connect(path)) as db:
            db.execute("VACUUM")
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


def _decks(home):
    (home / "decks").mkdir(parents=True)
    for info in {info.deck_family: info for info in GAMES.values()}.values():
        working = WorkingDeck.open(deck_files(info)[info.load().default_decks[0]], copy=True)
        name = f"my-{info.deck_family}"
        write_deck(home / "decks" / f"{name}.json", info, {**working.data, "name": name})
    (home / "decks" / "my-discs.txt").write_text("135 227, 344\n" * 10)
    with closing(LocalLibrary()) as library:
        return {
            game: {one.key: facts.of_listed_deck(one) for one in library.decks(game) if one.is_own}
            for game in GAMES
        }


def _games(library, folder):
    saves, numbers = {}, count(1)
    for game, info in GAMES.items():
        players = ",".join(["Ana", "bot:easy", "Żoë"][: min(3, info.players[-1])])
        plan = plan_for(game, players, 1, [f"my-{info.deck_family}"], SHORT.get(game))
        remember_plan(library, plan)
        for moves in (MOVES_BEFORE_SAVING.get(game, 10), 100_000):
            number, table = next(numbers), library.start(plan)._table
            facts.play_on(table.live_match, moves)
            table.close()
            if table.live_match.referee.outcome is None:
                saves[game] = {"number": number, **facts.of_live_match(table.live_match)}
        assert game in saves, f"{game} ended before it could be saved"
        library.export(number, folder)
    return saves


async def _server(home):
    """Ana has a key, and Bo is a guest. They are at one table, and Cy waits at another.

    Eve has decks, a run and a draft.
    """
    async with running_hub(home) as rig:
        ana, bo, cy = rig.connect("Ana"), rig.connect("Bo", key=None), rig.connect("Cy")
        ana.send(Call("remember", ["muted", ["Cy"]]))
        ana.send(table_for("kanoka", rules={"life": 9}, turn_seconds=60, hints=False))
        bo.send(Enter(ana.table.id))
        for _ in range(3):
            on_turn(ana, bo)[0].take_default()
        cy.send(table_for("raka", "me,open,bot", private=True))
        rig.hub.admission.ban(Ban("Di", "key:Di", "192.0.2.7"))
        return {
            "Eve": pastimes.leave_on_a_server(rig.library("Eve")),
            "guest code": bo.last(Welcome).guest_code,
            "table code": rig.hub.visitors[cy.visitor].seating.code,
            "game": facts.of_live_match(rig.hub.visitors[ana.visitor].table.live_match),
        }
