"""Follows docs/adding-a-game.md in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from textwrap import indent

import pytest

from cardgames_tui.games import GAMES
from tests.support.terminal import ROOT

PAGE = (ROOT / "docs/adding-a-game.md").read_text()


def add_the_example(project):
    for name in ("cardgames_tui", "decks", "docs", "tests"):
        shutil.copytree(ROOT / name, project / name)
    shutil.copy(ROOT / "pyproject.toml", project)
    command, entry = re.findall(r"```\w+\n(.*?)\n```", PAGE, re.S)
    subprocess.run(command.split(), cwd=project, check=True)
    registry = project / "cardgames_tui/games/__init__.py"
    before, end, after = registry.read_text().partition("\n)\nGAMES")
    registry.write_text(f"{before}\n{indent(entry, '    ')},{end}{after}")


@pytest.mark.skipif("tricks" in GAMES, reason="It is already added, so the suite runs on it.")
def test_the_example_passes_all_that_every_game_must(tmp_path):
    add_the_example(tmp_path)
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-v", "-k", "tricks", "-p", "no:cacheprovider"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout
    for suite in ("contract/test_contract", "ui/test_every_game", "bots/test_every_level"):
        assert re.search(rf"tests/{suite}.py::.*tricks.* PASSED", run.stdout)
