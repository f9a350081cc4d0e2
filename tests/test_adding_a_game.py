"""Follows docs/maintainers/adding-a-game.md in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from textwrap import indent

import pytest

from cardgames_tui.games import GAMES
from tests.support.terminal import ROOT

PAGE = (ROOT / "docs/maintainers/adding-a-game.md").read_text()
HALF_WRITTEN = shutil.ignore_patterns("*.pyc.*")
"""Another worker may be compiling a module, and such a file is gone before it can be copied."""


def add_the_example(project):
    for name in ("cardgames_tui", "decks", "docs", "tests"):
        shutil.copytree(ROOT / name, project / name, ignore=HALF_WRITTEN)
    shutil.copy(ROOT / "pyproject.toml", project)
    command, loader, entry = re.findall(r"```\w+\n(.*?)\n```", PAGE, re.S)[:3]
    subprocess.run(command.split(), cwd=project, check=True)
    registry = project / "cardgames_tui/games/__init__.py"
    before, end, after = registry.read_text().partition("\n)\nGAMES")
    before = before.replace("_GAMES = (", f"{loader}\n\n\n_GAMES = (")
    registry.write_text(f"{before}\n{indent(entry, '    ')},{end}{after}")


@pytest.mark.skipif("tricks" in GAMES, reason="It is already added, so the suite runs on it.")
def test_the_example_passes_all_that_every_game_must(tmp_path):
    add_the_example(tmp_path)
    options = ["-v", "-k", "tricks", "-p", "no:cacheprovider", "--assert=plain"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *options],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout
    for suite in ("contract/test_contract", "ui/test_every_game", "bots/test_every_level"):
        assert re.search(rf"tests/{suite}.py::.*tricks.* PASSED", run.stdout)


PARTS = "controller state view moves deck house_rules bots lookahead reason lesson listing card_use"


def test_mypy_accepts_the_example_and_rejects_any_part_of_another_game(tmp_path):
    for source in (ROOT, ROOT / "docs/example"):
        shutil.copytree(
            source / "cardgames_tui",
            tmp_path / "cardgames_tui",
            ignore=HALF_WRITTEN,
            dirs_exist_ok=True,
        )
    parts = PARTS.split()
    lines = [
        "import cardgames_tui.games.tricks.game",
        "from cardgames_tui.engine.game import Game",
        "from cardgames_tui.games.kari_ta.game import GAME as other",
        "from cardgames_tui.games.raka.game import GAME as own",
    ]
    for wrong in [None, *parts]:
        given = ", ".join(f"{part}={'other' if part == wrong else 'own'}.{part}" for part in parts)
        # Strict mypy reports an ignore that has no error to hide.
        expected = "  # type: ignore" if wrong else ""
        lines.append(f"Game(events=(), default_decks=(), rulebook=own.rulebook, {given}){expected}")
    (tmp_path / "mixed.py").write_text("\n".join(lines))
    command = [sys.executable, "-m", "mypy", "--config-file", ROOT / "pyproject.toml", "mixed.py"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
