"""What the real program leaves unloaded on its way to the menu, and to a first decision."""

import sys

from tests.support.terminal import Terminal

LISTS_ITS_MODULES = """
import atexit, pathlib, sys
from cardgames_tui.cli.main import main
file = pathlib.Path(sys.argv.pop(1))
atexit.register(lambda: file.write_text(" ".join(sys.modules)))
main()
"""
NEVER_AT_LAUNCH = {
    *("asyncssh", "charset_normalizer", "lark", "markdown_it"),
    *(".analysis", ".campaign", ".competition", ".puzzles", ".server", ".simulation"),
    *(".decks.lists", ".engine.persona", ".link.campaign", ".link.draft", ".link.trial"),
    *(".library.competitions.stored", ".library.drafts.stored", ".library.ratings.boards"),
    *(".decks.reader", ".link.competition", ".link.history"),
    *(".ui.hosted", ".ui.plain", ".ui.screens.setup", ".games.raka", ".games.kari_ta"),
}
"""A name that begins with a dot is in our package."""


def loaded(folder, sign, *arguments):
    file = folder / "modules"
    with Terminal([sys.executable, "-c", LISTS_ITS_MODULES, file, *arguments]) as terminal:
        terminal.until(sign)
        terminal.send("ctrl+c")
        assert terminal.exit_code() == 0
    return {name.removeprefix("cardgames_tui") for name in file.read_text().split()}


def test_the_menu_loads_no_feature_that_it_only_lists(tmp_path):
    modules = loaded(tmp_path, "quit")
    assert ".ui.screens.menu" in modules
    unwanted = {
        "click",
        "pydantic",
        "statistics",
        ".games.kanoka",
        ".table",
        ".ui.screens.play",
    }
    assert modules & (NEVER_AT_LAUNCH | unwanted) == set()


def test_play_loads_only_its_own_game(tmp_path):
    modules = loaded(tmp_path, "esc", "play", "kanoka", "--players", "Ana,bot")
    assert ".games.kanoka" in modules
    assert modules & (NEVER_AT_LAUNCH | {".games.kata", ".ui.screens.menu"}) == set()
