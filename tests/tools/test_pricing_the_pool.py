"""The maintainers' tool that prices Kari-Ta's cards."""

from random import Random

import numpy as np
import pytest

from cardgames_tui.games.kari_ta.bots.hard import policy
from tests.support.matches import dealt
from tools.tuning.pool import brewing, games, model, pricing

SHIPPED = np.array(list(games.shipped().values()))


def test_its_quick_games_are_the_normal_bots():
    referee = dealt("kari-ta", seed=1, decks=["kitadori-pack", "matari-works"])
    rules = referee.controller
    while referee.outcome is None:
        seat = referee.to_act[0]
        move, legal = policy(rules, referee.state, seat, referee.legal(seat)), referee.legal(seat)
        assert move == referee.game.bots["normal"](rules, referee.view(seat), legal, Random(0))
        referee.play(seat, move)


def test_the_log_keeps_both_deals_and_the_result(tmp_path):
    log = games.Log(tmp_path / "log")
    results = log.play([SHIPPED[:2]] * 2, np.random.default_rng(1))
    assert (log.rows()[:, -1] / 2 == results).all()
    assert [
        (games.counts(log.rows()[1, at : at + 30]) == SHIPPED[at // 30]).all() for at in (0, 30)
    ] == [True] * 2


def linear(worths):
    made = model.Model()
    made.single = worths
    return made


def test_the_fit_finds_a_card_that_wins_games():
    rng, star = np.random.default_rng(1), games.PLACES["Ambush"]
    deals = rng.integers(len(games.NAMES), size=(2000, 2, 30))
    edge = (deals == star) @ model.EARLINESS @ [3, -3]
    won = rng.random(2000) < 1 / (1 + np.exp(-edge))
    fitted = model.Model(np.column_stack([deals.reshape(2000, 60), 2 * won]))
    assert fitted.slopes(SHIPPED.mean(axis=0)).argmax() == star


@pytest.mark.parametrize("size", [30, 40])
def test_the_search_takes_a_bargain_and_keeps_to_the_rules(size):
    rng, worths = np.random.default_rng(1), games.POINTS * 0.025
    worths[games.PLACES["Ambush"]] = 1
    (deck,) = brewing.improved([brewing.random_deck(rng, size)], linear(worths), games.POINTS, rng)
    assert deck[games.PLACES["Ambush"]] == 3
    assert deck.sum() == size
    assert (deck <= games.LIMITS).all()
    assert deck @ games.POINTS <= 10 * size


def test_the_field_keeps_one_deck_of_each_family():
    near = brewing.varied(SHIPPED[0], 2, np.random.default_rng(1))
    assert np.array_equal(brewing.unlike([SHIPPED[0], near, *SHIPPED[2::2]], 2), SHIPPED[[0, 2]])


def test_a_swap_changes_one_card_within_the_budget():
    near = brewing.neighbours(SHIPPED[0], games.POINTS)
    assert set(abs(near - SHIPPED[0]).sum(axis=1)) == {2}
    assert (near @ games.POINTS).max() == 300


def test_prices_follow_worth_and_keep_the_anchor_fair(monkeypatch):
    monkeypatch.setattr(pricing, "rivals", lambda known, *_: np.array(known))
    rng, anchor = np.random.default_rng(1), games.deck_named("kitadori")
    worths = np.where(anchor, 10, np.arange(len(anchor)) % 20 + 1)
    prices = pricing.Prices(linear(worths * pricing.ODDS_PER_POINT), anchor[None], 0 * worths, rng)
    assert (prices.whole() == worths).all()
