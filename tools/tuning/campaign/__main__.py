"""Measures Clan Wars: python -m tools.tuning.campaign --help"""

import json
from collections import defaultdict
from statistics import mean

import click

from cardgames_tui.campaign.shipped import shipped_book
from cardgames_tui.engine.rate import Rate
from tools.tuning.campaign.picks import at_random, sensibly
from tools.tuning.campaign.runs import play_run

FEWEST_OFFERS = 30


@click.command()
@click.option("--starter", "starters", multiple=True, help="All of them by default.")
@click.option("--rank", default=1)
@click.option("--runs", default=400, help="For each starter.")
@click.option("--seed", default=0, help="That of the first run.")
@click.option("--level", default="normal", help="The bot that fights.")
@click.option("--random-picks", is_flag=True)
@click.option("--details", is_flag=True, help="Also list the opponents and the rewards.")
@click.option("--log", type=click.File("a"), help="Gets a line of JSON for each run.")
def main(starters, rank, runs, seed, level, random_picks, details, log):
    book, picks, everything = shipped_book(), at_random if random_picks else sensibly, []
    for starter in starters or book.starters:
        results = []
        for number in range(seed + len(everything), seed + len(everything) + runs):
            results.append(play_run(book, starter, rank, number, level, picks))
            if log:
                print(json.dumps({"starter": starter, **results[-1]}), file=log, flush=True)
        print(f"{starter:12}{_share([run['won'] for run in results])}", flush=True)
        everything += results
    print(f"{'all':12}{_share([run['won'] for run in everything])}")
    if details:
        print_details(everything)


def print_details(runs):
    foes, stages, offers = defaultdict(list), defaultdict(list), defaultdict(list)
    for run in runs:
        for foe, stage, _, kariqo, *_ in run["fights"]:
            foes[foe].append(kariqo > 0)
            stages[f"stage {stage + 1:2}"].append(kariqo > 0)
        for name, taken in run["offers"]:
            offers[name].append(taken)
    offers = {name: taken for name, taken in offers.items() if len(taken) >= FEWEST_OFFERS}
    for title, table in (("Won at", stages), ("Won against", foes), ("Taken if offered", offers)):
        print(f"\n{title}")
        for name in sorted(table, key=lambda name: -mean(table[name])):
            print(f"  {name:46}{_share(table[name])}")
    if won := [run["fights"] for run in runs if run["won"]]:
        rounds, moves = (mean(sum(one[at] for one in fights) for fights in won) for at in (4, 5))
        print(f"\nA winning run takes {rounds:.0f} rounds and {moves:.0f} of the player's moves.")


def _share(results):
    rate = Rate.of(sum(results), len(results))
    return f"{mean(results):6.1%} ({rate.low:.1%} to {rate.high:.1%}) of {len(results)}"


if __name__ == "__main__":
    main()
