"""Short games to review, and a review without the wait between polls."""

import asyncio
import time

from cardgames_tui.engine.codec import decode
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.link.messages import Answer
from cardgames_tui.link.review import Review
from tests.support.app import plan_for
from tests.support.tables import Guest

SHORT, SEED = {"life": 5}, 7


async def review_of(library, match):
    job, review, seen = library.review(match), Review(), 0
    while seen < job.pieces:
        # A rig's loop has a clock that stands still.
        await asyncio.to_thread(time.sleep, 0.02)
        report = library.poll_job(job.number, seen)
        for part in report.results:
            review, seen = review.with_part(decode(Review, part)), seen + 1
        if report.error:
            raise CardGamesError(report.error)
    return review


def weakest(ask):
    """In Kanoka, the disc of the lowest level."""
    return min((choice.move for choice in ask.prompt.choices), key=lambda move: move.disc[2])


async def thrown_away(library, seed=SEED):
    """Ana loses a short Kanoka by always playing her weakest disc. Returns the table."""
    table = library.start(plan_for("kanoka", "Ana,bot", seed, rules=SHORT))._table
    guest = Guest(table, 0)
    await guest.wait()
    while not guest.update.ending:
        ask = guest.update.asks[0]
        guest.send(Answer(ask.seat, ask.number, weakest(ask)))
        await guest.wait()
    table.close()
    return table
