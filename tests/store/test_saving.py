import sqlite3
from contextlib import closing

import pytest

from cardgames_tui.library.saving import new_table, saved_table
from cardgames_tui.link.messages import Resign
from cardgames_tui.store.database import Database, StoreError
from cardgames_tui.store.saves import Saves
from cardgames_tui.store.settings import Settings
from tests.support.app import plan_for
from tests.support.tables import Guest


class Program:
    """One running copy, with its own connection."""

    def __init__(self, home):
        self.database = Database(home)
        self.saves = Saves(self.database)

    def new(self, **options):
        return Guest(new_table(plan_for("kanoka", "Ana,Bo", **options), self.saves), 0, 1)

    def resume(self, match=None):
        return Guest(saved_table(match, self.saves), 0, 1)

    def quit(self, guest):
        guest.table.close()
        self.database.close()


async def saved_game(home, moves=3, **options):
    program = Program(home)
    guest = program.new(**options)
    await guest.play(moves)
    program.quit(guest)
    return guest


def edit(home, statement):
    with closing(sqlite3.connect(home / "cardgames.db")) as connection, connection:
        connection.execute(statement)


async def test_a_game_resumed_after_every_move_ends_as_an_unbroken_one_does(home, tmp_path):
    unbroken = await saved_game(tmp_path / "other", 999, rules={"life": 8})
    guest = await saved_game(home, 0, rules={"life": 8})
    while not guest.update.ending:
        program = Program(home)
        before, guest = guest.update, program.resume()
        assert guest.update.views == before.views
        assert guest.update.asks[0].prompt == before.asks[0].prompt
        await guest.play(1)
        program.quit(guest)
    assert guest.update.ending == unbroken.update.ending
    assert guest.table.live_match.recorder.logs == unbroken.table.live_match.recorder.logs
    assert Program(home).saves.unfinished() == []


async def test_a_save_outlives_its_deck_file(home, tmp_path):
    deck = tmp_path / "mine.txt"
    deck.write_text("159 " * 24)
    await saved_game(home, decks=[str(deck)])
    deck.unlink()
    assert set(Program(home).resume().update.views[0].hand) == {"159"}


async def test_two_programs_keep_their_own_games(home):
    first, second = Program(home), Program(home)
    games = [first.new(seed=1), second.new(seed=2)]
    for _ in range(5):
        for guest in games:
            await guest.play(1)
    first.quit(games[0])
    second.quit(games[1])
    for match, guest in enumerate(games, start=1):
        assert Program(home).resume(match).update.views == guest.update.views


async def test_a_game_open_in_one_program_cannot_be_opened_in_another(home):
    first = Program(home)
    guest = first.new()
    with pytest.raises(StoreError, match="Game 1 is open in another window"):
        Program(home).resume()
    await guest.play(1)
    first.quit(guest)
    assert Program(home).resume().update.views == guest.update.views


async def test_resuming_a_finished_or_unknown_game_lists_the_open_ones(home):
    await saved_game(home)
    program = Program(home)
    finished = program.new()
    finished.send(Resign(0))
    program.quit(finished)
    for match in (2, 99, -1, 10**30):
        with pytest.raises(StoreError, match=r"choose 1 \(kanoka, Ana vs Bo · duel 2\)"):
            Program(home).resume(match)


async def test_an_unwritable_store_gives_one_notice_and_catches_up_when_mended(home):
    home.write_text("a file where the folder should be")
    program = Program(home)
    guest = program.new()
    await guest.play(4)
    (notice,) = program.database.notices
    assert notice.startswith("Games are not being saved")
    assert not guest.update.saved
    home.unlink()
    await guest.play(1)
    assert guest.update.saved
    program.quit(guest)
    assert (
        Program(home).resume().table.live_match.recorder.logs
        == guest.table.live_match.recorder.logs
    )


async def test_a_full_disk_keeps_the_last_good_save(home):
    program = Program(home)
    guest = program.new()
    program.database.read(lambda db: db.execute("PRAGMA max_page_count = 1"))
    while guest.update.saved:
        last_saved = guest.update.views
        await guest.play(1)
    assert "full" in program.database.notices[0]
    program.quit(guest)
    assert Program(home).resume().update.views == last_saved


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
    ids=["foreign", "cut short", "overwritten"],
)
async def test_a_damaged_store_is_kept_and_a_new_one_begun(home, damage):
    await saved_game(home)
    path = home / "cardgames.db"
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    program = Program(home)
    assert program.saves.unfinished() == []
    (kept,) = home.glob("*damaged*")
    assert kept.read_bytes() == damaged
    assert str(kept) in program.database.notices[0]
    assert program.new().update.saved


async def test_a_store_from_a_newer_release_is_left_untouched(home):
    await saved_game(home)
    edit(home, "PRAGMA user_version = 99")
    before = (home / "cardgames.db").read_bytes()
    program = Program(home)
    await program.new().play(2)
    assert "upgrade" in program.database.notices[0]
    assert (home / "cardgames.db").read_bytes() == before


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE matches SET position = 'x'",
        "UPDATE matches SET position = json_set(position, '$.state.hands[1][0]', '999')",
        "UPDATE matches SET players = '[]'",
        "UPDATE matches SET token = x'00ff'",
        "DELETE FROM setups",
    ],
)
async def test_one_damaged_game_is_refused_and_kept(home, statement):
    await saved_game(home)
    edit(home, statement)
    program = Program(home)
    with pytest.raises(StoreError, match="Game 1 is damaged"):
        program.resume()
    assert len(program.saves.unfinished()) == 1


async def test_a_game_from_a_newer_release_asks_for_an_upgrade(home, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr("cardgames_tui.table.snapshot.SAVE_FORMAT", 99)
        await saved_game(home)
    with pytest.raises(StoreError, match="upgrade"):
        Program(home).resume()


async def test_a_damaged_log_line_does_not_lose_the_game(home):
    guest = await saved_game(home)
    edit(home, "UPDATE steps SET frames = '{' WHERE number > 0")
    edit(home, "UPDATE decisions SET moves = x'00' WHERE number = 1")
    assert Program(home).resume().update.views == guest.update.views


def test_settings_last_for_the_session_when_they_cannot_be_stored(home):
    home.write_text("in the way")
    settings = Settings(Database(home))
    settings.set("speed", "fast")
    assert settings.all() == {"speed": "fast"}


async def test_a_schema_damaged_into_bytes_that_are_no_text_is_kept_too(home):
    await saved_game(home)
    path = home / "cardgames.db"
    path.write_bytes(
        path.read_bytes().replace(b"CREATE TABLE steps", b"CREATE \x9d\x9d\x9d\x9d\x9d steps")
    )
    program = Program(home)
    assert program.saves.unfinished() == []
    assert "were damaged" in program.database.notices[0]
