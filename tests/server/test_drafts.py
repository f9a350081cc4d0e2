"""Drafts on a server, through the wire."""

import asyncio
import time
from contextlib import asynccontextmanager
from unittest.mock import patch

import pytest

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.value import replace
from cardgames_tui.link.competition import Entry, Terms
from cardgames_tui.link.draft import CALL
from cardgames_tui.link.hosted.lobby import Notice
from cardgames_tui.link.hosted.pace import DAY
from cardgames_tui.ui.drafting import Drafting
from cardgames_tui.ui.plain.draft import PlainDraft
from tests.server.rig import running_hub

DRAFT = Terms(("kari-ta",), "round-robin", turn_seconds=60, packs="draft")
SEALED = replace(DRAFT, packs="sealed")


@asynccontextmanager
async def server(home):
    """The system's time follows the loop's, in whole seconds."""
    async with running_hub(home) as rig:
        now = asyncio.get_running_loop().time
        began = now()
        with patch.object(time, "time", lambda: round(now() - began)):
            yield rig


class Drafter:
    def __init__(self, library):
        self.library, (self.seat,) = library, library.competition(1).own

    @property
    def view(self):
        return self.library.draft(1, self.seat)

    def take(self, count):
        view = self.view
        for _ in range(count):
            view = self.library.pick(1, self.seat, len(view.picks), view.pack[0])
        return view


async def begin(rig, terms=DRAFT):
    ana, bo = rig.library("Ana"), rig.library("Bo")
    bo.sign_up(ana.organise(terms, [Entry("")]), None)
    ana.begin_competition(1)
    await rig.wait()
    return Drafter(ana), Drafter(bo)


async def test_people_are_called_and_pick_at_once(home):
    async with server(home) as rig:
        ana, bo = await begin(rig)
        assert [one.library._line.client.last(Notice).text for one in (ana, bo)] == [CALL, CALL]
        ana.take(2)
        left = bo.take(2).pack[1:]
        assert (ana.take(1).stage, ana.view.seconds) == ("waiting", None)
        bo.take(1)
        assert (ana.view.pack, ana.view.seconds) == (left, 120)


async def test_a_guest_keeps_their_own_deck_after_the_packs_are_forgotten(home):
    async with server(home) as rig:
        ana, bo = await begin(rig, SEALED)
        with pytest.raises(CardGamesError, match="handed in no"):
            ana.library.keep_drafted_deck(1, ana.seat)
        for one in (ana, bo):
            one.library.build(1, one.seat, one.view.picks, True)
        bo.library.withdraw(1, bo.seat)
        rig.hub.tidy()
        with pytest.raises(CardGamesError, match="not yours"):
            ana.library.keep_drafted_deck(1, bo.seat)
        assert "sealed-deck" not in [deck.key for deck in ana.library.decks("kari-ta")]
        ana.library.keep_drafted_deck(1, ana.seat)
        kept = ana.library.decks("kari-ta")[-1]
        assert (kept.key, kept.contents[:8]) == ("sealed-deck", "56 cards")


async def test_nobody_sees_or_plays_another_accounts_seat(home):
    async with server(home) as rig:
        ana, bo = await begin(rig)
        before, stranger = ana.take(2), rig.library("Cy")
        for library in (bo.library, stranger):
            client = library._line.client
            client.lines.clear()
            for seat in (ana.seat, ana.seat - 2, 2):
                with pytest.raises(CardGamesError, match="not yours"):
                    library.draft(1, seat)
                with pytest.raises(CardGamesError, match="not yours"):
                    library.pick(1, seat, 2, before.pack[0])
                with pytest.raises(CardGamesError, match="not yours"):
                    library.build(1, seat, [], False)
            assert library.draft(1, None).seats[ana.seat].taken == 2
            library.competition(1)
            sent = b"".join(client.lines).decode()
            assert [name for name in (*before.picks, *before.pack) if name in sent] == []
        assert ana.view == before


