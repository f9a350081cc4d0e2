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


def install(package, environment, *options):
    """Returns the new environment's site-packages."""
    venv.create(environment, symlinks=os.name != "nt")
    (site_packages,) = environment.glob("lib/*/site-packages")
    (site_packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = [environment / "bin" / "python", "-m", "pip", "install", "--ignore-installed"]
    run(*pip, *OFFLINE, *options, package, cwd=environment)
    return site_packages


def installed_files(site_packages):
    paths = [*site_packages.glob("cardgames_tui/**/*"), *site_packages.glob("*/entry_points.txt")]
    return {
        path.relative_to(site_packages): path.read_bytes()
        for path in paths
        if path.is_file() and path.suffix != ".pyc"
    }


def test_a_wheel_and_a_git_url_install_the_same_copy_and_it_plays(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    source, environment = tmp_path / "source", tmp_path / "environment"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "dist"))
    from_git = install(git_url(source), tmp_path / "other", "--no-compile")
    site_packages = install(built_wheel(source), environment)
    assert installed_files(from_git) == installed_files(site_packages)
    shutil.rmtree(source)

    python, cardgames = environment / "bin" / "python", environment / "bin" / "cardgames"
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
