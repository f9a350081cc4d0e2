"""The benchmarks are too slow to run here, but their way into the manual is not."""

import re

from tests.support.terminal import ROOT
from tools.benchmarks.figure import Figure
from tools.benchmarks.page import with_figures
from tools.discovery import chosen_modules

PAGE = "Before.\n\n<!-- bench: one two -->\n| Old |\n|---|\n| 1 |\n\nAfter.\n"


def test_a_table_is_renewed_with_its_misses_in_bold_and_no_empty_column():
    rows = {
        "one": [Figure("Quick", 8, "ms", limit=16).cells],
        "two": [Figure("Slow", 20.5, "ms", limit=16).cells],
    }
    assert with_figures(PAGE, rows).splitlines()[2:] == [
        "<!-- bench: one two -->",
        "| Figure | Ours | Target |",
        "| --- | --: | --- |",
        "| Quick | 8 ms | ≤ 16 ms |",
        "| Slow | 20.5 ms | **≤ 16 ms, missed** |",
        "",
        "After.",
    ]


def test_a_table_stays_until_all_its_parts_have_run():
    assert with_figures(PAGE, {"one": [Figure("Quick", 8, "ms").cells]}) == PAGE


def test_every_part_of_every_suite_has_one_place_in_the_manual():
    manual = "".join(page.read_text() for page in (ROOT / "docs").rglob("*.md"))
    placed = " ".join(re.findall(r"<!-- bench: (.+) -->", manual)).split()
    parts = [
        suite.__name__.rpartition(".")[2] + suffix
        for suite in chosen_modules("tools.benchmarks.suites", [])
        for function, suffix in (("run", ""), ("untimed", ".untimed"))
        if hasattr(suite, function)
    ]
    assert sorted(placed) == sorted([*parts, "run"])
