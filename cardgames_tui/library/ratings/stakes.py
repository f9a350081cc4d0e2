"""What a stored match puts at stake, from its deal to its end. It follows every match.

From a person's first move the ledger has the game as lost to its bots, and the result replaces
that entry. So no way of leaving needs to be noticed: not a quit, a kill or a deleted save.
"""

import sqlite3
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from cardgames_tui.engine.seats import Seat
from cardgames_tui.library.ratings.conditions import facts_of
from cardgames_tui.library.ratings.fixed import bot_title, fixed_ratings
from cardgames_tui.library.ratings.ledger import Ledger, Opponent
from cardgames_tui.library.ratings.scale import Result, Skill
from cardgames_tui.link.ratings import REASONS, Reason, Stake, first_reason, verdict
from cardgames_tui.table.live_match import LiveMatch

TIME_OUTS_FORGIVEN = 2
"""The timer plays `guide`'s move, so letting it play on would be a way to get that help."""


class _Stake(NamedTuple):
    """A row of `seats`, with its row of `stakes`."""

    seat: Seat
    account: str | None
    name: str
    bot: str | None
    unrated: Reason | None
    moved: bool
    advised: bool
    """It had a hint or `guide`."""
    covered: bool
    """A bot stood in for it, or its time ran out too often."""

    @property
    def stage(self) -> Stake:
        return "helped" if self.advised or self.covered else "placed" if self.moved else "open"


def follow(db: sqlite3.Connection, number: int, match: LiveMatch) -> Mapping[Seat, Stake]:
    """At each save of a match in play, and at the one that ends it. Empty if it is not rated."""
    stored = _read(db, number, match)
    before = stored or _at_the_deal(db, number, match)
    now = before if before[0].unrated else _brought_up_to_date(before, match)
    if now != stored:
        rows = [(number, s.seat, s.unrated, s.moved, s.advised, s.covered) for s in now]
        db.executemany("REPLACE INTO stakes VALUES (?, ?, ?, ?, ?, ?)", rows)
        game, places = match.referee.info.id, [1 if one.account is None else 2 for one in now]
        # Unrated at the last moment, it gives back what the quicker players had put down.
        begun = [new for old, new in zip(before, now, strict=True) if new.moved > old.moved]
        _settle(db, number, game, now if now[0].unrated else begun, now, places, finished=False)
    return {one.seat: one.stage for one in now if one.account and not one.unrated}


def record(db: sqlite3.Connection, number: int, match: LiveMatch) -> None:
    assert match.referee.outcome is not None
    seats, places = _read(db, number, match), match.referee.outcome.placings
    _settle(db, number, match.referee.info.id, seats, seats, places, finished=True)


def abandon(
    db: sqlite3.Connection, number: int, match: LiveMatch, awaited: Collection[Seat]
) -> None:
    """Nobody came back to it. Whoever kept it waiting loses, and so does whoever had resigned."""
    seats = _read(db, number, match)
    resigned = {one.seat for one in match.referee.decisions if one.kind == "resign"}
    places = [
        1 if one.account is None else 2 + (one.seat in awaited) + 2 * (one.seat in resigned)
        for one in seats
    ]
    if all(one.moved for one in seats if one.account):
        _settle(db, number, match.referee.info.id, seats, seats, places, finished=False)


def note(db: sqlite3.Connection, number: int, match: LiveMatch) -> str:
    seats = _read(db, number, match)
    # Nobody expects a rating from bots alone, or from a story.
    if not seats or seats[0].unrated == "nobody" or any(one.persona for one in match.players):
        return ""
    if seats[0].unrated:
        return verdict(seats[0].unrated)
    if match.referee.outcome is None:
        helped = [one.name for one in seats if one.stage == "helped"]
        return f"Rated; no gain for {', '.join(helped)}" if helped else verdict(None)
    game, changes = match.referee.info.id, []
    for one in seats:
        if one.account and (change := Ledger(db, one.account, game).change(number)):
            changes.append(f"{one.name} {change[1]} ({change[1] - change[0]:+})")
        elif one.stage == "helped":
            changes.append(f"no gain for {one.name}, who had help")
    return f"Rating: {', '.join(changes)}" if changes else ""


