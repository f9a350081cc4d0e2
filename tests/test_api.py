import json
import subprocess
import sys

import pytest

import cardgames_tui
from cardgames_tui import IllegalMove, SetupError, load_deck, new_match, simulate


def test_the_public_names():
    assert sorted(cardgames_tui.__all__) == [
        "BasicObservation",
        "BotError",
        "CardGamesError",
        "DeckError",
        "IllegalMove",
        "KanokaObservation",
        "KariTaObservation",
        "Match",
        "RakaObservation",
        "SetupError",
        "ShowdownObservation",
        "Turn",
        "load_deck",
        "new_match",
        "simulate",
    ]
    assert all(callable(getattr(cardgames_tui, name)) for name in cardgames_tui.__all__)


def test_playing_from_a_program_imports_no_screen_and_stores_nothing(home):
    code = "import sys, cardgames_tui as c; c.new_match('kanoka'); print('textual' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
    assert not home.exists()


def test_a_match_plays_to_its_end():
    match = new_match("kanoka", players=2, seed=7)
    while match.outcome is None:
        seat = match.to_act[0]
        assert match.legal(1 - seat) == ()
        events = match.play(seat, match.legal(seat)[0])
    (winner,) = match.outcome.winners
    assert match.view(0).life[1 - winner] <= 0 < match.view(0).life[winner]
    assert (match.to_act, events[-1].type) == ((), "ended")
    with pytest.raises(IllegalMove, match="The game is over"):
        match.play(0, None)


def test_a_suggestion_reads_as_an_order_and_is_the_same_each_time():
    match = new_match("kanoka", ["Ana", "Bo"], seed=3, decks=[load_deck("metru-nui")])
    assert str(match.suggest(0, "normal")) == "Attack with 138"
    assert len({match.suggest(0, "random") for _ in range(10)}) == 1


@pytest.mark.parametrize("seat", [-1, 2, "0"])
def test_a_seat_that_does_not_exist_has_no_view(seat):
    with pytest.raises(IllegalMove, match="choose 0 or 1"):
        new_match("kanoka").view(seat)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 10**12}, "for 2 players"),
        ({"players": "AB"}, "a number or a list of names"),
        ({"players": ["Ana", "ana"]}, "Two players are called"),
        ({"seed": "x"}, "whole number"),
        ({"rules": {"life": 0}}, "from 1 to 999"),
        ({"decks": ["collector", "metru-nui"]}, "share one deck"),
        ({"decks": ["collector"] * 3}, "not 3 for 2"),
    ],
)
def test_a_bad_set_up_is_refused(options, message):
    with pytest.raises(SetupError, match=message):
        new_match("kanoka", **options)


def test_a_report_agrees_with_its_log(tmp_path):
    log = tmp_path / "log.jsonl"
    players, rules = ["normal", "bot:random"], {"duel_limit": 12}
    report = simulate(
        "kanoka", players, 40, seed=2, rules=rules | {"life": 9}, swap_seats=True, log=log
    )
    events = [json.loads(line) for line in log.read_text().splitlines()]
    winners = {event["game"]: event["winners"] for event in events if event["type"] == "ended"}
    assert list(winners) == list(range(1, 41))
    assert report.wins_by_seat == [list(winners.values()).count([seat]) for seat in (0, 1)]
    assert report.wins[0] == sum(seats == [(game - 1) % 2] for game, seats in winners.items())
    assert sum(report.wins) + report.draws == report.games == 40
    duels = sorted(
        sum(e["game"] == game and e["type"] == "duel" for e in events) for game in winners
    )
    assert (report.length.median, report.length.p95) == ((duels[19] + duels[20]) / 2, duels[37])


def test_a_seed_gives_the_same_games_on_any_number_of_processes(tmp_path):
    for jobs in (1, 2):
        simulate("kanoka", games=12, seed=4, jobs=jobs, log=tmp_path / f"{jobs}.jsonl")
    assert (tmp_path / "1.jsonl").read_text() == (tmp_path / "2.jsonl").read_text()


def test_a_game_that_will_not_end_is_counted_as_unfinished(monkeypatch):
    monkeypatch.setattr("cardgames_tui.simulation.bot_game.MOST_MOVES", 3)
    report = simulate("kanoka", games=2, seed=1)
    assert (report.unfinished, report.wins, report.draws) == (2, [0, 0], 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": None}, "a number or a list of names"),
        ({"players": [1, 2]}, "a number or a list of names"),
        ({"rules": "life=3"}, "a dict of names and values"),
        ({"decks": {"game": "kanoka"}}, "its name or its path"),
        ({"decks": [None]}, "its name or its path"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(arguments, message):
    with pytest.raises(SetupError, match=message):
        new_match("kanoka", **arguments)
