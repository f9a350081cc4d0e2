"""Ratings at home: what counts, what does not, and that no way of leaving saves one."""

import io
import sqlite3
import sys
from contextlib import closing, contextmanager
from itertools import count, pairwise
from random import Random

import pytest

from cardgames_tui import new_match
from cardgames_tui.decks.loading import load_deck
from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.start import Start
from cardgames_tui.games import GAMES
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.library.ratings import ledger
from cardgames_tui.library.ratings.fixed import bot_title, fixed_ratings
from cardgames_tui.library.ratings.scale import Result, Skill, after
from cardgames_tui.link.history import Score
from cardgames_tui.link.messages import Answer, Rematch, Resign, Update, WantAssist, WantHint
from cardgames_tui.link.plan import Plan, parse_player
from cardgames_tui.roster.rivals import ladder
from cardgames_tui.table.setup import deck_data

# By Weng and Lin's equations, with a variance v of 300² + 12² and 2β² = (400 / ln 10)², a first
# game moves a rating by v / 2c, where c² = v + 2β² + the variance of the other.
AGAINST_A_BOT, AGAINST_A_NEWCOMER = 130, 98
SEED = next(one for one in count() if new_match("kanoka", seed=one).to_act[0] == 0)


@pytest.fixture
def library():
    with closing(LocalLibrary(bot_pause=0)) as library:
        yield library


def plan(players="Ana,bot", game="kanoka", **rest):
    return Plan(game, tuple(map(parse_player, players.split(","))), **rest)


class Sitting:
    """Its bots never get to think, so a test decides the game with `resign`."""

    def __init__(self, link):
        self.link, self._heard = link, []
        link.open(self._heard.append)

    @property
    def update(self):
        return next(one for one in reversed(self._heard) if isinstance(one, Update))

    @property
    def note(self):
        return "".join(self.update.notes)

    def move(self):
        ask = self.update.asks[0]
        self.link.send(Answer(ask.seat, ask.number, ask.prompt.choices[ask.prompt.default].move))

    def hint(self):
        self.link.send(WantHint(self.update.asks[0].seat, self.update.asks[0].number))

    def guide(self):
        self.link.send(WantAssist(self.update.asks[0].seat, "guide"))

    def resign(self, seat):
        self.link._table.resign(seat)
        return self.note


@contextmanager
def sit(link):
    with closing(link):
        yield Sitting(link)


@pytest.fixture(autouse=True)
def first_seat_begins(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: SEED)


def people(library, game="kanoka"):
    return {one.name: (one.rating, one.games) for one in library.ratings(game) if one.games}


def finish(library, players, loser):
    with sit(library.start(plan(players))) as table:
        return table.resign(loser)


def test_a_draw_between_equals_moves_nothing_and_an_upset_moves_most():
    def change(rating, score):
        return after(Skill(), [Result(Skill(rating, 0), score)]).mu - 1500

    assert change(1500, 0) == 0 and change(1900, 0) > 0
    assert change(1900, 1) > change(1500, 1) > change(1100, 1) > 0 > change(1900, -1)


@pytest.mark.parametrize("game", ["kanoka", "kari-ta", "raka", "showdown", "kata-basic"])
def test_every_level_has_a_fixed_rating_in_the_order_of_strength(game):
    ratings = [fixed_ratings(game)[level] for level in ("random", "easy", "normal", "hard")]
    assert ratings == sorted(set(ratings)) and ratings[2] == 1500


async def test_a_win_raises_a_rating_and_a_bots_stays_fixed(library):
    assert finish(library, "Ana,bot", loser=1) == f"Rating: Ana 1630 (+{AGAINST_A_BOT})"
    board = {one.name: one for one in library.ratings("kanoka")}
    assert (board["Bot (normal)"].rating, board["Ana"].is_provisional) == (1500, True)
    assert people(library, "raka") == {}


async def test_resigning_is_a_loss_even_before_a_move_and_a_name_is_one_in_any_case(library):
    assert finish(library, "Ana,Bo", loser=0) == "Rating: Ana 1402 (-98), Bo 1598 (+98)"
    finish(library, "ANA,Bo", loser=1)
    assert library.profile("kanoka", "Ana").against == [("Bo", Score(1, 1))]
    with pytest.raises(CardGamesError, match="Nobody called 'Cy'"):
        library.profile("kanoka", "Cy")


