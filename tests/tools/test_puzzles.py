import json

from click.testing import CliRunner

from cardgames_tui.puzzles.catalogue import PuzzleFile
from tools.puzzles.__main__ import main


def test_what_is_mined_is_a_puzzle_once_its_words_are_written(tmp_path):
    finds, run = str(tmp_path / "finds"), CliRunner().invoke
    assert run(main, ["mine", "kanoka", finds, "--seeds", "2", "3"]).exit_code == 0
    assert "Added 1" in run(main, ["add", finds, "--folder", str(tmp_path)]).output
    file = json.loads((tmp_path / "kanoka.json").read_bytes())
    file["puzzles"][0] |= dict.fromkeys(("title", "hint", "idea"), "Words.")
    [puzzle] = PuzzleFile.model_validate(file).puzzles
    assert any("(the mistake)" in step for step in puzzle.trap)
