"""Installed outside the checkout, the program plays with its own decks and rules.

Nothing is downloaded: each new environment borrows the dependencies of the one running the tests.
"""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from cardgames_tui.games import GAMES
from tests.support.terminal import ROOT, Terminal

OFFLINE = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation"]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def built_wheel(source):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=source)
    return next((source / "dist").glob("*.whl"))


def git_url(source):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [built_wheel, git_url])
def test_an_installed_copy_plays(package, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    source, environment = tmp_path / "source", tmp_path / "environment"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "dist"))
    venv.create(environment, symlinks=os.name != "nt")
    (site_packages,) = environment.glob("lib/*/site-packages")
    (site_packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python, cardgames = environment / "bin" / "python", environment / "bin" / "cardgames"
    run(
        python,
        "-m",
        "pip",
        "install",
        "--ignore-installed",
        *OFFLINE,
        package(source),
        cwd=tmp_path,
    )
    shutil.rmtree(source)

    where = run(python, "-c", "import cardgames_tui; print(cardgames_tui.__file__)", cwd=tmp_path)
    assert where.startswith(str(site_packages))
    for game in GAMES:
        assert "rulings" in run(cardgames, "rules", game, cwd=tmp_path)
        report = json.loads(
            run(cardgames, "simulate", game, "--games", "1", "--json", cwd=tmp_path)
        )
        assert (report["games"], report["unfinished"]) == (1, 0)
    options = ["--deck", "collector", "--rule", "life=1", "--seed", "3", "--speed", "instant"]
    with Terminal([cardgames, "play", "kanoka", *options], cwd=tmp_path) as terminal:
        terminal.until("wins!", pressing="enter")
