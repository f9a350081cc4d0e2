"""What a library promises, at home and over a server's line."""

import asyncio
from contextlib import asynccontextmanager, closing

import pytest

from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.history import Score
from cardgames_tui.link.hosted.lobby import Leave
from cardgames_tui.link.messages import Answer, Resign, Update
from cardgames_tui.link.trial import TrialPlan
from cardgames_tui.ui.plain.decks import PlainDecks
from tests.server.rig import running_hub, table_for
from tests.support.history import play_out


class AtHome:
    def __init__(self, library):
        self.library = library

    async def play(self, game="kanoka", decks=(), resigning=0):
        await play_out(game, "Ana,Gran", moves=0, resigning=resigning, decks=decks)

    async def again(self):
        self.library.close()
        return self.library


class OnAServer:
    def __init__(self, rig):
        self.rig, self.library = rig, rig.library("Ana")

    async def play(self, game="kanoka", decks=(), resigning=0):
        line = self.library._line
        line.send(table_for(game, "me,Gran", decks))
        if resigning is not None:
            line.send(Resign(resigning), game)
        line.send(Leave())

    async def again(self):
        await self.rig.crash()
        return self.rig.library("Ana")


@asynccontextmanager
async def at_home(home):
    with closing(LocalLibrary()) as library:
        yield AtHome(library)


@asynccontextmanager
async def on_a_server(home):
    async with running_hub(home) as rig:
        yield OnAServer(rig)


@pytest.fixture(params=[at_home, on_a_server])
def place(request, home):
    return request.param(home)


def copy_of_the_usual(library, game="kanoka"):
    return WorkingDeck.of(library.read_deck(game, GAMES[game].load().default_decks[0]))


def own(library, game="kanoka"):
    return {deck.key: deck.name for deck in library.decks(game) if deck.is_own}


async def test_settings_and_the_best_scores_are_kept(place):
    async with place as ana:
        ana.library.remember("keys", {"left": ["h"]})
        for item, score in (("first", 2), ("first", 1), ("second", 0), ("first", 3), ("first", 2)):
            ana.library.advance("puzzles", item, score)
        library = await ana.again()
        assert (library.setting("keys"), library.setting("other")) == ({"left": ["h"]}, None)
        assert (library.progress("puzzles"), library.progress("other")) == (
            {"first": 3, "second": 0},
            {},
        )


@pytest.mark.parametrize("game", GAMES)
async def test_a_copy_of_a_shipped_deck_is_saved_changed_played_and_deleted(place, game):
    async with place as ana:
        working = copy_of_the_usual(ana.library, game)
        assert working.stored.key is None
        for name in ("Mine", "Renamed"):
            working.data = working.data | {"name": name}
            working.save(ana.library.save_deck)
        await ana.play(game, decks=("mine",))
        library = await ana.again()
        assert own(library, game) == {"mine": "Renamed"}
        assert library.read_deck(game, "mine") == working.stored
        library.delete_deck(game, "mine")
        assert own(library, game) == {}
        assert library.replay(1).setup.decks[0] == working.deck()


async def test_a_deck_changed_meanwhile_or_shipped_is_never_overwritten(place):
    async with place as ana:
        library, usual = ana.library, ana.library.read_deck("kanoka", "metru-nui")
        first = library.save_deck(replace(usual, data=usual.data | {"name": "A"}))
        library.save_deck(replace(first, data=first.data | {"name": "B"}))
        library.save_deck(replace(first, data=first.data | {"name": "C"}))
        library.save_deck(replace(usual, key="metru-nui"))
        assert sorted(own(library).values()) == ["B", "C", "Metru Nui"]
        for key in ("metru-nui", "nothing"):
            with pytest.raises(CardGamesError, match=r"no deck .* of your own"):
                library.delete_deck("kanoka", key)
        assert library.read_deck("kanoka", "metru-nui") == usual


async def test_a_deck_may_be_saved_before_it_can_be_played(place):
    async with place as ana:
        working = copy_of_the_usual(ana.library, "kari-ta")
        working.data = working.data | {"cards": []}
        working.save(ana.library.save_deck)
        (own,) = [deck for deck in ana.library.decks("kari-ta") if deck.is_own]
        assert own.title == f"{working.name} (unfinished)" and not own.contents
        assert ana.library.read_deck("kari-ta", working.stored.key).data == working.data
        with pytest.raises(CardGamesError):
            ana.library.read_deck("kari-ta", "nothing")


