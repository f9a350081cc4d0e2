"""`make soak`, or `make soak ARGS="games screens --trials 100"`. Exits 1 after any fault."""

import argparse
import os
import sys
import tempfile
import time

from tools.discovery import chosen_modules
from tools.soak.tally import Tally


def cpu_seconds():
    return time.process_time() + os.times().children_user + os.times().children_system


parser = argparse.ArgumentParser("python -m tools.soak", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART")
parser.add_argument("--trials", type=int, help="Of each part; by default, its full run.")
parser.add_argument("--first", type=int, default=0, help="A trial's number is its seed.")
options = parser.parse_args()
failed = False
for part in chosen_modules("tools.soak.parts", options.parts):
    tally, began = Tally(keep_going=True), cpu_seconds()
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDGAMES_HOME"] = home
        part.run(range(options.first, options.first + (options.trials or part.FULL)), tally)
    print(f"{part.__name__.rpartition('.')[2]}: {cpu_seconds() - began:.0f} s of CPU")
    for name, count in sorted(tally.counts.items()):
        print(f"{count:>12,}  {name}")
    for name, trials in tally.faults.items():
        print(f"{len(trials):>12,}  FAULT: {name}, in {', '.join(trials[:10])}")
    sys.stdout.flush()
    failed = failed or bool(tally.faults)
sys.exit(failed)
