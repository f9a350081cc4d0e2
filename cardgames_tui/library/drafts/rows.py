"""A pod's rows. Each function works inside its caller's transaction.

A deck that has been handed in is its entrant's, like one that was brought to a tournament.
"""

import json
import sqlite3
from collections import Counter

from cardgames_tui.decks.pool import PricedCard
from cardgames_tui.drafting.order import GAME
from cardgames_tui.drafting.packs import Cards
from cardgames_tui.drafting.pod import Drafter, Pod
from cardgames_tui.engine.errors import UNREADABLE, NewerFormat
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games import find_game
from cardgames_tui.link.competition import Competition
from cardgames_tui.store.database import StoreError


def insert(db: sqlite3.Connection, number: int, pod: Pod) -> None:
    """It copies the whole pool, since a list of the cards that were dealt would be a secret."""
    edition = find_game(GAME).load().revisions.edition
    db.executemany(
        "INSERT INTO draft_cards VALUES (?, ?, ?, ?, ?, ?)",
        (
            (number, one.name, one.clan, one.points, edition, one.source)
            for one in pod.cards.values()
        ),
    )
    db.executemany(
        "INSERT INTO draft_packs VALUES (?, ?, ?, ?)",
        ((number, at, *place) for at, pack in enumerate(pod.packs) for place in enumerate(pack)),
    )
    for seat in range(len(pod.drafters)):
        write_seat(db, number, pod, seat)


def write_seat(db: sqlite3.Connection, number: int, pod: Pod, seat: Seat) -> None:
    drafter = pod.drafters[seat]
    in_deck = Counter(drafter.deck)
    for at, name in enumerate(drafter.picks):
        row = (number, seat, at, name, in_deck[name] > 0)
        db.execute("REPLACE INTO draft_picks VALUES (?, ?, ?, ?, ?)", row)
        in_deck[name] -= 1
    if drafter.is_ready:
        deck = pod.deck_of(seat)
        change = "UPDATE entrants SET deck_name = ?, deck = ? WHERE competition = ? AND number = ?"
        db.execute(change, (deck["name"], json.dumps(deck), number, seat))


def delete_finished(db: sqlite3.Connection) -> None:
    over = "SELECT id FROM competitions WHERE stage = 'over'"
    for table in ("draft_cards", "draft_packs", "draft_picks", "draft_clocks"):
        db.execute(f"DELETE FROM {table} WHERE competition IN ({over})")


def read(db: sqlite3.Connection, competition: Competition) -> Pod:
    number, kind = competition.id, competition.terms.packs
    if kind is None or not competition.begun:
        raise StoreError(f"Tournament {number} has opened no packs.")
    packs: dict[int, list[str]] = {}
    query = "SELECT pack, card FROM draft_packs WHERE competition = ? ORDER BY pack, place"
    for pack, name in db.execute(query, [number]):
        packs.setdefault(pack, []).append(name)
    drafters = [Drafter(is_ready=bool(one.deck)) for one in competition.entrants]
    query = "SELECT entrant, card, in_deck FROM draft_picks WHERE competition = ? ORDER BY number"
    try:
        for seat, name, in_deck in db.execute(query, [number]):
            drafters[seat].picks.append(name)
            drafters[seat].deck += [name] * bool(in_deck)
        pod = Pod(kind, _cards(db, number), list(packs.values()), drafters)
        pod.check()
    except NewerFormat:
        raise StoreError(f"Draft {number} is from a newer cardgames-tui; upgrade.") from None
    except UNREADABLE as error:
        why = "damaged and cannot be opened" if competition.is_drafting else "over"
        raise StoreError(f"Draft {number} is {why}.") from error
    return pod


def _cards(db: sqlite3.Connection, number: int) -> Cards:
    revisions, cards = find_game(GAME).load().revisions, {}
    query = (
        "SELECT CAST(name AS TEXT), CAST(clan AS TEXT), CAST(points AS INT), edition, card"
        " FROM draft_cards WHERE competition = ?"
    )
    for name, clan, points, edition, source in db.execute(query, [number]):
        if edition != revisions.edition:
            deck = revisions.since(edition).update("deck", {"cards": [json.loads(source)]})
            source = json.dumps(deck["cards"][0])
        cards[name] = PricedCard(GAME, name, clan, points, source)
    return cards