async def test_the_history_lists_counts_replays_and_forgets(place):
    async with place as ana:
        library = ana.library
        for game, resigning in (("kanoka", 0), ("showdown", 1), ("kanoka", 0), ("kanoka", None)):
            await ana.play(game, resigning=resigning)
        assert (library.count(None), library.count("kanoka"), library.count("raka")) == (4, 3, 0)
        assert [(one.id, one.result) for one in library.latest("kanoka", 0, 2)] == [
            (4, "unfinished"),
            (3, "Gran won"),
        ]
        assert [one.id for one in library.latest(None, 2, 9)] == [2, 1]
        assert [(one.name, one.score) for one in library.standings(None)] == [
            ("Ana", Score(1, 2)),
            ("Gran", Score(2, 1)),
        ]
        assert (list(library.replay(1).tracks), list(library.replay(4).tracks)) == (
            [0, 1, None],
            [None],
        )
        library.delete(1)
        assert (library.count(None), library.standings("kanoka")[0].score) == (3, Score(0, 1))
        for match in (1, 0, 99, 10**30):
            for call in (library.replay, library.delete):
                with pytest.raises(CardGamesError, match=f"There is no game {match}"):
                    call(match)


async def test_a_lesson_is_coached_and_is_in_no_history(place):
    async with place as ana:
        link, messages = ana.library.lesson("kanoka"), []
        link.open(messages.append)

        async def latest():
            await asyncio.sleep(0)
            return next(one for one in reversed(messages) if isinstance(one, Update))

        first = await latest()
        (ask,) = first.asks
        for choice in ask.prompt.choices:
            link.send(Answer(ask.seat, ask.number, choice.move))
        assert (first.coaching.step, (await latest()).coaching.step) == (1, 2)
        link.close()
        assert ana.library.count(None) == 0


async def test_closing_a_lesson_late_leaves_the_next_one_open(place):
    async with place as ana:
        old, messages = ana.library.lesson("raka"), []
        old.open(lambda message: None)
        new = ana.library.lesson("kanoka")
        new.open(messages.append)
        old.close()
        await asyncio.sleep(0)
        (ask,) = messages[-1].asks
        for choice in ask.prompt.choices:
            new.send(Answer(ask.seat, ask.number, choice.move))
        await asyncio.sleep(0)
        assert [one for one in messages if isinstance(one, Update)][-1].coaching.step == 2
        new.close()


async def test_decks_are_pasted_printed_checked_and_deleted_in_words(place):
    async with place as ana:
        said = []
        words = PlainDecks(ana.library, lambda *lines: said.extend(lines))

        def tell(*lines):
            said.clear()
            assert all(map(words.obey, lines))
            return "\n".join(said)

        code, cards = tell("share takri").split("\n"), tell("print takri").split("\n")[2:]
        assert "Saved as takri-separatists." in tell("paste", *code, "end")
        assert "It is fair, at" in tell("check takri-separatists")
        assert "is not the name of one deck" in tell("check Takri Separatists")
        assert "did you mean 'Hunter'" in tell("paste", "3 Huntr", "end")
        dearest = sorted(pool_cards("kari-ta").values(), key=lambda card: -card.points)[:30]
        assert "It is custom." in tell(
            "paste", "Name: Best", *(card.name for card in dearest), "END"
        )
        assert "best: (custom) Best; kari-ta, yours, 30 cards." in tell("decks")
        assert tell("print takri-separatists").split("\n")[2:] == cards
        assert "not yours" in tell("delete takri") and "kept" in tell("delete best", "no")
        assert "deleted" in tell("delete best", "yes") and "Best" not in tell("decks")
        assert "Hunter (creature" in tell("pool hunter kind:creature") and not words.obey("1")


async def test_a_trial_is_played_and_a_bad_one_refused(place, monkeypatch):
    async with place as ana:
        monkeypatch.setattr("cardgames_tui.simulation.trial.GAMES_IN_A_GAUNTLET", 4)
        library = ana.library
        plan = TrialPlan(
            "kari-ta", library.read_deck("kari-ta", "takri").data, ("matari", "chatari")
        )
        others, job = asyncio.all_tasks(), library.trial(plan)
        await asyncio.wait(asyncio.all_tasks() - others)
        assert [game["rival"] for game in library.poll_job(job.number, 0).results] == [0, 1, 0, 1]
        for bad in ({"deck": {}}, {"rivals": ("matari",) * 17}, {"rivals": ("no such deck",)}):
            with pytest.raises(CardGamesError):
                library.trial(replace(plan, **bad))
