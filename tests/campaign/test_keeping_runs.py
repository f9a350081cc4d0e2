"""Runs in a library, at home and on a server."""

import asyncio
from contextlib import closing

import pytest

from cardgames_tui.analysis.retrace import record_of
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.start import Start
from cardgames_tui.engine.value import replace
from cardgames_tui.library.campaign import snapshots
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.campaign import NewRun
from cardgames_tui.server.lobby.people.accounts import Account
from cardgames_tui.server.lobby.tables.seating import asked_for
from cardgames_tui.table.reproduce import reproduce
from cardgames_tui.ui.plain.campaign import PlainCampaign
from cardgames_tui.ui.words.campaign_words import record, stakes
from tests.server.rig import running_hub, table_for
from tests.server.test_plain_lobby_words import plain
from tests.support.campaign import resign, rewrite, settle_fight, walk

FIRST = NewRun("kitadori", 1, seed=1)


@pytest.fixture
def library(home):
    with closing(LocalLibrary(bot_pause=0, timed=False)) as library:
        yield library


def at_a_fight(library, wanted=FIRST):
    return walk(library, library.begin_run(wanted), lambda run: run.page.phase == "fight")


def sit(library, run):
    link = library.fight_in_run(run.number)
    link.open(lambda message: None)
    return link


async def test_a_fight_that_was_left_says_so_in_the_run_and_among_the_saved_games(library):
    run = at_a_fight(library)
    assert not library.campaign_run(run.number).fight_begun
    sit(library, run).close()
    assert "goes on where you left it" in stakes(library.campaign_run(run.number))
    assert library.unfinished()[0].summary.startswith("Clan Wars: ")


async def test_a_fight_goes_on_where_it_was_left_and_its_end_moves_the_run_once(library):
    run = at_a_fight(library)
    with closing(sit(library, run)) as link:
        dealt = link._table.live_match.referee.view(0)
    with closing(sit(library, run)) as link:
        assert link._table.live_match.referee.view(0) == dealt
        resign(link._table, 1)
        link._table.publish()
    after = library.campaign_run(run.number)
    assert (after.page.title, after.amber, after.step) == ("The spoils", 35, run.step + 1)
    (game,) = library.latest("kari-ta", 0, 9)
    assert library.replay(game.id).setup.starts[1].life == run.here.foes[0].kariqo
    with pytest.raises(CardGamesError, match="nobody to fight"):
        library.fight_in_run(run.number)


async def test_a_new_run_gives_up_the_old_one_and_its_fight_but_not_the_daily(library):
    daily, old = library.begin_run(NewRun(daily=True)), at_a_fight(library)
    sit(library, old).close()
    new = library.begin_run(FIRST)
    assert [run.number for run in library.camp().unfinished] == [new.number, daily.number]
    assert (library.campaign_run(old.number).ending, library.unfinished()) == ("left", [])


def test_a_choice_from_a_stale_window_or_out_of_range_changes_nothing(library):
    run = settle_fight(library, at_a_fight(library))
    for step, option in ((run.step - 1, 0), (run.step, -1), (run.step, 4)):
        with pytest.raises(CardGamesError, match=r"another window|not one of"):
            library.choose_in_run(run.number, step, option)
    assert library.campaign_run(run.number) == run


def test_a_win_opens_the_next_rank_and_the_clans_second_deck_for_good(library, monkeypatch):
    for wanted in (NewRun("pack"), NewRun("takri", 2)):
        with pytest.raises(CardGamesError, match="first"):
            library.begin_run(wanted)
    won = walk(library, library.begin_run(FIRST))
    key = library.keep_run_deck(won.number).key
    assert next(deck for deck in library.decks("kari-ta") if deck.key == key).contents
    monkeypatch.setattr(snapshots.rows, "KEPT", 1)
    for _ in range(3):
        library.begin_run(NewRun("pack", 2))
    camp = library.camp()
    assert [run.ending for run in camp.runs] == [None, "won"]
    assert [bool(rank.refusal) for rank in camp.ranks] == [False, False, True, True, True]
    assert sum(not outset.choice.refusal for outset in camp.outsets) == 5


def test_a_won_run_says_what_it_opened_that_was_not_open_already(library):
    wanted = FIRST, FIRST, NewRun("takri"), NewRun("takri", 2)
    won = [walk(library, library.begin_run(one)).number for one in wanted]
    assert [library.campaign_run(number).news for number in won] == [
        "This win opened rank 2 (Challenger) and a new deck, the Kitadori Pack.",
        "",
        "This win opened a new deck, the Takri Uprising.",
        "This win opened rank 3 (Warleader).",
    ]
    assert record(library.camp()) == [
        "Open: 3 of 5 ranks, 6 of 8 decks.",
        "Best ranks won: Kitadori 1, Takri 2.",
    ]


def test_a_run_outlives_the_data_that_it_was_begun_with(library, monkeypatch):
    run = library.begin_run(FIRST)
    snapshots._book.cache_clear()
    monkeypatch.setattr(snapshots, "shipped_book", None)
    monkeypatch.setattr("cardgames_tui.library.campaign.stored.shipped_book", None)
    monkeypatch.setattr("cardgames_tui.campaign.shipped.known_cards", None)
    assert walk(library, run).ending == "won"


