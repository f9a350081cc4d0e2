import io
import signal
import sys

import pytest

from cardgames_tui import new_match
from cardgames_tui.games import GAMES
from tests.support.terminal import CARDGAMES, Terminal

KANOKA = "play kanoka --seed 3 --players Ana,bot"


@pytest.fixture
def plain(cardgames, monkeypatch):
    def plain(line, typed):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        code, out, err = cardgames(f"{line} --plain")
        assert (code, err) == (0, "")
        assert "\x1b" not in out
        return out

    return plain


@pytest.mark.parametrize("game", [game for game in GAMES if game != "showdown"])
@pytest.mark.parametrize("others", ["bot:random", "Bo"])
def test_empty_lines_finish_every_turn_based_game(plain, game, others):
    out = plain(f"play {game} --seed 2 --players Ana,{others}", "\n" * 9000)
    assert "Game over." in out
    assert ("Pass to Bo" in out) == (others == "Bo")


def test_the_showdown_that_ends_basic_is_played_by_numbers(plain):
    games = (
        plain(f"play kata-basic --seed {seed} --players Ana,Bo,Cy", "1\n" * 3000)
        for seed in range(3)
    )
    assert "Game over." in next(out for out in games if "The upper zone" in out)


def test_a_number_plays_that_choice_and_the_end_of_input_saves(plain):
    match = new_match("kanoka", seed=3)
    out = plain(KANOKA, " 2 \r\n")
    assert f"Ana attacks with {match.view(0).hand[1]}." in out
    assert out.endswith("You left the game. It is saved.\n")
    assert "Ana, choose a disc to defend with." in plain("resume", "quit\n")


def test_the_other_hand_is_never_written(plain):
    out = plain(KANOKA, "table\nlog\nwhy\ncards\nhint\n")
    assert [disc for disc in new_match("kanoka", seed=3).view(1).hand if disc in out] == []


def test_nonsense_is_asked_again_and_plays_nothing(plain):
    typed = "0\n7\n-1\n²\n1.5\n\x1b[2J\n".encode() + b"\xff\n" + b"9" * 4000 + b"\n"
    out = plain(KANOKA, typed)
    assert out.count("is not a choice") == 8
    assert "Ana attacks with" not in out


def test_the_words_work(plain):
    out = plain(KANOKA, "help\nhint\nundo\nrules\nresign\nno\nRESIGN\nyes\n")
    for said in ("undo: take", "Hint: ", "Nothing to undo", "Our rulings", "Game over. Bot wins!"):
        assert said in out
    assert out.count("Ana resigns.") == 1


def test_a_card_is_explained_once_when_it_first_shows(plain):
    out = plain("play kari-ta --seed 1 --players Ana,bot", "\n" * 6)
    explained = [line for line in out.splitlines() if "(Creature, attack" in line]
    assert explained and len(set(explained)) == len(explained)


def test_a_race_is_refused(cardgames):
    assert cardgames("play showdown --plain")[::2] == (
        2,
        "Card Kata: Showdown is a race, so it needs the full screen; drop --plain.\n",
    )


def test_a_terminal_is_cleared_between_people_and_one_ctrl_c_quits():
    command = [*CARDGAMES, "play", "kanoka", "--seed", "3", "--players", "Ana,Bo", "--plain"]
    with Terminal(command) as terminal:
        terminal.until("Pass to Ana")
        terminal.send("enter")
        terminal.until("Your cards")
        terminal.send("enter")
        terminal.until("Pass to Bo")
        assert "Your cards" not in terminal.text
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.exit_code() == 130
        assert "Traceback" not in terminal.text


@pytest.mark.parametrize("length", [4095, 4096, 8192, 10_000])
def test_the_end_of_a_very_long_line_answers_nothing(plain, length):
    out = plain(KANOKA, "x" * length + "\n" + "x" * length + "1\n")
    assert out.count("is not a choice") == 2
    assert "Ana attacks with" not in out


def test_help_is_set_by_the_flag_for_one_game_and_by_the_word_for_good(plain):
    game = "play kanoka --seed 2 --players Ana,bot"
    assert "the default is 2." in plain(f"{game} --assist guide", "")
    out = plain("resume", "assist\nassist all\nassist preview\nassist none\n")
    assert out.count("Your help is preview. To change it, type assist and guide, preview") == 3
    assert out.count("the default is 1.") == 2
    out = plain(game, "")
    assert "1. Defend with 425.\n" in out
    assert "(first digit 4): " in out
    assert "you lose 3 life" in plain("resume --assist preview", "")


def test_a_reaction_is_asked_in_the_open_until_the_player_looks(plain):
    line = "play raka --seed 2 --players Ana,Bo --assist guide"
    out = plain(line, "\n" * 200)
    before = out[: out.index("Pass, or look at your cards?")]
    answered = before.count("the default is") + before.count("who presses Enter to look")
    asked = plain(line, "\n" * answered + "look\n\n")[len(before) :]
    in_the_open, curtain, private = asked.partition("who presses Enter to look")
    assert "type look" in in_the_open
    assert curtain
    assert "Your cards:" not in in_the_open
    assert "Your cards:" in private


def test_a_guided_game_and_a_replay_are_read_out(plain):
    out = plain("learn raka", "\n" * 99)
    assert "Coach, step 1 of" in out and "Game over. Rookie wins!" in out
    plain(KANOKA, "\nquit\n")
    out = plain("replay", "rest\ncards Ana\n")
    assert "The game goes on." in out and "only once the game is over" in out
