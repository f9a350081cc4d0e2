"""A game saved under one edition of its rules, and opened by a release that has the next."""

import asyncio
import io
from contextlib import closing

import pytest

from cardgames_tui.engine.editions import Revision, Revisions
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kanoka import game as kanoka
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.library.replay_file import ReplayError, read_replay
from cardgames_tui.store.database import StoreError
from tests.store.test_saving import Program, saved_game
from tests.support.app import running

NEWS = "The rules have changed since this game was saved. Life is doubled."
EDITION_1 = kanoka.GAME


def doubled(data):
    return {**data, "life": [2 * life for life in data["life"]]}


EDITION_2 = replace(
    EDITION_1,
    revisions=Revisions(
        [
            Revision(
                "Life is doubled.",
                rules=lambda rules, players: {**rules, "life": 2 * rules["life"]},
                deck=lambda deck: {**deck, "name": f"New {deck['name']}"},
                state=doubled,
                view=doubled,
            )
        ]
    ),
)


@pytest.fixture
def install(monkeypatch):
    return lambda game: monkeypatch.setattr(kanoka, "GAME", game)


async def test_it_is_brought_up_to_date_and_says_so_once_however_often_it_is_opened(home, install):
    await saved_game(home, 0, rules={"life": 8})
    install(EDITION_2)
    for _ in range(3):
        program = Program(home)
        guest = program.resume()
        match = guest.table.live_match
        setup = match.referee.setup
        assert (setup.rules.life, setup.decks[0].name) == (16, "New Metru Nui")
        assert match.referee.view(None).life == (16, 16)
        assert [log.count(NEWS) for log in match.recorder.logs.values()] == [1, 1, 1]
        program.quit(guest)
    with closing(LocalLibrary()) as library:
        replay = library.replay(1)
    assert replay.setup.rules.life == 16
    assert {replay.frame(stored).view.life for stored in replay.tracks[None]} == {(16, 16)}


async def test_a_revision_with_no_news_says_nothing(home, install):
    before = await saved_game(home)
    install(replace(EDITION_1, revisions=Revisions([Revision()])))
    after = Program(home).resume()
    assert after.table.live_match.recorder.logs == before.table.live_match.recorder.logs


async def test_the_full_screen_tells_the_news(home, install):
    await saved_game(home, 0, rules={"life": 8})
    install(EDITION_2)
    async with running(resume=True, size=(120, 40)) as ui:
        await ui.reach_decision()
        assert "The rules have changed" in ui.text


def test_plain_mode_tells_the_news(home, install, cardgames, monkeypatch):
    asyncio.run(saved_game(home, 0, rules={"life": 8}))
    install(EDITION_2)
    monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
    _, out, _ = cardgames("resume --plain")
    assert out.count(NEWS) == 1


async def test_a_later_edition_asks_for_an_upgrade(home, install, tmp_path):
    install(EDITION_2)
    await saved_game(home)
    with closing(LocalLibrary()) as library:
        path = library.export(1, tmp_path)
        install(EDITION_1)
        for opening in (library.resume, library.replay):
            with pytest.raises(StoreError, match="upgrade"):
                opening(1)
    with pytest.raises(ReplayError, match="upgrade"):
        read_replay(path)
