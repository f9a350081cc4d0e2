import json
import signal
from collections import Counter

import pytest
from click.testing import CliRunner

from cardgames_tui import SetupError, simulate
from cardgames_tui.cli.commands.simulate import command
from cardgames_tui.games import GAMES
from cardgames_tui.simulation.bot_game import GameResult, Series
from cardgames_tui.simulation.report import Rate, Tally

RANDOM = ["random", "random"]


def events_in(log):
    return [json.loads(line) for line in log.read_text().splitlines()]


def test_an_interval_is_wilsons():
    assert Rate.of(50, 100) == Rate(0.5, 0.4038, 0.5962)
    assert Rate.of(0, 10) == Rate(0, 0, 0.2775)
    assert Rate.of(10, 10) == Rate(1, 0.7225, 1)
    assert Rate.of(0, 0) == Rate(None, 0, 1)


def test_rates_leave_out_draws_and_follow_a_deck_from_seat_to_seat():
    tally = Tally(2, ["A", "B"], ["Axe", "Bow", "Cap"])
    for winners, decks in (((0,), (0, 1)), ((0,), (1, 0)), ((0,), (0, 1)), ((1,), (1, 0))):
        tally.add(GameResult((0, 1), winners, 5, 0, "", decks, {(0, "Axe"): 2}))
    tally.add(GameResult((0, 1), (), 9, 0, "", (0, 1), {(1, "Bow"): 1}))
    report = tally.report("game", RANDOM, 1, "turns")
    assert [rate.share for rate in report.win_rates_by_seat] == [0.75, 0.25]
    assert report.first_seat_advantage == 0.25
    assert report.length_histogram == [[5, 4], [9, 1]]
    assert report.deck_matrix.wins == [[0, 3], [1, 0]]
    records = [(card.card, card.plays, card.games, card.wins) for card in report.cards]
    assert records == [("Axe", 8, 4, 3), ("Bow", 1, 0, 0), ("Cap", 0, 0, 0)]


def test_the_counts_of_cards_agree_with_the_log(tmp_path):
    report = simulate("kanoka", RANDOM, 10, seed=1, decks="collector", log=tmp_path / "log")
    picks = Counter(e["disc"] for e in events_in(tmp_path / "log") if e["type"] == "pick")
    assert Counter({card.card: card.plays for card in report.cards}) == picks
    assert len(report.cards) == 45


@pytest.mark.parametrize("game", [game for game, info in GAMES.items() if info.load().card_use])
def test_every_game_counts_its_cards_under_the_names_that_it_lists(game):
    one, many = (simulate(game, RANDOM, games, seed=1).cards for games in (1, 5))
    assert [card.card for card in one] == [card.card for card in many]
    assert sum(card.plays for card in many) > sum(card.plays for card in one) > 0


def test_a_matrix_gives_every_pair_of_decks_the_same_number_of_games():
    report = simulate("kari-ta", ["easy", "random"], 24, seed=1, matrix=True, swap_seats=True)
    wins = report.deck_matrix.wins
    assert report.draws == 0
    assert [wins[a][b] + wins[b][a] for a in range(4) for b in range(a)] == [4] * 6


@pytest.mark.parametrize(
    ("game", "players", "decks", "message"),
    [
        ("kanoka", RANDOM, None, "share one deck"),
        ("kari-ta", RANDOM * 2, None, "between 2 players, not 4"),
        ("kari-ta", RANDOM, "takri", "two or more decks"),
        ("kari-ta", RANDOM, ["takri", "takri"], "each given once"),
    ],
)
def test_a_matrix_that_makes_no_sense_is_refused(game, players, decks, message):
    with pytest.raises(SetupError, match=message):
        simulate(game, players, decks=decks, matrix=True)


def test_the_whole_report_is_the_same_on_any_number_of_processes():
    one, two = (simulate("kanoka", RANDOM, 60, seed=4, jobs=jobs).as_dict() for jobs in (1, 2))
    assert one | {"slowest_move_ms": 0} == two | {"slowest_move_ms": 0}


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_endless_run_starts_at_once_and_ctrl_c_keeps_its_games(jobs):
    def press_ctrl_c(done):
        if done == 20:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt) as stop:
        simulate("kanoka", RANDOM, 10**12, seed=4, jobs=jobs, progress=press_ctrl_c)
    assert (stop.value.report.games, stop.value.report.interrupted) == (20, True)
    assert stop.value.report.cards == simulate("kanoka", RANDOM, 20, seed=4).cards


@pytest.mark.parametrize("finished", [0, 3])
def test_the_command_prints_what_it_has_at_ctrl_c(monkeypatch, finished):
    play = Series.play

    def play_until_stopped(series, number):
        if number > finished:
            raise KeyboardInterrupt
        return play(series, number)

    monkeypatch.setattr(Series, "play", play_until_stopped)
    assert f"Kanoka: {finished} games (interrupted)" in CliRunner().invoke(command, "kanoka").stdout
    result = CliRunner().invoke(command, "kanoka --json")
    assert json.loads(result.stdout)["games"] == finished
    assert result.exit_code != 0


def test_the_summary_has_every_section_and_fits_80_columns():
    line = "kari-ta --players easy,easy --games 24 --seed 1 --matrix"
    short, full = (CliRunner().invoke(command, line + more).stdout for more in ("", " --cards"))
    for part in ("First-seat advantage", "####", "Deck against deck", "--cards lists them all"):
        assert part in short
    assert len(full.splitlines()) > len(short.splitlines()) + 20
    assert max(map(len, full.splitlines())) <= 80
