"""What each boon and Figure adds in a fight: python -m tools.tuning.campaign.rewards [FIGHTS]"""

import sys
from random import Random
from statistics import mean, stdev

from cardgames_tui.campaign import steps
from cardgames_tui.campaign.fights import fight_plan
from cardgames_tui.campaign.shipped import shipped_book
from cardgames_tui.engine.value import replace
from tools.tuning.campaign.picks import sensibly
from tools.tuning.campaign.runs import fight

STAGE, KARIQO = 10, 20
"""A late fight with a starting deck is about even, which is where a reward shows most."""


def leads(book, fights, change):
    """The player's kariqo less the opponent's at the end. Every reward meets the same fights."""
    found, starters = [], list(book.starters)
    for seed in range(fights):
        run = steps.begin(book, starters[seed % len(starters)], 1, seed, seed)
        run = change(replace(run, path=(0,) * (STAGE + 1), kariqo=KARIQO))
        referee = fight(fight_plan(book, run, "Bot"), "normal")
        mine, theirs = referee.controller.scores(referee.state)
        found.append(mine - theirs)
    return found


def picked(book, run, task):
    run = replace(run, task=task)
    return steps.choose(book, run, sensibly(book, run, Random(0)))


def changes(book):
    yield "nothing", lambda run: run
    yield "10 more kariqo", lambda run: replace(run, kariqo=KARIQO + 10)
    yield "training", lambda run: picked(book, run, "train")
    yield "an elder", lambda run: picked(book, run, "forget")
    for boon in book.boons:
        if not (boon.kariqo_a_win or boon.amber_a_win):
            yield boon.name, lambda run, name=boon.name: replace(run, boons=(name,))
    for name in (name for cards in book.rewards.values() for name in cards):
        if book.cards[name].kind == "figure":
            yield name, lambda run, name=name: replace(run, deck=run.deck | {name: 1})


if __name__ == "__main__":
    book, fights = shipped_book(), int(sys.argv[1]) if sys.argv[1:] else 240
    for name, change in changes(book):
        found = leads(book, fights, change)
        won, doubt = mean(lead > 0 for lead in found), 1.96 * stdev(found) / fights**0.5
        print(f"{name:20}{mean(found):6.1f} ±{doubt:.1f}, and wins {won:.0%}", flush=True)
