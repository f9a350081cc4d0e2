"""Two names never look the same, and every script keeps its marks."""

import sqlite3
from contextlib import closing

import pytest

from cardgames_tui.decks.writer import file_stem
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.names import name_key
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.hosted.lobby import Welcome
from cardgames_tui.link.plan import Player, named, newly_named
from cardgames_tui.server.lobby.people.accounts import nickname
from tests.server.rig import running_hub

CYRILLIC_ANA = "\u0410na"
LOOK_ALIKES = [
    ("Zoë", "Zoe\u0308"),
    ("Ana", "A\u200bna"),
    ("Ana", "Ana\ufe0f"),
    ("Ana", "An\u3164a"),
    ("Ana", CYRILLIC_ANA),
    ("ANA", "\u0391\u039d\u0391"),
    ("Ana", "Ａｎａ"),
    ("Νίκος", "ΝΊΚΟΣ"),
]
WITH_MARKS = ["राहुल", "தமிழ்", "น้ำฝน", "مُحَمَّد", "שָׂרָה", "Nguyễn"]


@pytest.mark.parametrize("names", [*LOOK_ALIKES, ("Ana B", "Ana  B")])
def test_look_alikes_may_not_sit_at_one_table(names, cardgames):
    code, _, error = cardgames("play kanoka --plain --players", ",".join(names))
    assert code == 2 and error.endswith(" different names.\n")


@pytest.mark.parametrize("names", [("Zoe", "Zoë"), ("राम", "रमा"), ("Анна", "Anna"), ("Al", "A1")])
def test_names_that_a_reader_can_tell_apart_stay_as_they_are(names):
    assert [player.name for player in newly_named([*map(Player, names)])] == [*names]


def test_an_invisible_name_is_refused():
    with pytest.raises(SetupError, match="only invisible characters"):
        newly_named([Player("\u200b\u2800"), Player("Bo")])


@pytest.mark.parametrize(("name", "other"), LOOK_ALIKES)
async def test_on_a_server_a_look_alike_is_its_owner_or_gets_a_number(name, other, home):
    async with running_hub(home) as rig:
        await rig.drop(rig.connect(name, key="own"))
        assert name_key(rig.connect(other, key="another").name) == name_key(name) + "2"
        assert rig.connect(other, key="own").name == name
        assert rig.hub.accounts.named(other).name == name


def test_nobody_looks_like_a_bot_or_the_server():
    assert {nickname("\u0412\u043et"), nickname("s\u0435rver")} == {"guest"}


@pytest.mark.parametrize("name", WITH_MARKS)
def test_nicknames_and_deck_files_keep_their_marks(name):
    assert name_key(nickname(name)) == name_key(name) == name_key(file_stem(name))


def add_account(home, credential, name):
    """As release 0.1.0 would have named it."""
    with closing(sqlite3.connect(next(home.rglob("cardgames.db")))) as db, db:
        account = name if credential else f"name:{name.casefold()}"
        row = (account, credential, name, name.casefold())
        db.execute("INSERT INTO accounts VALUES (?1, ?2, ?3, ?3, ?4, 0)", row)
        db.execute("INSERT INTO settings VALUES (?, 'speed', '\"fast\"')", [account])


async def test_a_servers_older_look_alikes_keep_their_own_accounts(home):
    async with running_hub(home) as rig:
        credential = rig.connect("Ana", key="own").visitor.origin.credential
        add_account(home, credential, CYRILLIC_ANA)
        other = rig.connect(CYRILLIC_ANA, key="own").last(Welcome)
        assert (other.name, other.settings) == (CYRILLIC_ANA, {"speed": "fast"})
        assert [rig.hub.accounts.named(n).name for n in ("Ana", other.name)] == ["Ana", other.name]


async def test_a_nickname_that_had_lost_its_marks_gets_them_back_with_its_account(home):
    async with running_hub(home) as rig:
        add_account(home, rig.connect("Ana", key="own").visitor.origin.credential, "रहल")
        for _ in range(2):
            welcome = rig.connect("राहुल", key="own").last(Welcome)
            assert (welcome.name, welcome.settings) == ("राहुल", {"speed": "fast"})
            await rig.crash()


@pytest.fixture
def play(cardgames, monkeypatch):
    async def enter():
        return ""

    def whole_game(players):
        assert cardgames("play kanoka --plain --seed 1 --players", players)[0] == 0

    monkeypatch.setattr("cardgames_tui.cli.plain.read_line", enter)
    return whole_game


def games_played():
    with closing(LocalLibrary()) as library:
        return sorted(standing.score.played for standing in library.standings(None))


def test_at_home_look_alikes_have_one_record(play):
    play("Zoë,bot:random")
    play("Zoe\u0308,bot:random")
    assert games_played() == [2, 2]


def test_a_stored_game_between_look_alikes_opens_and_their_records_stay_apart(
    play, home, cardgames, monkeypatch, tmp_path
):
    play("Ana,bot:random")
    add_account(home, "", CYRILLIC_ANA)
    with monkeypatch.context() as earlier:
        earlier.setattr("cardgames_tui.library.saving.newly_named", named)
        play(f"Ana,{CYRILLIC_ANA}")
    assert games_played() == [1, 1, 2]
    assert cardgames("export 2", tmp_path / "game.json")[0] == 0
    with closing(LocalLibrary()) as library:
        assert library.replay(2).setup.names == ("Ana", CYRILLIC_ANA)
