import json
from collections import Counter
from datetime import date, timedelta

import pytest

from cardgames_tui.puzzles import position
from cardgames_tui.puzzles.catalogue import GAME_IDS, PuzzleFile, daily, puzzle_file, puzzles_of
from cardgames_tui.puzzles.progress import FIRST_TRY, SOLVED, TRIED, next_puzzle


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_game_has_thirty_in_three_grades_and_none_twice(game):
    puzzles = puzzles_of(game)
    grades = Counter(puzzle.grade for puzzle in puzzles)
    assert list(grades) == ["easy", "medium", "hard"]
    assert min(grades.values()) >= 10
    assert len({puzzle.title for puzzle in puzzles}) == len(puzzles)
    assert len({json.dumps(puzzle.state) for puzzle in puzzles}) == len(puzzles)
    assert {"win", "survive"} <= {puzzle.goal for puzzle in puzzles}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"id": "kanoka-2"}, "in the place of kanoka-1"),
        ({"decks": [9]}, "a deck that the file lacks"),
        ({"hint": ""}, "hint"),
        ({"goal": "draw"}, "goal"),
        ({"answer": 1}, "answer"),
    ],
)
def test_a_faulty_file_is_refused(change, fault):
    file = puzzle_file("kanoka").model_dump()
    with pytest.raises(ValueError, match=fault):
        PuzzleFile.model_validate(file | {"puzzles": [file["puzzles"][0] | change]})


@pytest.mark.parametrize("game", [game for game in GAME_IDS if game != "kanoka"])
def test_cards_borrow_their_pictures_and_nothing_else(game, monkeypatch):
    def cards():
        deck = position.set_up(puzzles_of(game)[0])[0].setup.decks[0].model_dump()
        return deck.get("cards") or deck["ranks"]

    pictured = cards()
    monkeypatch.setattr(position, "_pictures", lambda game: {})
    assert any(card["picture"] for card in pictured)
    assert [card | dict.fromkeys(position.PICTURES, ()) for card in pictured] == list(cards())


def test_every_puzzle_has_its_day_before_any_returns():
    count = sum(len(puzzles_of(game)) for game in GAME_IDS)
    days = [daily(date(2027, 1, 1) + timedelta(day)) for day in range(count)]
    assert len({puzzle.id for puzzle in days}) == count
    assert {puzzle.game for puzzle in days[:3]} == set(GAME_IDS)
    assert len({puzzle.grade for puzzle in days[:7]}) == 3


def test_the_next_puzzle_is_the_next_unsolved_going_round():
    progress = {"kanoka-1": FIRST_TRY, "kanoka-2": TRIED, "kanoka-3": SOLVED}
    assert [next_puzzle(progress, "kanoka", at).number for at in (0, 2, 30)] == [2, 4, 2]
    everything = {puzzle.id: SOLVED for puzzle in puzzles_of("kanoka")}
    assert next_puzzle(everything, "kanoka", 7).number == 8


def test_an_explanation_tells_twins_apart():
    solution = " ".join(puzzles_of("kari-ta")[11].solution)
    assert "shields Solver's Apprentice #1" in solution
    assert "shields Solver's Apprentice #2" in solution


def test_raka_puzzles_call_only_armor_tapped_as_the_table_does():
    for puzzle in puzzles_of("raka"):
        text = " ".join([puzzle.hint, puzzle.idea, *puzzle.solution, *puzzle.trap])
        assert all("armor" in said for said in text.split(". ") if " tap" in said), puzzle.id
