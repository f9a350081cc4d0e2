"""Climbing a ladder, at home and on a server."""

import asyncio
from contextlib import closing
from unittest.mock import patch

import pytest

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.messages import Seated, Update
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.link.remembered import remember_plan
from cardgames_tui.roster.rivals import ladder
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.frame import frame
from cardgames_tui.ui.plain.rivals import climb
from cardgames_tui.ui.screens.play.painting import paint_remark
from tests.server.guest import hosted
from tests.server.rig import running_hub, table_for
from tests.support.app import plan_for, running

PELLO = ladder("kanoka")[0].persona


@pytest.fixture
def library(home):
    with closing(LocalLibrary(bot_pause=0, timed=False)) as library:
        yield library


def resign(table, seat):
    table.live_match.referee.resign(seat)
    table.publish()


def finish(link, loser):
    heard = []
    with closing(link):
        link.open(heard.append)
        resign(link._table, loser)
    return heard[-1]


def standings(library, game="kanoka"):
    return [rung.standing for rung in library.ladder(game)]


async def test_a_loss_earns_the_tip_and_a_win_opens_the_next_rival_for_good(library):
    assert not library.ladder("kanoka")[0].tip
    finish(library.challenge("kanoka", "pello"), loser=0)
    assert standings(library) == ["open", *["locked"] * 4]
    assert library.ladder("kanoka")[0].tip
    end = finish(library.challenge("kanoka", "pello"), loser=1)
    assert end.notes[0] == "A new rival will play you: Marisu, the collector."
    assert [said.text for said in end.talk] == [*PELLO.lines["losing"]]
    assert "new rival" not in str(finish(library.challenge("kanoka", "pello"), loser=1).notes)
    assert [one.name for one in library.standings(None)] == ["Player 1", "Pello"]
    for game in library.latest(None, 0, 9):
        library.delete(game.id)
    assert standings(library) == ["beaten", "open", *["locked"] * 3]
    assert library.ladder("kanoka")[0].record == "You have won 2 games and lost 1."
    assert "Marisu" in [bot.rival for bot in library.bots("raka")]


async def test_a_locked_rival_takes_no_seat(library):
    assert [bot.rival for bot in library.bots("kanoka")[4:]] == [
        "Pello",
        "Tusk",
        "Dob",
        "Momo",
        "Pip",
    ]
    with pytest.raises(CardGamesError, match="until you have beaten Pello"):
        library.challenge("kanoka", "marisu")
    with pytest.raises(CardGamesError, match="until you have beaten Pello"):
        library.start(plan_for("raka", "Ana,bot:marisu"))
    with pytest.raises(CardGamesError, match="Unknown rival 'dob'"):
        library.challenge("kanoka", "dob")


@pytest.mark.parametrize(
    ("plan", "counts"),
    [
        (plan_for("kanoka", "Ana,bot:pello"), True),
        (plan_for("kanoka", "Ana,bot:pello", rules={"life": 1}), False),
        (plan_for("raka", "Ana,bot:pello"), False),
        (plan_for("kanoka", "bot:easy,bot:pello"), False),
    ],
)
async def test_only_a_persons_duel_in_the_rivals_game_by_the_usual_rules_counts(
    library, plan, counts
):
    finish(library.start(plan), loser=1)
    assert (standings(library)[1] == "open") == counts


async def test_a_ladder_game_has_ones_own_name_and_deck_and_can_be_gone_on_with(library):
    remember_plan(library, Plan("kari-ta", (Player("Ana"), Player("Bo")), ("takri", "matari")))
    for _ in range(2):
        with closing(library.challenge("kari-ta", "tusk")) as link:
            link.open((heard := []).append)
    assert heard[0].setup.names == ("Ana", "Tusk")
    assert [deck.name for deck in heard[0].setup.decks] == ["Takri Separatists", "Kitadori"]
    assert (standings(library, "kari-ta")[0], library.count(None)) == ("unfinished", 1)
    assert library.latest(None, 0, 1)[0].summary.startswith("Ladder: Ana vs Tusk")


