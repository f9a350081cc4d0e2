"""`make bench`, or `make bench ARGS="launch kanoka"` for some suites only."""

import compileall
import os
import platform
import sys
import tempfile

from tests.support.assist import guide_at_home
from tests.support.terminal import ROOT
from tools.discovery import chosen_modules

# An installed package is compiled, as the peer's Textual is, even if Python may not cache.
compileall.compile_dir(ROOT / "cardgames_tui", quiet=1)
print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
print(f"{'':<50}{'ours':>11}{'peer':>11}{'ratio':>8}  target")
for suite in chosen_modules("tools.benchmarks.suites", sys.argv[1:]):
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDGAMES_HOME"] = home
        guide_at_home()
        for figure in suite.run():
            print(figure, flush=True)
