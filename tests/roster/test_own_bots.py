"""A user's bot in its worker: in a simulation, at a table at home, and on a server."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from cardgames_tui import BotError, simulate
from cardgames_tui.cli.crash import playing
from cardgames_tui.games import GAMES
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.library.saving import new_table, saved_table
from cardgames_tui.link.library import BotGone
from cardgames_tui.link.messages import Rematch, Resign, Update
from cardgames_tui.roster import process
from cardgames_tui.store.database import Database
from cardgames_tui.store.saves import Saves
from tests.server.rig import running_hub, table_for
from tests.support.app import plan_for, running
from tests.support.own_bots import LAST, RAISES, write_bot
from tests.support.tables import Guest

# One worker then serves several cases: each is chosen by the rule `life`.
MOODS = """\
import os
from _shared import last

def choose(turn):
    print("thinking")
    match turn.observation["rules"]["life"]:
        case 1: return 1 / 0
        case 2: return "Attack with 999"
        case 3: return input()
        case 4: raise SystemExit
        case 5: os._exit(7)
        case 6:
            while True: pass
        case 7: return type('Odd', (), {'__repr__': None})()
    return str(last(turn))
"""


@pytest.fixture(autouse=True)
def no_worker_outlives_its_test():
    yield
    process.stop_idle_workers()


def failure(bot, **rules):
    with pytest.raises(BotError) as error:
        simulate("kanoka", [bot, "easy"], 1, seed=5, rules=rules)
    return str(error.value)


def test_a_file_plays_as_its_function_does_and_each_failure_is_explained(home, capfd, monkeypatch):
    path = write_bot(home, "moods", MOODS)
    write_bot(home, "_shared", "def last(turn):\n    return turn.rng.choice(turn.moves[-2:])\n")
    in_a_worker = simulate("kanoka", ["bot:moods", "random"], 6, seed=1, swap_seats=True)
    same = [lambda turn: turn.rng.choice(turn.moves[-2:]), "random"]
    here = simulate("kanoka", same, 6, seed=1, swap_seats=True)
    assert (in_a_worker.wins, in_a_worker.cards) == (here.wins, here.cards)
    assert in_a_worker.players == ["bot:moods", "bot:random"]
    printed = capfd.readouterr()
    assert (printed.out, set(printed.err.split())) == ("", {"thinking"})

    assert failure("moods", life=1).splitlines()[:4] == [
        "The bot 'moods' raised an error, in game 1 of seed 5.",
        "Traceback (most recent call last):",
        f'  File "{path}", line 7, in choose',
        "    case 1: return 1 / 0",
    ]
    assert "It returned 'Attack with 999'; choose '" in failure("moods", life=2)
    assert "EOFError" in failure("moods", life=3)
    assert failure("moods", life=4).endswith("SystemExit")
    assert failure("moods", life=5).endswith("Its process ended with 7.")
    assert failure("moods", life=7).startswith("The bot 'moods' raised an error")
    monkeypatch.setattr(process, "SECONDS_A_MOVE", 0.5)
    assert failure("moods", life=6).startswith("The bot 'moods' took more than 0.5 s to move, in")


@pytest.mark.parametrize(
    ("source", "cause"),
    [("def choose(:", "SyntaxError"), ("pick = 1", "needs a function choose(turn).")],
)
def test_a_file_that_cannot_be_loaded_says_why(home, source, cause):
    write_bot(home, "mine", source)
    assert "could not be loaded" in (message := failure("mine"))
    assert cause in message


def test_a_bot_that_hangs_ends_with_its_parent(home):
    source = "import os\ndef choose(turn):\n    print(os.getpid())\n    while True: pass\n"
    write_bot(home, "mine", source)
    command = "from cardgames_tui import *; simulate('kanoka', ['mine', 'easy'])"
    with subprocess.Popen([sys.executable, "-c", command], stderr=subprocess.PIPE) as parent:
        assert int(parent.stderr.readline()) not in (parent.pid, os.getpid())
        parent.kill()
        # The worker holds this pipe too, so it ends only when both have gone.
        assert parent.stderr.read() == b""


def log_of(updates, seat=0):
    steps = (step for update in updates if isinstance(update, Update) for step in update.steps)
    return [step[seat].text for step in steps if seat in step]


async def test_a_table_plays_a_default_and_an_edit_waits_for_the_next_game(home, capfd):
    path = write_bot(home, "mine", f"print('loading')\n{RAISES}")
    with playing():
        ana = Guest(new_table(plan_for("kanoka", "Ana,bot:mine", 3), Saves(Database(home))), 0)
        write_bot(home, "mine", LAST)
        await ana.play(1)
    assert "Mine raised an error, so a default move is played. See crash.log." in log_of(
        ana.messages
    )
    assert f'"{path}", line 3, in choose\n    return 1 / 0' in (home / "crash.log").read_text()
    assert capfd.readouterr() == ("", "")

    for request in (Resign(0), Rematch()):
        ana.messages.clear()
        ana.send(request)
    await ana.play(2)
    assert ana.table.live_match.referee.moves_made[1] > 0
    assert not any("default" in line for line in log_of(ana.messages))

    path.unlink()
    for request in (Resign(0), Rematch()):
        ana.send(request)
    await ana.play(1)
    assert "Mine is no longer on offer, so the normal bot plays instead." in log_of(ana.messages)
    ana.table.close()


async def test_the_hosts_bots_are_offered_and_a_guest_sees_no_path_or_traceback(home, caplog):
    write_bot(home, "mine", f'"""Always wrong."""\n{RAISES}')
    async with running_hub(home) as rig:
        offered = rig.library("Bo").bots("kanoka")[4]
        assert (offered.name, offered.about) == ("mine", "Always wrong.")
        ana = rig.connect("Ana")
        ana.send(table_for("kanoka", "me,bot:../bots/mine"))
        assert ana.notice.startswith("Unknown bot")
        ana.send(table_for("kanoka", "me,bot:mine", rules={"duel_limit": 1}))
        await rig.play_out(ana)
        assert "Mine raised an error, so a default move is played." in log_of(ana.all(Update))
        assert not any(word in repr(ana.all(Update)) for word in (str(home), "ZeroDivision"))
    assert "ZeroDivisionError" in caplog.text


def saved_game_whose_bot_has_gone(home):
    path = write_bot(home, "mine")
    table = new_table(plan_for("kanoka", "Ana,bot:mine", 3), Saves(Database(home)))
    Guest(table, 0)
    table.close()
    path.unlink()


async def test_a_saved_game_whose_bot_has_gone_offers_another(home):
    saved_game_whose_bot_has_gone(home)
    with closing(LocalLibrary()) as library, pytest.raises(BotGone):
        library.resume(None)
    async with running() as ui:
        await ui.press("enter")
        assert "Choose another bot" in ui.text
        await ui.press("down", "enter")
        assert ui.screen.__class__.__name__ == "GameScreen"
    table = saved_table(None, Saves(Database(home)))
    assert [player.bot for player in table.live_match.players] == [None, "hard"]
    table.close()


def test_the_command_names_the_way_on_without_a_bot(home, cardgames):
    saved_game_whose_bot_has_gone(home)
    code, _, err = cardgames("resume")
    assert (code, err.strip()) == (
        2,
        "The bot 'mine' of game 1 is no longer in the bots folder. "
        "`cardgames resume 1 --bot NAME` gives its seat to random, easy, normal or hard.",
    )
    assert "Unknown bot 'nobody'" in cardgames("resume --bot nobody")[2]


async def test_the_set_up_screen_offers_a_file_with_its_own_words(home):
    write_bot(home, "mine", f'"""Takes the [b]last[/b] move."""\n{LAST}')
    async with running() as ui:
        ui.app.open_setup(GAMES["raka"])
        await ui.settle()
        ui.screen.set_focus(ui.screen.seats[1].kind)
        await ui.press("right", "right")
        assert "Bot, mine" in ui.text
        assert "Takes the [b]last[/b] move." in ui.text
        assert ui.screen.plan().players[1].bot == "mine"


def test_normal_races_for_a_file_in_a_showdown_that_ends_basic(home):
    write_bot(home, "mine")
    table = new_table(plan_for("kata-basic", "Ana,bot:mine,bot:hard"), Saves(Database(home)))
    assert table.clock._levels() == [None, "normal", "hard"]
    table.close()