def test_a_damaged_run_says_so_and_can_be_replaced(library):
    run = library.begin_run(FIRST)
    library._database.write(lambda db: db.execute("UPDATE campaign_runs SET position = 'x'"))
    with pytest.raises(CardGamesError, match="damaged"):
        library.campaign_run(run.number)
    library.begin_run(FIRST)
    assert [run.ending for run in library.camp().runs] == [None, "left"]


async def test_guests_share_a_daily_run_and_its_scoreboard_and_nothing_else(home):
    async with running_hub(home) as rig:
        ana, bo = rig.library("Ana"), rig.library("Bo")
        hers, his = (at_a_fight(one, NewRun(daily=True)) for one in (ana, bo))
        assert replace(hers, number=his.number) == his
        own = [rig.hub.house.library(rig.hub.accounts.named(name)) for name in ("Ana", "Bo")]
        links = [sit(one, run) for one, run in zip(own, (hers, his), strict=True)]
        seeds = {link._table.live_match.referee.stream.seed for link in links}
        _, stored = own[0]._campaign._read(hers.number)
        assert len(seeds) == 1 and stored.deals != stored.seed
        for link, loser in zip(links, (0, 1), strict=True):
            resign(link._table, loser)
            link.close()
        scores = [(one.name, one.points, one.ending, one.is_own) for one in ana.camp().scores]
        assert scores == [("Bo", 100, None, False), ("Ana", 0, "lost", True)]
        for refused, words in (
            (lambda: ana.begin_run(NewRun(daily=True)), "had today's run"),
            (lambda: ana.begin_run(FIRST), "choose the seed"),
            (lambda: ana.campaign_run(his.number), "no run"),
            (lambda: ana.choose_in_run(his.number, his.step + 1, 0), "no run"),
            (lambda: ana.fight_in_run(his.number), "no run"),
            (lambda: ana.keep_run_deck(2**70), "no run"),
        ):
            with pytest.raises(CardGamesError, match=words):
                refused()
        assert ana.keep_run_deck(hers.number).key in [deck.key for deck in ana.decks("kari-ta")]


def test_a_guest_cannot_give_themselves_a_head_start():
    request = table_for("kari-ta", "me,bot")
    request = replace(request, plan=replace(request.plan, starts=(Start(999), Start(1))))
    with pytest.raises(CardGamesError, match="starts alike"):
        asked_for(request, Account("a", "", "Ana", "Ana", 0), "")


async def test_plain_mode_plays_a_real_fight_and_tells_the_story(library):
    said, lines = [], iter(["5", "1", "nonsense", "map", "deck", "1", "1"])
    library.remember("table_talk", False)

    async def read_line():
        await asyncio.sleep(0)
        return None if any("The spoils" in line for line in said[-6:]) else next(lines, "")

    player = PlainCampaign(library, read_line, lambda *more: said.extend(more))
    await player.play(new=True, seed=1)
    text = "\n".join(said)
    for words in ("Win a run with", "not a choice", "13 ahead", "Your 33 cards", "You won with"):
        assert words in text
    assert said[-1] == "You left Clan Wars. Every step is saved."
    assert library.count("kari-ta") == 1


async def test_plain_mode_warns_before_resigning_and_reviews_the_fight(library, monkeypatch):
    monkeypatch.setattr("cardgames_tui.link.jobs.POLL_SECONDS", 0.01)
    at_a_fight(library)
    said, lines = [], iter(["1", "resign", "yes", "review"])

    async def read_line():
        return next(lines, None)

    await PlainCampaign(library, read_line, lambda *more: said.extend(more)).play(go_on=True)
    text = "\n".join(said)
    assert "That ends your run" in text
    assert text.index("type review") < text.index("Player 1: accuracy") < text.rindex("Save the")


async def test_a_plain_guest_takes_a_step_of_the_daily_run(home):
    async with running_hub(home) as rig:
        ana = await plain(rig, "Ana")
        assert "Today's run" in await ana("campaign")
        assert "Which way?" in await ana("2")
        assert "1. Fight" in await ana("1")
        assert "Clan Wars, fight 1" in await ana("1")
        assert "The lobby" in await ana("quit")


async def test_a_fight_with_head_starts_is_replayed_move_for_move_for_its_review(library):
    run = at_a_fight(library)
    rewrite(library, run.number, lambda _, run: replace(run, kariqo=9, boons=("Faithful Stray",)))
    with closing(sit(library, run)) as link:
        table = link._table
        referee = table.live_match.referee
        for _ in range(8):
            referee.play(seat := referee.to_act[0], referee.bot_turn(seat, "normal").decide())
        last = referee.view(None)
        resign(table, 0)
    record = record_of(library.recording(library.latest(None, 0, 1)[0].id))
    assert len(list(reproduce(record.referee, record.decisions[:-1]))) == 1 + 8
    assert record.referee.view(None) == last
