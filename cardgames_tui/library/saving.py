"""Writes a table's match to the store, and opens a table for a plan or for a saved game."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from itertools import zip_longest

from msgspec import to_builtins

from cardgames_tui.decks.fairness import marked_seats
from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.errors import UNREADABLE
from cardgames_tui.engine.events import RulesChanged
from cardgames_tui.engine.text import listed
from cardgames_tui.library.occasions import followers
from cardgames_tui.library.ratings import stakes
from cardgames_tui.link.library import BotGone
from cardgames_tui.link.plan import Plan, Player, newly_named
from cardgames_tui.link.ratings import Stake
from cardgames_tui.roster.lookup import bots_on_offer, find_bot
from cardgames_tui.roster.rivals import rivals_in
from cardgames_tui.store.database import StoreError
from cardgames_tui.store.saves import Record, Saves, SaveSlot, Seat, reading
from cardgames_tui.table.live_match import Accounts, LiveMatch
from cardgames_tui.table.policy import Policy
from cardgames_tui.table.recorder import Recorder
from cardgames_tui.table.setup import referee_for
from cardgames_tui.table.snapshot import (
    dump_decision,
    dump_position,
    dump_setup,
    load_decision,
    load_referee,
    news_of_rules,
)
from cardgames_tui.table.table import Table
from cardgames_tui.table.thinking import Thinker, think_in_thread


class StoredSlot:
    def __init__(
        self, slot: SaveSlot, setup: str = "", decisions: Sequence[str] = (), loaded: int = 0
    ) -> None:
        """`setup` and `decisions` are in the store. The referee has `loaded` all or none."""
        self._unloaded = len(decisions) - loaded
        self._slot, self._setup, self._decisions = slot, setup, list(decisions)
        self._mark: str | None = None
        self._notes: tuple[str, ...] | None = None
        self._stakes: Mapping[int, Stake] = {}

    @property
    def match(self) -> int | None:
        return self._slot.match

    def save(self, match: LiveMatch) -> bool:
        """A failure is noted by the store and shown by the screen."""
        referee = match.referee
        self._setup = self._setup or dump_setup(referee)
        if self._mark is None:
            self._mark = "(custom) " * bool(marked_seats(referee.setup))
        progress = f"{referee.game.length_unit} {max(1, referee.controller.length(referee.state))}"
        for decision in referee.decisions[len(self._decisions) - self._unloaded :]:
            self._decisions.append(json.dumps(dump_decision(decision), separators=(",", ":")))
        record = Record(
            game=referee.info.id,
            players=json.dumps([_stored(player) for player in match.players]),
            summary=f"{self._mark}{' vs '.join(referee.setup.names)} · {progress}",
            outcome=json.dumps(encode(referee.outcome)) if referee.outcome else None,
            chart=match.recorder.chart_json(),
            position=dump_position(referee),
            setup=self._setup,
            steps=match.recorder.stored,
            decisions=self._decisions,
            occasion=match.occasion,
        )
        try:
            self._slot.write(record, _seats(match), partial(self._follow, match))
        except StoreError:
            return False
        match.notes, match.stakes = self._notes or (), self._stakes
        return True

    def _follow(self, match: LiveMatch, db: sqlite3.Connection, number: int, ended: bool) -> None:
        staked = self._stakes
        if ended or match.referee.outcome is None:
            self._stakes = stakes.follow(db, number, match)
        for follower in followers(match) if ended else ():
            follower.record(db, number, match)
        if ended or self._notes is None or self._stakes != staked:
            notes = (follower.note(db, number, match) for follower in followers(match))
            self._notes = tuple(filter(None, notes))

    def release(self) -> None:
        self._slot.release()


def _stored(player: Player) -> dict[str, object]:
    return {key: one for key, one in to_builtins(player).items() if one or key != "persona"}


def _seats(match: LiveMatch) -> list[Seat]:
    outcome = match.referee.outcome
    seats = zip_longest(match.accounts, match.players, outcome.placings if outcome else ())
    return [Seat(account, player.name, player.bot, place) for account, player, place in seats]


def load_match(match: int, slot: SaveSlot, record: Record) -> LiveMatch:
    with ExitStack() as on_failure, reading(match, "go on"):
        on_failure.callback(slot.release)
        referee = load_referee(record.setup, record.position)
        players = decode(tuple[Player, ...], json.loads(record.players))
        chart = decode(list[tuple[int, ...]], json.loads(record.chart))
        for seat, _ in zip(range(len(referee.setup.names)), players, strict=True):
            referee.view(seat)
        on_failure.pop_all()
    # A damaged decision is no reason to lose the game.
    with suppress(*UNREADABLE):
        referee.decisions = [load_decision(referee, json.loads(one)) for one in record.decisions]
    stored = StoredSlot(slot, record.setup, record.decisions, len(referee.decisions))
    recorder, over = Recorder(referee, record.steps, chart), referee.outcome is not None
    if not over and (news := news_of_rules(referee, record.position)):
        recorder.record(RulesChanged(news))
    return LiveMatch(
        referee, players, recorder, stored, resumed=True, finished=over, occasion=record.occasion
    )


def new_table(
    plan: Plan,
    saves: Saves,
    thinker: Thinker = think_in_thread,
    *,
    timed: bool = True,
    accounts: Accounts = (),
) -> Table:
    """Nothing is stored until somebody joins."""
    policy = _at_home(saves)
    referee, players = referee_for(plan), newly_named(plan.players)
    match = LiveMatch.deal(
        referee, players, policy.new_slot(), accounts, timed=timed, occasion=plan.occasion
    )
    return Table(match, policy, thinker)


def saved_table(
    match: int | None,
    saves: Saves,
    thinker: Thinker = think_in_thread,
    *,
    timed: bool = True,
    stand_in: str | None = None,
) -> Table:
    """With None, the latest unfinished game."""
    if match is None:
        match = next((game.id for game in saves.unfinished()), None)
    opened = None if match is None else saves.open(match)
    if match is None or opened is None:
        raise StoreError(_nothing_to_resume(match, saves))
    slot, record = opened
    if record.outcome is not None:
        slot.release()
        raise StoreError(_nothing_to_resume(match, saves))
    live_match = load_match(match, slot, record)
    with ExitStack() as on_failure:
        on_failure.callback(slot.release)
        live_match.players = _with_bots_on_offer(match, live_match, stand_in)
        on_failure.pop_all()
    if timed:
        # A game begun in plain mode has no clock, and a screen's race needs one.
        live_match.referee.use_clock()
    return Table(live_match, _at_home(saves), thinker)


def _with_bots_on_offer(match: int, saved: LiveMatch, stand_in: str | None) -> tuple[Player, ...]:
    info = saved.referee.info
    offered, players = list(bots_on_offer(info)), list(saved.players)
    known = (*offered, *rivals_in(info.id))
    for seat, player in enumerate(players):
        if player.bot and player.bot not in known and not player.read_persona():
            if stand_in is None:
                raise BotGone(match, player.bot, offered)
            players[seat] = Player(player.name, find_bot(info, stand_in).name)
    return tuple(players)


def _at_home(saves: Saves) -> Policy:
    return Policy(lambda: StoredSlot(saves.new_slot()))


def _nothing_to_resume(match: int | None, saves: Saves) -> str:
    games = [f"{game.id} ({game.game}, {game.summary})" for game in saves.unfinished()]
    if not games:
        return "There is no unfinished game to resume."
    return f"There is no unfinished game {match}; choose {listed(games, 'or')}."