def _read(db: sqlite3.Connection, number: int, match: LiveMatch) -> list[_Stake]:
    """Empty for a match that has no stakes yet, or damaged ones."""
    query = (
        "SELECT seat, account, CAST(name AS TEXT), bot, unrated, moved, advised, covered"
        " FROM seats JOIN stakes USING (match, seat) WHERE match = ? ORDER BY seat"
    )
    seats = [_Stake(*row) for row in db.execute(query, [number])]
    sound = [one.seat for one in seats if one.unrated in (None, *REASONS)]
    return seats if sound == list(range(len(match.players))) else []


def _at_the_deal(db: sqlite3.Connection, number: int, match: LiveMatch) -> list[_Stake]:
    referee = match.referee
    owners = dict(db.execute("SELECT seat, account FROM seats WHERE match = ?", [number]))
    accounts = [owners.get(seat) for seat in range(len(match.players))]
    facts = facts_of(referee.info.id, referee.setup, match.players, accounts)
    reason = first_reason(facts | {"old": match.resumed, "seed": referee.seed_was_chosen})
    return [
        _Stake(seat, accounts[seat], player.name, player.bot, reason, False, False, False)
        for seat, player in enumerate(match.players)
    ]


def _brought_up_to_date(seats: Sequence[_Stake], match: LiveMatch) -> list[_Stake]:
    now = []
    for one in seats:
        seat = one.seat
        if one.account is not None:
            moved = one.moved or _has_moved(match, seat)
            if seat in match.advised and not moved:
                return [each._replace(unrated=match.advised[seat]) for each in seats]
            covered = bool(match.players[seat].bot) or match.time_outs[seat] > TIME_OUTS_FORGIVEN
            advised = one.advised or seat in match.advised
            one = one._replace(moved=moved, advised=advised, covered=one.covered or covered)
        now.append(one)
    return now


def _has_moved(match: LiveMatch, seat: Seat) -> bool:
    """A race has begun for both at either's first play."""
    movers = range(len(match.players)) if match.referee.info.race else (seat,)
    return any(decision.seat in movers for decision in match.referee.decisions)


def _settle(
    db: sqlite3.Connection,
    number: int,
    game: str,
    whose: Sequence[_Stake],
    seats: Sequence[_Stake],
    places: Sequence[int],
    *,
    finished: bool,
) -> None:
    """Enter the match for these people, in place of what their ledgers have of it."""
    ledgers = {one: Ledger(db, one.account, game) for one in whose if one.account}
    for ledger in ledgers.values():
        ledger.withdraw(number)
    skills = {one: skill for one in seats if not one.unrated and (skill := _skill(db, game, one))}
    for one, ledger in ledgers.items():
        opponents = []
        for other, skill in skills.items():
            own, their = places[one.seat], places[other.seat]
            score = (own < their) - (own > their)
            if other != one and (finished or score) and _counts(one, other, score):
                name = other.name if other.account else bot_title(str(other.bot))
                opponents.append(Opponent(other.seat, other.account, name, Result(skill, score)))
        ledger.enter(number, opponents, finished=finished)


def _counts(one: _Stake, other: _Stake, score: int) -> bool:
    """With help, only a loss counts. And nobody loses points to somebody who was told the moves."""
    return not ((one.stage == "helped" and score >= 0) or (other.advised and score <= 0))


def _skill(db: sqlite3.Connection, game: str, one: _Stake) -> Skill | None:
    """None for an account or a bot that has gone since the deal."""
    if one.account is not None:
        return Ledger(db, one.account, game).skill()
    fixed = fixed_ratings(game).get(one.bot or "")
    return None if fixed is None else Skill(fixed, 0)
