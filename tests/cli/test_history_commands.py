import asyncio

import pytest

from tests.support.history import play_out
from tests.support.terminal import CARDGAMES, Terminal


@pytest.fixture
def two_games(tmp_path, monkeypatch):
    asyncio.run(play_out("kanoka", "Ana,Bo", moves=3, resigning=1))
    asyncio.run(play_out("raka", "Ana,bot", moves=1))
    monkeypatch.chdir(tmp_path)


def test_an_empty_history_says_so(cardgames):
    assert cardgames("history") == (0, "No games yet.\n", "")
    assert cardgames("export") == (2, "", "No game has been played yet.\n")


def test_long_names_are_shortened_on_a_terminal_and_whole_in_a_pipe(cardgames, two_games):
    names = "Maximiliana Featherstone", "Maximiliana Oglethorpe"
    asyncio.run(play_out("kanoka", ",".join(names), moves=1, resigning=0))
    assert " vs ".join(names) in cardgames("history")[1]
    with Terminal([*CARDGAMES, "history"]) as terminal:
        terminal.until("Ana won")
        heading, *rows = terminal.text.strip().splitlines()
    assert heading.split() == ["ID", "When", "Game", "Players", "Result"]
    assert [row.split()[0] for row in rows] == ["3", "2", "1"]
    assert rows[0].rstrip().endswith("Maximiliana Featherstone +1  Oglethorpe won")


@pytest.mark.parametrize("command", ["deck show dojo", "deck show matari", "deck cards kari-ta"])
def test_a_terminal_gets_cards_in_lines_that_fit_it(cardgames, command, monkeypatch):
    whole = cardgames(command)[1]
    monkeypatch.setattr("cardgames_tui.cli.output.terminal_width", lambda: 80)
    folded = cardgames(command)[1]
    assert max(map(len, folded.splitlines())) <= 80 < max(map(len, whole.splitlines()))
    assert folded.split() == whole.split()


def test_history_lists_filters_scores_and_deletes(cardgames, two_games):
    _, newer, older = cardgames("history")[1].splitlines()
    assert newer.startswith("2 ") and newer.endswith("unfinished")
    assert "Ana vs Bo · duel 2" in older and older.endswith("Ana won")
    assert "raka" not in cardgames("history kanoka")[1]
    assert "And 1 older game;" in cardgames("history --limit 1")[1]
    assert "Ana: 1 won, 0 lost\n  against Bo: 1 won, 0 lost" in cardgames("history --records")[1]
    assert cardgames("history --delete 1")[1] == "Deleted game 1.\n"
    assert "kanoka" not in cardgames("history")[1]


def test_export_never_replaces_a_file_unless_forced(cardgames, two_games, tmp_path):
    assert cardgames("export")[1] == "Wrote raka-2.replay.json\n"
    (tmp_path / "mine").write_text("notes")
    assert "already there" in cardgames("export 1 mine")[2]
    assert (tmp_path / "mine").read_text() == "notes"
    assert cardgames("export 1 mine --force")[0] == 0


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("history poker", "Unknown game 'poker'"),
        ("history --delete 9", "There is no game 9"),
        ("history kanoka --delete 1", "Give --delete alone"),
        (f"export {10**30}", "There is no game"),
        ("export 1 no/such/folder", "cannot be written (No such file"),
        ("replay 0", "There is no game 0"),
        ("replay gone.json", "gone.json cannot be read (No such file"),
        ("replay .", "cannot be read (Is a directory)"),
        ("replay 1", "needs a terminal"),
    ],
)
def test_wrong_use_gets_one_sentence(cardgames, two_games, line, message):
    code, out, err = cardgames(line)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_an_exported_file_opens_on_a_machine_that_has_nothing(cardgames, two_games, tmp_path):
    cardgames("export 1 game.json")
    elsewhere = {"CARDGAMES_HOME": str(tmp_path / "elsewhere")}
    with Terminal([*CARDGAMES, "replay", str(tmp_path / "game.json")], env=elsewhere) as terminal:
        terminal.until("All cards")
        terminal.send("c")
        terminal.until("Bo resigned.")
        terminal.send("q")
        assert terminal.exit_code() == 0
