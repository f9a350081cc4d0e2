from contextlib import closing

import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.assist import assisted, remembered_assists
from cardgames_tui.link.messages import Refused, WantAssist
from cardgames_tui.link.plan import Player
from cardgames_tui.table.live_match import LiveMatch, Unsaved
from cardgames_tui.table.policy import Policy
from cardgames_tui.table.recorder import Recorder
from cardgames_tui.table.table import Table
from tests.support.matches import dealt
from tests.support.tables import Guest


def defending(**policy):
    """Ana faces an attack of 8. Her first disc loses 3 life, and her second holds."""
    referee = dealt("kanoka", seed=2)
    referee.play(1, referee.bot_turn(1, "normal").decide())
    match = LiveMatch(referee, (Player("Ana"), Player("Bo")), Recorder(referee), Unsaved())
    return Table(match, Policy(**policy))


@pytest.mark.parametrize(
    ("assist", "default", "previews"), [("guide", 1, 6), ("preview", 0, 6), ("none", 0, 0)]
)
async def test_a_prompt_carries_only_the_seats_help(assist, default, previews):
    prompt = Guest(defending(), 0, assist=assist).update.asks[0].prompt
    assert prompt.default == default
    assert sum(bool(choice.preview) for choice in prompt.choices) == previews


async def test_changing_help_keeps_the_decision_and_is_ones_own_affair():
    table = defending()
    ana, bo = Guest(table, 0), Guest(table, 1)
    waiting = table.waiting_on()
    ana.send(WantAssist(0, "none"))
    ana.send(WantAssist(1, "none"))
    assert ana.messages[-1] == Refused("That seat is not yours.")
    assert (ana.update.assists, bo.update.assists) == ({0: "none"}, {1: "guide"})
    assert table.waiting_on() == waiting


async def test_a_table_caps_the_help():
    ana = Guest(defending(most_assist="preview"), 0)
    ana.send(WantAssist(0, "guide"))
    assert ana.messages[-1] == Refused("The most help at this table is preview.")
    assert ana.update.asks[0].prompt.default == 0


async def test_the_timers_move_is_sensible_with_no_help():
    table = defending()
    Guest(table, 0, assist="none")
    table.play_default(0)
    assert str(table.live_match.referee.decisions[-1].move) == "Defend with 438"


async def test_a_guided_game_always_has_the_guide():
    assert Guest(defending(guided=True), 0, assist="none").update.assists == {0: "guide"}


@pytest.mark.parametrize("game", GAMES)
def test_neutral_choices_finish_every_game_and_refusals_stay(game):
    referee = dealt(game, players=min(3, GAMES[game].players[-1]))
    for _ in range(5000):
        if referee.outcome:
            break
        seat = referee.to_act[0]
        full = referee.controller.prompt(referee.view(seat))
        bare = assisted(full, "none")
        assert [one.refusal for one in bare.choices] == [one.refusal for one in full.choices]
        referee.play(seat, bare.choices[bare.default].move)
    assert referee.outcome
    assert game != "kata-basic" or referee.view(None).fight is None


@pytest.mark.parametrize("stored", [None, "guide", {"0": 1}, [[], "all"]])
def test_a_missing_or_damaged_choice_is_preview(stored):
    with closing(LocalLibrary()) as library:
        library.remember("assist", stored)
        assert set(remembered_assists(library)) == {"preview"}