async def test_at_a_larger_table_each_pair_counts(library):
    with sit(library.start(plan("Ana,Bo,Cy", "raka"))) as table:
        table.link.send(Resign(0))
        table.link.send(Resign(2))
    ratings = {name: rating for name, (rating, _) in people(library, "raka").items()}
    assert ratings["Bo"] == pytest.approx(1500 + 2 * AGAINST_A_NEWCOMER, abs=1)
    assert ratings["Bo"] > ratings["Cy"] >= ratings["Ana"] and sum(ratings.values()) == 4500


async def test_ten_games_earn_a_rank_and_only_the_latest_games_are_kept(library, monkeypatch):
    monkeypatch.setattr(ledger, "GAMES_KEPT", 4)
    for _ in range(10):
        assert not any(one.rank for one in library.ratings("kanoka"))
        finish(library, "Ana,Bo", loser=0)
    finish(library, "Cy,bot:hard", loser=1)
    ranks = {one.name: one.rank for one in library.ratings("kanoka") if one.games}
    assert ranks == {"Bo": 1, "Ana": 2, "Cy": None}
    assert (len(library.profile("kanoka", "Bo").course), people(library)["Bo"][1]) == (5, 10)


def brewed():
    """No shipped deck, and fair: three each of the ten cheapest creatures."""
    pool = sorted(pool_cards("kari-ta").values(), key=lambda card: card.points)
    cards = [card.entry().model_dump(mode="json") for card in pool]
    cheap = [card | {"copies": 3} for card in cards if card["kind"] == "creature"][:10]
    return deck_data(load_deck("chatari", "kari-ta")) | {"cards": cheap}


def homemade():
    deck = deck_data(load_deck("chatari", "kari-ta"))
    deck["cards"][0]["kariqo"] += 1
    return deck


@pytest.mark.parametrize(
    ("wanted", "assist", "why"),
    [
        (lambda: plan(seed=2), None, "a chosen seed"),
        (lambda: plan(rules={"life": 5}), None, "house rules"),
        (lambda: plan(game="kari-ta", starts=(Start(life=50), Start())), None, "house rules"),
        (lambda: plan(game="kari-ta", decks=(homemade(), "takri")), None, "a custom deck"),
        (lambda: plan(game="kari-ta", decks=("takri", brewed())), None, "a bot's deck is not"),
        (lambda: plan("Ana,bot:mine"), None, "a bot has no rating"),
        (plan, "guide", "help is set to guide"),
    ],
)
async def test_a_game_that_is_not_rated_says_why_at_the_deal(library, home, wanted, assist, why):
    (home / "bots").mkdir(parents=True)
    (home / "bots/mine.py").write_text("")
    with sit(library.start(wanted(), assist)) as table:
        assert table.note.startswith(f"Not rated: {why}") and not table.update.stakes
        assert table.resign(1).startswith("Not rated")
    assert people(library, wanted().game) == {}


async def test_a_fair_deck_of_ones_own_and_a_rule_at_its_default_are_rated(library):
    for wanted in (plan(game="kari-ta", decks=(brewed(), "takri")), plan(rules={"life": 20})):
        with sit(library.start(wanted)) as table:
            assert (table.note, table.update.stakes) == ("Rated", {0: "open"})


async def test_the_rematch_of_a_chosen_seed_has_none_and_is_rated(library):
    with sit(library.start(plan(seed=2))) as table:
        table.resign(0)
        table.link.send(Rematch())
        assert table.note == "Rated"


async def test_a_game_begun_before_ratings_is_not_rated(library, home):
    with sit(library.start(plan())), closing(sqlite3.connect(home / "cardgames.db")) as db, db:
        db.execute("DELETE FROM stakes")
    with sit(library.resume(None)) as table:
        assert table.resign(1) == "Not rated: it began before ratings"


async def test_a_hint_before_ones_first_move_makes_the_game_unrated_for_all(library):
    with sit(library.start(plan("Ana,Bo,bot", "raka"))) as table:
        table.move()
        assert len(people(library, "raka")) == 1
        table.hint()
        assert table.note == "Not rated: a hint was taken"
    assert people(library, "raka") == {}


@pytest.mark.parametrize("take_help", [Sitting.hint, Sitting.guide])
@pytest.mark.parametrize(("loser", "rated"), [(0, {"Ana": 1402, "Bo": 1598}), (1, {})])
async def test_after_later_help_only_a_loss_counts(library, take_help, loser, rated):
    with sit(library.start(plan("Ana,Bo"))) as table:
        for _ in range(3):
            table.move()
        take_help(table)
        assert table.note == "Rated; no gain for Ana"
    with sit(library.resume(None)) as table:
        table.resign(loser)
    assert {name: rating for name, (rating, _) in people(library).items()} == rated


