"""Runs of Clan Wars whose fights are settled without being played."""

from cardgames_tui.campaign import steps
from cardgames_tui.library.campaign import snapshots


def rewrite(library, number, change):
    """Stores `change(book, run)`, and gives the run's view."""

    def write(db):
        book, run = snapshots.load(db, number)
        snapshots.save(db, number, book, change(book, run))

    library._database.write(write)
    return library.campaign_run(number)


def settle_fight(library, run, kariqo=20):
    return rewrite(library, run.number, lambda *state: steps.after_fight(*state, kariqo, 6))


def walk(library, run, until=lambda run: False):
    """Wins every fight, and takes the first choice that is open."""
    while not (run.ending or until(run)):
        if run.page.phase == "fight":
            run = settle_fight(library, run)
        else:
            first = next(at for at, one in enumerate(run.page.choices) if not one.refusal)
            run = library.choose_in_run(run.number, run.step, first)
    return run


def resign(table, seat):
    table.live_match.referee.resign(seat)
    table.publish()