async def test_a_ninth_cannot_sign_up_and_nobody_brings_a_deck(home):
    async with server(home) as rig:
        ana, bo = rig.library("Ana"), rig.library("Bo")
        ana.organise(DRAFT, [Entry(""), *[Entry("", "easy")] * 7])
        with pytest.raises(CardGamesError, match="2 to 8 players"):
            bo.sign_up(1, None)
        with pytest.raises(CardGamesError, match="Nobody brings a deck"):
            ana.sign_up(1, "takri")
        with pytest.raises(CardGamesError, match="opened no packs"):
            ana.draft(1, 0)


async def test_a_bot_picks_for_somebody_who_is_late_and_sooner_after_two_packs(home):
    async with server(home) as rig:
        ana, bo = await begin(rig)
        for allowed, taken in ((120, 3), (120, 6), (10, 9)):
            ana.take(3)
            await rig.wait(allowed - 1)
            assert len(bo.view.picks) == taken - 3
            await rig.wait(1)
            assert len(bo.view.picks) == taken
        assert (bo.view.seconds, bo.take(1).seconds) == (10, 120)


async def test_a_draft_that_everybody_leaves_ends_and_its_table_opens(home):
    async with server(home) as rig:
        await begin(rig)
        for seconds in (120, 120, *[10] * 11):
            assert list(rig.hub.rooms) == []
            await rig.wait(seconds)
        (room,) = rig.hub.rooms
        assert [len(deck.all_cards()) for deck in room.seating.referee().setup.decks] == [30, 30]


async def test_a_restart_keeps_the_picks_and_gives_two_minutes_at_least(home):
    async with server(home) as rig:
        ana, _ = await begin(rig)
        before = ana.take(2)
        await rig.wait(119)
        await rig.crash()
        assert Drafter(rig.library("Ana")).view == replace(before, seconds=120)
        await rig.wait()
        await rig.wait(120)
        assert len(Drafter(rig.library("Ana")).view.picks) == 3


async def test_a_restart_does_not_wind_back_a_slow_clock(home):
    async with server(home) as rig:
        await begin(rig, replace(SEALED, turn_seconds=DAY))
        await rig.wait(DAY - 600)
        await rig.crash()
        assert Drafter(rig.library("Ana")).view.seconds == 600


async def test_plain_mode_goes_on_by_itself_when_the_last_deck_is_in(home):
    async with server(home) as rig:
        ana, bo = await begin(rig, SEALED)
        said, lines = [], asyncio.Queue()
        for line in ("suggest", "done"):
            lines.put_nowait(line)
        draft = PlainDraft(ana.library, 1, lines.get, lambda *new: said.extend(new))
        playing = asyncio.create_task(draft.play())
        while "Waiting for Bo." not in said:
            assert not playing.done()
            await rig.wait()
        bo.library.build(1, bo.seat, bo.view.picks, True)
        await rig.wait(1)
        assert await playing
        assert "Time left: 5:00. Then a bot does it for you." in said
        assert len(list(rig.hub.rooms)) == 1


async def test_only_a_finished_tournaments_packs_are_thrown_away(home):
    async with server(home) as rig:
        ana, bo = await begin(rig, SEALED)
        rig.hub.tidy()
        assert len(ana.view.picks) == 56
        bo.library.withdraw(1, bo.seat)
        assert ana.view.is_over
        rig.hub.tidy()
        with pytest.raises(CardGamesError, match="Draft 1 is over"):
            ana.library.draft(1, None)


async def test_somebody_who_was_late_is_told_what_was_taken(home):
    async with server(home) as rig:
        ana, _ = await begin(rig)
        ana.take(2)
        drafting = Drafting(ana.library, 1)
        assert drafting.refresh() == ""
        await rig.wait(120)
        assert drafting.refresh() == f"A bot took {ana.view.picks[2]}."
