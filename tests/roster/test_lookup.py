import pytest

from cardgames_tui import SetupError
from cardgames_tui.games import GAMES
from cardgames_tui.roster.lookup import bots_on_offer, find_bot
from tests.support.own_bots import FIRST, write_bot

LEVELS = ["random", "easy", "normal", "hard"]


def own(game):
    return [name for name in bots_on_offer(GAMES[game]) if name not in LEVELS]


def test_files_follow_the_levels_and_listing_runs_none_of_them(home):
    ran = home / "ran"
    write_bot(home, "Mine", f'"""Plays \x1b[b]fast.\n\nMore."""\nopen({str(ran)!r}, "w")\n')
    write_bot(home, "broken", "def choose(:")
    offered = bots_on_offer(GAMES["raka"])
    assert list(offered)[:4] == LEVELS
    assert own("raka") == ["mine", "broken"]
    assert offered["mine"].about == "Plays [b]fast."
    assert not ran.exists()


def test_helpers_folders_odd_names_and_the_names_of_levels_are_not_offered(home):
    for name in ("_shared", ".hidden", "a,b", "x" * 25, "hard"):
        write_bot(home, name)
    (home / "bots" / "folder.py").mkdir()
    assert own("raka") == []
    assert bots_on_offer(GAMES["raka"])["hard"].level == "hard"


def test_a_bot_may_name_its_games_and_never_plays_a_race(home):
    write_bot(home, "discs", f'GAMES = ["kanoka"]\n{FIRST}')
    write_bot(home, "any")
    assert [own(game) for game in ("kanoka", "raka", "showdown")] == [["any", "discs"], ["any"], []]
    with pytest.raises(SetupError, match="The bot 'discs' plays 'kanoka', not 'raka'"):
        find_bot(GAMES["raka"], "discs")
    with pytest.raises(SetupError, match="is a race, which the bot 'any' cannot play"):
        find_bot(GAMES["showdown"], "any")


def test_a_name_is_never_taken_for_a_path(home):
    inside = write_bot(home, "mine")
    (home / "outside.py").write_text(FIRST)
    for name in ("../outside", str(home / "outside"), str(inside), "mine.py", "./mine", "os"):
        with pytest.raises(SetupError, match=r"choose random, easy, normal, hard or mine\.$"):
            find_bot(GAMES["raka"], name)
