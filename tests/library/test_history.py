import json
import sqlite3
from contextlib import closing

import pytest

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import GAMES
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.library.replay_file import _checksum, read_replay, write_replay
from cardgames_tui.library.standings import standings
from cardgames_tui.link.history import Score
from cardgames_tui.store.history import Tally
from tests.support.history import play_out


@pytest.fixture
def history():
    with closing(LocalLibrary()) as library:
        yield library


@pytest.mark.parametrize("game", GAMES)
async def test_an_exported_game_ends_on_the_views_and_logs_that_were_played(
    game, history, tmp_path
):
    live_match = (await play_out(game, "Ana,bot:random")).live_match
    replay = read_replay(history.export(1, tmp_path))
    assert replay.setup == live_match.referee.setup
    assert replay.ending.outcome == live_match.referee.outcome
    for eyes in (0, 1, None):
        frames = [replay.frame(stored) for stored in replay.tracks[eyes]]
        assert frames[-1].view == live_match.referee.view(eyes)
        assert [frame.text for frame in frames if frame.text] == live_match.recorder.logs[eyes]


async def test_a_replay_needs_no_deck_and_no_store(history, home, tmp_path):
    deck = tmp_path / "attic.txt"
    deck.write_text("135 344 574 226 " * 6)
    await play_out("kanoka", decks=[str(deck)], rules={"duel_limit": 3})
    file = history.export(1, tmp_path)
    deck.unlink()
    history.delete(1)
    assert set(read_replay(file).setup.decks[0].all_discs()) == {"135", "344", "574", "226"}


async def test_an_unfinished_game_gives_up_no_hand_and_no_seed(history, tmp_path):
    referee = (await play_out("kanoka", "Ana,Bo", seed=987654321, moves=4)).live_match.referee
    assert list(history.replay(1).tracks) == [None]
    match = json.loads(history.export(1, tmp_path).read_text())["match"]
    text = json.dumps({**match, "decks": None})
    secret = [disc for hand in referee.state.hands for disc in hand]
    secret = set(secret + referee.state.pile) - {d for kept in referee.state.known for d in kept}
    assert "987654321" not in text
    assert not [disc for disc in secret if f'"{disc}"' in text]


def _edited(change):
    """A file changed on purpose, with its checksum made good."""

    def edit(text):
        whole = json.loads(text)
        change(whole["match"])
        return json.dumps({**whole, "checksum": _checksum(whole["match"])})

    return edit


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: "", "is not a replay"),
        (lambda text: "[" * 100_000, "is not a replay"),
        (lambda text: '{"game": "kanoka", "format": 1}', "is not a replay"),
        (lambda text: text[:-50], "damaged or cut short"),
        (lambda text: text.replace("Ana", "Eve"), "is damaged"),
        (lambda text: text.replace('"format":1', '"format":2', 1), "newer cardgames-tui"),
        (_edited(lambda match: match.update(game="poker")), "'poker', a game that this release"),
        (_edited(lambda match: match.update(steps=[])), "is damaged"),
        (_edited(lambda match: match.update(steps=[7])), "is damaged"),
        (_edited(lambda match: match.update(decks=[])), "is damaged"),
        (_edited(lambda match: match["players"].pop()), "is damaged"),
        (_edited(lambda match: match["result"].update(chart=[])), "is damaged"),
        (_edited(lambda match: match["result"]["outcome"].update(winners=[5])), "is damaged"),
    ],
)
async def test_a_damaged_or_foreign_file_is_named_for_what_it_is(spoil, message, history, tmp_path):
    await play_out("kanoka", moves=2, resigning=0)
    file = history.export(1, tmp_path)
    file.write_text(spoil(file.read_text()))
    with pytest.raises(CardGamesError, match=message):
        read_replay(file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_file_may_be_reformatted_and_saved_by_an_editor(encoding, history, tmp_path):
    await play_out("kanoka", "Zoë,bot", moves=2, resigning=0)
    file = history.export(1, tmp_path)
    text = json.dumps(json.loads(file.read_text()), indent=2, ensure_ascii=False, sort_keys=True)
    file.write_text(text, encoding, newline="\r\n")
    assert read_replay(file).setup.names == ("Zoë", "Bot")


async def test_a_game_being_played_cannot_be_deleted_and_a_deleted_one_leaves_nothing(
    history, home
):
    await play_out("kanoka", moves=2)
    with closing(LocalLibrary()) as other:
        link = other.resume(1)
        with pytest.raises(CardGamesError, match="open in another window"):
            history.delete(1)
        link.close()
    history.delete(1)
    with closing(sqlite3.connect(home / "cardgames.db")) as db:
        for table in ("matches", "setups", "steps", "decisions", "seats"):
            assert db.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)
    assert not list((home / "locks").iterdir())


async def test_a_damaged_game_is_listed_refused_and_can_be_deleted(history, home):
    await play_out("kanoka", moves=1, resigning=0)
    with closing(sqlite3.connect(home / "cardgames.db")) as db, db:
        db.execute("UPDATE matches SET players = 'x', updated = 'y', token = '../z'")
        db.execute("UPDATE seats SET name = x'ff', place = 'first', account = NULL")
    assert [game.result for game in history.latest(None, 0, 9)] == ["damaged"]
    assert history.standings(None) == []
    with pytest.raises(CardGamesError, match="Game 1 is damaged"):
        history.replay(1)
    history.delete(1)
    assert history.count(None) == 0


def test_records_count_wins_overall_and_places_head_to_head():
    def tally(names, placings, games):
        seats = [
            [None, name, "hard", place] if name == "Bot" else [name.lower(), name, None, place]
            for name, place in zip(names, placings, strict=True)
        ]
        return Tally(json.dumps(seats), games)

    ana, bo, bot = standings(
        [
            tally(["ANA", "Bo"], [1, 2], 3),
            tally(["Bo", "Ana"], [1, 1], 1),
            tally(["Bot", "Ana", "Bo", "Bot"], [1, 3, 2, 4], 2),
        ]
    )
    assert (ana.name, ana.score) == ("Ana", Score(3, 2, 1))
    assert ana.against == [("Bo", Score(3, 2, 1)), ("Bot (hard)", Score(0, 2, 0))]
    assert bo.score == Score(0, 5, 1)
    assert bo.against[0] == ("Ana", Score(2, 3, 1))
    assert (bot.name, bot.score) == ("Bot (hard)", Score(2, 0, 0))


def test_an_export_that_runs_out_of_room_spoils_nothing(tmp_path):
    resource = pytest.importorskip("resource")
    (tmp_path / "old").write_text("old")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, usual[1]))
    try:
        for name in ("old", "new"):
            with pytest.raises(CardGamesError, match="cannot be written"):
                write_replay({"steps": [0] * 100}, tmp_path / name, "", overwrite=True)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old": "old"}
