"""Puts figures on the performance page: each table there follows a comment that names its parts."""

import re

from tests.support.terminal import ROOT
from tools.benchmarks.figure import HEADING

PAGE = ROOT / "docs/maintainers/performance.md"
_TABLE = re.compile(r"^(<!-- bench: (.+) -->\n)(?:\|.*\n)*", re.MULTILINE)


def with_figures(text, rows):
    """`rows` are by part. A table is left as it is unless all its parts were run."""

    def table(found):
        parts = found[2].split()
        if not rows.keys() >= set(parts):
            return found[0]
        heading = [] if parts == ["run"] else [HEADING]
        return found[1] + "".join(f"{row}\n" for row in sum(map(rows.get, parts), heading))

    return _TABLE.sub(table, text)


def record(rows):
    PAGE.write_text(with_figures(PAGE.read_text(), rows))
