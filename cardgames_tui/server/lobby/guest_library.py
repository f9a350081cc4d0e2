"""One account's library in the hub. Nothing that is asked of it is trusted."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from cardgames_tui.analysis.practice import Practice
from cardgames_tui.decks.editing import Editor
from cardgames_tui.decks.entries import by_name
from cardgames_tui.decks.fairness import has_shipped_cards, why_custom
from cardgames_tui.decks.files import plain, unfinished
from cardgames_tui.decks.reader import read_text
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.decks.writer import file_stem
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.engine.text import quoted
from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.library.past_game import past_game
from cardgames_tui.library.saving import new_table, saved_table
from cardgames_tui.library.stored import StoredLibrary
from cardgames_tui.link.assist import remembered_assists
from cardgames_tui.link.history import PastGame
from cardgames_tui.link.library import DeckOption, Guest
from cardgames_tui.link.link import Link
from cardgames_tui.link.plan import DEFAULT_BOT, Plan
from cardgames_tui.puzzles.policy import puzzle_link
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.catalogue import Catalogue
from cardgames_tui.server.lobby.competitions.absences import Absences
from cardgames_tui.server.lobby.competitions.guest_competitions import GuestCompetitions
from cardgames_tui.server.lobby.limits import Limits, Refusal
from cardgames_tui.server.lobby.people.accounts import free_name
from cardgames_tui.server.lobby.thinking_time import ThinkingTime
from cardgames_tui.store.database import Database, StoreError
from cardgames_tui.store.decks import DeckRows
from cardgames_tui.store.history import Listed
from cardgames_tui.store.saves import LARGEST_ID
from cardgames_tui.table.coach import lesson_table
from cardgames_tui.table.local_link import LocalLink
from cardgames_tui.table.table import Table
from cardgames_tui.table.thinking import Thinker


class GuestLibrary(Guest, GuestCompetitions, StoredLibrary):
    def __init__(
        self,
        database: Database,
        account: str,
        caps: Limits,
        catalogue: Catalogue,
        thinker: Thinker,
        thinking_time: ThinkingTime,
        absences: Absences,
    ) -> None:
        super().__init__(database, account, thinking_time.jobs_of(account))
        self._decks, self._catalogue = DeckRows(database, account), catalogue
        self._account, self._caps, self._listed = account, caps, Listed(database)
        self._thinker, self._thinking_time, self._absences = thinker, thinking_time, absences

    def quotas(self) -> Mapping[str, str]:
        minutes = self._thinking_time.seconds_left(self._account) / 60
        return {
            "games": f"Your history keeps your latest {self._caps.games_each:,} games.",
            "decks": f"You have {self._decks.counts()[0]} of your {limits.DECKS_EACH} decks.",
            "thinking": f"Reviews and deck tests get {limits.THINKING.burst / 60:g}"
            f" minutes an hour; you have {round(minutes, 1):g} left.",
        }

    def remember(self, key: str, value: object) -> None:
        after = self.settings() | {key: value}
        if len(after) > limits.SETTINGS_EACH or len(json.dumps(after)) > limits.SETTINGS_BYTES:
            raise Refusal("That setting was not kept: this server has no room for more of yours.")
        super().remember(key, value)

    def advance(self, topic: str, item: str, score: int = 1) -> None:
        too_many = len({*self._progress.all(), (topic, item)}) > limits.PROGRESS_EACH
        if too_many or len(topic + item) > limits.LONGEST_PROGRESS or abs(score) > LARGEST_ID:
            raise Refusal("That progress was not kept: this server has no room for it.")
        super().advance(topic, item, score)

    def decks(self, game: str) -> Sequence[DeckOption]:
        info = find_game(game)
        options = {option.key: option for option in self._catalogue.options[info.id]}
        with suppress(StoreError):
            for key, name, contents, about, text in self._decks.listed(info.deck_family):
                marks = _marks(text) if contents else (False, False)
                options[key] = replace(
                    DeckOption(key, name, contents, about, True, *marks), is_unfinished=not contents
                )
        return list(options.values())

    def read_deck(self, game: str, key: str) -> StoredDeck:
        info = find_game(game)
        revision, text = self._decks.read(info.deck_family, key)
        if revision < 0:
            return self._catalogue.read(info.id, key)
        try:
            return replace(unfinished(read_text(text, key)), key=key, revision=revision, place=key)
        except DeckError:
            raise Refusal(f"The deck {quoted(key)} is damaged.") from None

    def save_deck(self, deck: StoredDeck) -> StoredDeck:
        info, key = find_game(deck.game), deck.key
        if len(json.dumps(deck.data)) > limits.DECK_BYTES:
            raise Refusal(f"On this server a deck may be {limits.DECK_BYTES // 1000} KB at most.")
        data, (contents, about) = _checked(deck)
        if key is None or not 0 <= deck.revision == self._decks.read(info.deck_family, key)[0]:
            self._require_room_for_a_deck()
            key = free_name(file_stem(data["name"]), {option.key for option in self.decks(info.id)})
        shown, text = (data["name"], contents, about), json.dumps(by_name(info, data))
        revision = self._decks.write(info.deck_family, key, shown, text)
        return replace(deck, key=key, revision=revision, place=key)

    def delete_deck(self, game: str, key: str) -> None:
        if not self._decks.delete(find_game(game).deck_family, key):
            raise Refusal(f"You have no deck {quoted(key)} of your own.")

    def lesson(self, game: str) -> Link:
        table = lesson_table(find_game(game), self._thinker)
        table.policy.hosted = True
        return LocalLink(table)

    def puzzle(self, game: str, number: int) -> Link:
        return puzzle_link(game, number, self, self._thinker, self._own_name(game))

    def practise(self, match: int, decision: int, start_on: str = "") -> Link:
        if decision > limits.LATEST_PRACTICE:
            raise Refusal(
                f"This server replays only a game's first {limits.LATEST_PRACTICE} moves."
            )
        recording = self._recording(match, frames=False)
        policy = Practice(
            hosted=True,
            practice_of=match,
            recording=recording,
            number=decision,
            start_on=start_on,
            timed=True,
        )
        assists = remembered_assists(self)
        return LocalLink(Table(policy.deal(), policy, self._thinker), assists)

    def _own_name(self, game: str) -> str:
        return str(
            self._database.rows("SELECT name FROM accounts WHERE id = ?", self._account)[0][0]
        )

    def go_on_alone(self, match: int) -> Link:
        if not self._history.is_left_alone(match):
            raise Refusal(f"Game {match} is no unfinished game of yours alone.")
        return self._alone(saved_table(match, self._saves, self._thinker, stand_in=DEFAULT_BOT))

    def _own_match(self, plan: Plan, begun: int | None) -> Link:
        if begun is not None:
            return self.go_on_alone(begun)
        accounts = tuple(None if player.bot else self._account for player in plan.players)
        return self._alone(new_table(plan, self._saves, self._thinker, accounts=accounts))

    def _alone(self, table: Table) -> Link:
        table.policy.hosted = True
        table.policy.on_finish = lambda match: self._trim_history()
        return LocalLink(table, remembered_assists(self))

    def _trim_history(self) -> None:
        with suppress(StoreError):
            self._history.keep_latest(self._caps.games_each)

    def count(self, game: str | None, everybodys: bool = False) -> int:
        return self._listed.count(game) if everybodys else super().count(game)

    def latest(
        self, game: str | None, skip: int, most: int, everybodys: bool = False
    ) -> Sequence[PastGame]:
        if not (0 <= skip <= LARGEST_ID and 0 <= most <= limits.GAMES_LISTED):
            raise Refusal(f"Ask for up to {limits.GAMES_LISTED} games at a time.")
        if everybodys:
            return [past_game(row) for row in self._listed.latest(game, skip, most)]
        return super().latest(game, skip, most)

    def _require_sight_of(self, match: int) -> None:
        if match not in self._listed and self._history.is_finished(match) is None:
            raise self._missing(match)

    def _missing(self, match: int) -> Refusal:
        """The same for a game that is somebody else's, so that nobody learns of it."""
        kept = f"Your history keeps your latest {self._caps.games_each:,}"
        return Refusal(f"There is no game {match} for you. {kept}.")

    def delete(self, match: int) -> None:
        finished = self._history.is_finished(match)
        if finished is None:
            raise self._missing(match)
        if not finished:
            raise Refusal(f"Game {match} is still at its table; finish it or resign first.")
        self._history.hide(match)

    def _require_room_for_a_deck(self) -> None:
        own, everybody = self._decks.counts()
        if own >= limits.DECKS_EACH:
            raise Refusal(f"You have your {limits.DECKS_EACH} decks; delete one first.")
        if everybody >= limits.DECKS:
            raise Refusal("This server has no room for more decks.")


@lru_cache(maxsize=128)
def _marks(text: str) -> tuple[bool, bool]:
    """Whether it is custom, and whether it has shipped cards. Either may change with a release."""
    try:
        deck = read_text(text, "").deck()
    except DeckError:
        return True, False
    return bool(why_custom(deck)), has_shipped_cards(deck)


def _checked(deck: StoredDeck) -> tuple[dict[str, Any], tuple[str, str]]:
    """Its data, contents and description. As at home, a deck may be saved before it is whole."""
    info = find_game(deck.game)
    model = info.load().deck
    if deck.data.get("game") != info.deck_family or not Editor(model).is_valid(deck.data):
        raise Refusal(f"That is not a deck for {info.title}.")
    data = plain(info, deck.data)
    try:
        whole = model.model_validate(data)
    except ValueError:
        return data, ("", "It is not complete yet.")
    return data, (whole.contents(), whole.description)