async def test_a_win_at_a_hosted_table_opens_the_next_rival_for_that_account_alone(home):
    async with running_hub(home) as rig:
        ana = rig.connect("Ana")
        ana.send(table_for("kanoka", "me,bot:marisu"))
        assert "until you have beaten Pello" in ana.notice
        ana.send(table_for("kanoka", "me,bot:pello"))
        assert ana.last(Seated).players[1].read_persona() == PELLO
        assert ana.all(Update)[0].talk[0].text in PELLO.lines["greeting"]
        resign(rig.hub.visitors[ana.visitor].table, 1)
        assert standings(rig.library("Ana"))[:2] == ["beaten", "open"]
        assert standings(rig.library("Bo"))[:2] == ["open", "locked"]


@pytest.mark.parametrize("muted", [False, True])
async def test_plain_mode_plays_a_rival_whose_talk_is_sparing_and_can_be_muted(library, muted):
    said, lines = [], iter(["9", "2", "1", *["talk"] * muted])

    async def read_line():
        await asyncio.sleep(0)
        return next(lines, "")

    await climb(library, GAMES["kanoka"], read_line, lambda *more: said.extend(more))
    talk = [line for line in said if line.startswith("Pello says")]
    assert "Beat Pello first." in said
    assert len(talk) == 1 if muted else 2 <= len(talk) <= 4
    assert (library.setting("table_talk") is False) == muted
    assert library.count(None) == 1


async def test_the_ladder_leads_to_a_game_and_its_end_to_the_next_rival():
    async with running() as ui:
        await ui.press("r", "right", "enter")
        assert "Beat Pello first." in ui.text
        await ui.press("left", "enter")
        await ui.reach_decision()
        assert any(line in ui.text for line in PELLO.lines["greeting"])
        await ui.press("escape", "4", "escape")
        assert not any(line in ui.text for line in PELLO.lines["greeting"])
        resign(ui.screen.link._table, 1)
        await ui.settle()
        assert "A new rival will play you: Marisu, the collector." in map(
            str.strip, ui.text.split("\n")
        )
        await ui.press("enter")
        assert "enter play Marisu" in ui.text


def test_a_long_hint_is_whole_beside_a_face():
    area, hint = Area.blank(80, 24), " ".join(f"w{number}" for number in range(30))
    layout = frame(area)
    paint_remark(replace(layout, log=layout.log.part(0, 0, 69)), (hint, ""))
    assert hint in " ".join(area.canvas.text().split())


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_no_rivals_words_are_cut_short(size):
    async with running(size=size) as ui:
        for rival in (rival for game in GAMES for rival in ladder(game)):
            ui.app.library.advance("rivals won", rival.key)
        await ui.press("r")
        for game in GAMES:
            for number, rival in enumerate(ladder(game), start=1):
                await ui.press(str(number))
                assert rival.tip.split()[-1] in ui.text and "…" not in ui.text
                assert "You have won 1 game and lost 0. " in ui.text
            await ui.press("down")


async def test_a_guest_plays_a_rival_from_the_lobby_and_comes_back_to_the_ladder(home):
    async with hosted(home) as ana:
        await ana.press("r", until="play Pello")
        await ana.press("enter", until="Pello:")
        await ana.press("escape", until="Resign as Ana")
        await ana.choose("Resign as Ana", until="Yes, resign")
        await ana.choose("Yes, resign", until="Pello wins!")
        await ana.press("r", until="Pello:")
        await ana.press("escape", until="Lobby")
        await ana.choose("Lobby", until="New table")
        await ana.press("r", until="unfinished")
        assert "won 0 games and lost 1" in ana.text


@pytest.mark.parametrize("game", ["kanoka", "showdown"])
async def test_a_game_screen_waits_for_a_table_that_is_slow_to_answer(game):
    async with running() as ui:
        link = ui.app.library.lesson(game)
        with patch.object(link, "open") as opening:
            ui.app.open_game(link)
        await ui.settle()
        await ui.press("enter", "w", "ц", "escape")
        await ui.click_at(3, 3)
        link.open(*opening.call_args.args)
        await ui.settle()
        assert "Coach" in ui.text
