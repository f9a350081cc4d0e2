"""Each rule of docs/game-night.md, with no store and no cards."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from cardgames_tui.competition import words
from cardgames_tui.competition.progress import Progress
from cardgames_tui.engine.value import replace
from cardgames_tui.link.competition import ENTRANTS, Competition, Competitor, Result, Terms

NAMES = "ABCDEFGHIJKLMNOP"


class Evening:
    def __init__(self, format, count, best_of=1, games=("kanoka",)):
        entrants = tuple(map(Competitor, NAMES[:count]))
        self.now = Progress(Competition(1, Terms(games, format, best_of), entrants))

    def add(self, *results):
        before = self.now.competition
        self.now = Progress(replace(before, results=(*before.results, *results)))

    def fixture(self, name):
        return next(one for one in self.now.due if NAMES.index(name) in one.seats)

    def win(self, names):
        for name in names:
            fixture = self.fixture(name)
            self.add(fixture.result(fixture.seats.index(NAMES.index(name))))

    def draw(self, names):
        for name in names:
            self.add(self.fixture(name).result(None))

    def withdraw(self, name):
        self.add(Result("withdrew", NAMES.index(name)))

    def miss(self, names):
        self.add(*self.now.absences(self.fixture(names[0]), list(map(NAMES.index, names))))

    def play_league(self, beats):
        """`beats` has "AB" where A beats B. Any other pairing is drawn."""
        while self.now.due and not self.now.bracket:
            fixture = self.now.due[0]
            pair = "".join(NAMES[one] for one in fixture.seats)
            seat = 0 if pair in beats.split() else 1 if pair[::-1] in beats.split() else None
            self.add(fixture.result(seat))

    @property
    def due(self):
        return ["".join(NAMES[one] for one in fixture.seats) for fixture in self.now.due]

    @property
    def places(self):
        return " ".join(f"{NAMES[one]}{place}" for one, place in self.now.places.items())


def test_a_series_ends_once_the_leader_cannot_be_caught():
    evening = Evening("series", 2, best_of=5)
    evening.win("ABA")
    assert words.status(evening.now) == "Game 4 of 5: A 2–1 B"
    evening.win("A")
    assert (evening.due, words.status(evening.now)) == ([], "A wins the series 3–1")


def test_the_seats_of_a_series_take_turns():
    evening, seen = Evening("series", 3, best_of=5), []
    for name in "ABCA":
        seen += evening.due
        evening.win(name)
    assert seen == ["ABC", "BCA", "CAB", "ABC"]


def test_a_drawn_game_uses_up_a_game_and_gives_nobody_a_win():
    evening = Evening("series", 2, best_of=3)
    evening.draw("AA")
    evening.win("B")
    assert words.status(evening.now) == "B wins the series 1–0"


def test_a_level_series_has_up_to_three_deciders_and_is_then_shared():
    evening = Evening("series", 2, best_of=3)
    evening.win("AB")
    evening.draw("AAA")
    assert words.status(evening.now) == "Decider: A 1–1 B"
    evening.draw("A")
    assert words.status(evening.now) == "A and B share the series"


def test_a_series_of_three_goes_on_without_somebody_who_withdraws():
    evening = Evening("series", 3, best_of=3)
    evening.win("A")
    evening.withdraw("A")
    assert evening.due == ["CB"]
    evening.win("BB")
    assert evening.places == "B1 C2 A3"


def test_games_rotate_with_each_round_and_within_a_pairing():
    evening = Evening("knockout", 3, best_of=3, games=("kanoka", "raka", "kari-ta"))
    played = []
    for name in "BBAA":
        played.append(evening.fixture(name).game)
        evening.win(name)
    assert played == ["kanoka", "raka", "raka", "kari-ta"]


@pytest.mark.parametrize("count", ENTRANTS)
def test_in_a_round_robin_all_meet_once_and_share_the_first_seat_and_the_byes(count):
    pairings = Evening("round-robin", count).now.pairings
    met = [one.sides for one in pairings if one.end != "bye"]
    assert sorted(tuple(sorted(pair)) for pair in met) == list(combinations(range(count), 2))
    assert set(Counter(first for first, _ in met).values()) <= {(count - 1) // 2, count // 2}
    byes = sorted(one.winner for one in pairings if one.end == "bye")
    assert byes == list(range(count)) * (count % 2)


def test_a_win_is_two_points_a_draw_one_and_a_bye_none():
    evening = Evening("round-robin", 3)
    evening.play_league("AB AC")
    assert [one.points for one in evening.now.records] == [4, 1, 1]
    assert evening.places == "A1 B2 C2"


def test_the_first_tie_break_is_head_to_head():
    evening = Evening("round-robin", 4)
    evening.play_league("BA AC AD BC DB CD")
    assert evening.places == "B1 A2 C3 D4"
    assert evening.now.tie_break(1) == "head to head"


def test_the_second_tie_break_is_the_strength_of_those_beaten():
    # A and B have 4 points and drew. A: 4 + 2 * 3 (C) + 1 (D) = 11. B: 4 + 3 + 2 * 1 = 9.
    evening = Evening("round-robin", 4)
    evening.play_league("AC BD CD")
    assert evening.places == "A1 B2 C3 D4"
    assert evening.now.tie_break(0) == "strength of wins"


def test_the_third_tie_break_is_game_difference():
    # B beats C 2-1, A beats B 2-0, C beats A 2-1: A +1, C 0, B -1.
    evening = Evening("round-robin", 3, best_of=3)
    evening.win("AA" + "CAC" + "BCB")
    assert evening.places == "A1 C2 B3"
    assert evening.now.tie_break(0) == "game difference"


def test_those_still_level_at_the_top_play_off():
    evening = Evening("round-robin", 3)
    evening.play_league("AB BC CA")
    assert (evening.due, words.status(evening.now)) == (["BC"], "Play-off semi-final")
    evening.win("CC")
    assert (evening.places, words.status(evening.now)) == ("C1 A2 B3", "C is the champion")


def test_a_withdrawal_does_not_redraw_a_play_off_that_has_a_result():
    evening = Evening("round-robin", 3)
    evening.play_league("AB BC CA")
    evening.win("C")
    evening.withdraw("A")
    assert evening.now.champions == [2]


def test_a_withdrawal_keeps_results_forfeits_the_rest_and_ranks_last():
    evening = Evening("round-robin", 4)
    evening.win("ABA")
    evening.withdraw("A")
    evening.play_league("BC BD CD")
    # A beat D and C. B has a walkover against A.
    assert [one.points for one in evening.now.records] == [4, 6, 2, 0]
    assert evening.places == "B1 C2 D3 A4"


def test_the_first_in_the_draw_get_a_knockouts_byes_and_losers_share_places():
    evening = Evening("knockout", 5)
    assert evening.due == ["DE", "BC"]
    evening.win("EECE")
    assert evening.places == "E1 C2 A3 B3 D5"


def test_a_knockout_pairing_level_after_three_deciders_goes_by_lot():
    evening = Evening("knockout", 3)
    evening.draw("BBB")
    assert evening.due == ["CB"]
    evening.draw("B")
    assert (evening.now.pairings[1].end, evening.due) == ("lot", ["AB"])


def test_a_no_show_forfeits_the_pairing_and_a_second_is_a_withdrawal():
    evening = Evening("round-robin", 4, best_of=3)
    evening.win("A")
    evening.miss("A")
    assert (evening.now.records[3].points, evening.now.withdrawn) == (2, set())
    evening.win("BB")
    evening.miss("A")
    assert evening.now.withdrawn == {0}


def test_when_neither_comes_both_lose():
    league, cup = Evening("round-robin", 4), Evening("knockout", 4)
    league.miss("AD")
    assert [league.now.records[one].lost for one in (0, 3)] == [1, 1]
    cup.miss("AD")
    cup.win("C")
    assert words.status(cup.now) == "C is the champion"


def test_a_final_to_which_nobody_comes_has_no_champion():
    evening = Evening("knockout", 3)
    evening.win("B")
    evening.miss("AB")
    assert (evening.now.is_over, evening.now.champions) == (True, [])


@pytest.mark.parametrize("count", ENTRANTS[:9])
def test_at_one_keyboard_nobody_sits_out_more_games_than_half_the_players(count):
    evening, last = Evening("round-robin", count), dict.fromkeys(range(count), -1)
    for game in range(count * (count - 1) // 2):
        fixture = evening.now.queue[0]
        assert all(game - last[one] - 1 <= count // 2 for one in fixture.seats)
        last |= dict.fromkeys(fixture.seats, game)
        evening.add(fixture.result(0))


@pytest.mark.parametrize("seed", range(30))
def test_whatever_happens_it_ends_and_no_pairing_that_has_ended_changes(seed):
    rng = Random(seed)
    format = ("series", "round-robin", "knockout")[seed % 3]
    evening = Evening(format, rng.randint(3, 4 if format == "series" else 7), rng.choice((1, 3)))
    while not (before := evening.now).is_over:
        seated = [one for fixture in before.due for one in fixture.seats]
        assert len(seated) == len(set(seated)) > 0
        assert not before.withdrawn & set(seated)
        fixture, luck = rng.choice(before.due), rng.random()
        if luck < 0.06:
            evening.withdraw(NAMES[rng.choice(fixture.seats)])
        elif luck < 0.15:
            evening.miss([NAMES[one] for one in fixture.seats[: rng.randint(1, 2)]])
        else:
            evening.add(fixture.result(rng.choice((0, 1, None))))
        ended = [one for one in before.pairings if one.end not in ("", "bye")]
        assert all(one in evening.now.pairings for one in ended)
        assert words.status(evening.now)
    assert len(evening.now.champions) <= 1 or format == "series"


def test_an_entrant_whose_stored_name_is_blank_can_still_be_shown():
    competition = Evening("series", 2, best_of=3).now.competition
    first, second = competition.entrants
    damaged = replace(competition, entrants=(replace(first, name=" "), second))
    assert Progress(damaged).names == ["?", "B"]