async def test_leaving_counts_as_a_loss_from_the_first_move_and_deleting_keeps_it(library):
    with sit(library.start(plan())):
        assert people(library) == {}
    with sit(library.resume(None)) as table:
        table.move()
        # The table is still open, as it would be at a kill.
        assert people(library) == {"Ana": (1500 - AGAINST_A_BOT, 1)}
    library.delete(library.unfinished()[0].id)
    assert people(library) == {"Ana": (1500 - AGAINST_A_BOT, 1)}
    assert library.profile("kanoka", "Ana").unfinished == 1
    # The next match takes the deleted one's number, and must not take its entry.
    finish(library, "Ana,bot", loser=1)
    assert people(library)["Ana"][1] == 2


async def test_finishing_a_game_that_was_left_is_as_if_it_had_been_played_last(library):
    with sit(library.start(plan())) as table:
        table.move()
    finish(library, "Ana,bot:hard", loser=0)
    finish(library, "Ana,bot:easy", loser=1)
    with sit(library.resume(None)) as table:
        note = table.resign(1)
    finish(library, "Bo,bot:hard", loser=0)
    finish(library, "Bo,bot:easy", loser=1)
    assert finish(library, "Bo,bot", loser=1) == note.replace("Ana", "Bo")
    assert library.profile("kanoka", "Ana") == library.profile("kanoka", "Bo")


async def test_deleting_a_lost_game_leaves_the_rating_and_the_head_to_head(library):
    finish(library, "Ana,bot", loser=0)
    before = people(library), library.profile("kanoka", "Ana")
    library.delete(library.latest(None, 0, 1)[0].id)
    assert (people(library), library.profile("kanoka", "Ana")) == before


@pytest.mark.parametrize("game", GAMES)
def test_each_rival_has_a_rating_above_the_last_and_is_listed_by_name(game):
    ratings = [fixed_ratings(game)[one.key] for one in ladder(game)]
    assert ratings == sorted(ratings)
    assert all(bot_title(one.key) == one.persona.name for one in ladder(game))


def test_plain_mode_tells_what_is_at_stake_and_the_records_end_with_ratings(cardgames, monkeypatch):
    def play(typed):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        return cardgames("play kanoka --plain --players Ana,bot")[1]

    out = play("\nresign\nyes\n")
    assert out.index("\nRated\n") < out.index("at stake") < out.index("Rating: Ana 1370 (-130)")
    assert play("\nquit\n").endswith("Until it is finished, your rating counts it as lost.\n")
    records = cardgames("history --records")[1]
    assert records.startswith("Ana: 0 won, 1 lost\n  against Bot (normal): 0 won, 1 lost\n")
    assert "Ratings in Kanoka:" in records and "provisional, after 2 games" in records
    assert "1 unfinished game counted as lost" in records
    assert "Ratings" not in cardgames("history raka --records")[1]


@pytest.mark.parametrize("junk", ["'x'", "9e999", "-1e308"])
async def test_damaged_rows_stop_neither_a_game_nor_a_profile(library, home, junk):
    with sit(library.start(plan())) as table:
        table.move()
    finish(library, "Ana,bot", loser=0)
    with closing(sqlite3.connect(home / "cardgames.db")) as db, db:
        db.execute(f"UPDATE ratings SET mu = {junk}, sigma = x'ff'")
        db.execute(f"UPDATE rated_games SET mu_before = {junk}, sigma_before = {junk}")
        db.execute(f"UPDATE rated_against SET mu = {junk}, score = 'x'")
    assert "Ana" in [one.name for one in library.ratings("kanoka")]
    with sit(library.resume(None)) as table:
        assert table.resign(1).startswith("Rating: Ana")
    assert len(library.profile("kanoka", "Ana").course) == 3


@pytest.mark.parametrize("seed", range(3))
async def test_in_any_order_of_play_each_game_counts_once_and_in_its_direction(library, seed):
    rng, scores = Random(seed), []
    for _ in range(8):
        with sit(library.start(plan())) as table:
            table.move()
    for game in rng.sample(library.unfinished(), 6):
        with sit(library.resume(game.id)) as table:
            scores.append(rng.choice((1, -1)))
            table.resign(1 if scores[-1] == 1 else 0)
    course = library.profile("kanoka", "Ana").course
    assert [1 if new > old else -1 for old, new in pairwise(course)] == [-1, -1, *scores]


async def test_a_fight_is_at_stake_from_either_fighters_first_play():
    wanted = plan("Ana,Bo", "showdown")
    with closing(LocalLibrary(timed=False)) as library, sit(library.start(wanted)) as table:
        assert table.update.stakes == {0: "open", 1: "open"}
        table.move()
        assert table.update.stakes == {0: "placed", 1: "placed"}
