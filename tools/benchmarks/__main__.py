"""`make bench` runs every suite, and puts the figures in the manual."""

import compileall
import os
import platform
import sys
import time
from argparse import ArgumentParser

from tests.support.terminal import ROOT
from tools.benchmarks.figure import table
from tools.benchmarks.page import record
from tools.benchmarks.runner import run_suites
from tools.discovery import chosen_modules


def about_the_run(results):
    judged = [figure for result in results for figure in result.figures if figure.target]
    facts = {
        "Machine": f"{platform.system()}, {platform.machine()}, {os.cpu_count()} cores",
        "Python": platform.python_version(),
        "Minutes": f"{(time.perf_counter() - began) / 60:.0f}",
        "Targets met": f"{sum(not figure.is_missed for figure in judged)} of {len(judged)}",
    }
    return [(*fact, "", "", "") for fact in facts.items()]


parser = ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("suites", nargs="*", help="only these, and leave the manual alone")
how = parser.add_mutually_exclusive_group()
how.add_argument("--quick", action="store_true", help="tiny samples, to see that the suites work")
how.add_argument("--record", action="store_true", help="put their figures in the manual")
options = parser.parse_args()
if options.quick:
    os.environ["BENCH_QUICK"] = "1"
is_whole = not (options.suites or os.environ.get("BENCH_QUICK"))

# An installed package is compiled, as the peer's Textual is, even if Python may not cache.
compileall.compile_dir(ROOT / "cardgames_tui", quiet=1)
began, results = time.perf_counter(), []
for result in run_suites(chosen_modules("tools.benchmarks.suites", options.suites)):
    print(result, flush=True)
    results.append(result)
    if is_whole or options.record:
        record({result.part: result.rows for result in results})
print(*table(about_the_run(results)), sep="\n")
if is_whole:
    record({"run": about_the_run(results)})
if failed := [result.part for result in results if result.failure]:
    sys.exit(f"Failed: {', '.join(failed)}.")
