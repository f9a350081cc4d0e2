"""Puts figures in the manual. Each table of them follows a comment that names its parts."""

import re

from tests.support.terminal import ROOT
from tools.benchmarks.figure import table

_TABLE = re.compile(r"^(<!-- bench: (.+) -->\n)(?:\|.*\n)*", re.MULTILINE)


def with_figures(text, rows):
    """`rows` are by part. A table is left as it is unless all its parts were run."""

    def renewed(found):
        parts = found[2].split()
        if not rows.keys() >= set(parts):
            return found[0]
        return "\n".join([found[1].rstrip(), *table([row for p in parts for row in rows[p]]), ""])

    return _TABLE.sub(renewed, text)


def record(rows):
    for page in (ROOT / "docs").rglob("*.md"):
        before = page.read_text()
        if (after := with_figures(before, rows)) != before:
            page.write_text(after)
