"""A guest's part in a server's competitions: organising, signing up and withdrawing."""

import sqlite3
from collections.abc import Callable, Sequence

from cardgames_tui.decks.fairness import why_custom
from cardgames_tui.engine.text import quoted
from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.library.competitions import entering, rows
from cardgames_tui.library.competitions.stored import Competitions
from cardgames_tui.library.drafts.stored import open_packs
from cardgames_tui.library.rivals.ladders import require_open
from cardgames_tui.library.stored import StoredLibrary
from cardgames_tui.link.competition import Competition, Entry, Terms
from cardgames_tui.link.plan import Player
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.competitions.absences import Absences
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.server.lobby.people.accounts import Accounts, free_name
from cardgames_tui.server.lobby.tables.seating import check_time_limit

_OPEN = "SELECT count(*) FROM competitions WHERE stage != 'over' AND format != 'series'"
_OWN = f"{_OPEN} AND id IN (SELECT competition FROM entrants WHERE account = ?)"


class GuestCompetitions(StoredLibrary):
    """The organiser has a say only for as long as people sign up."""

    _account: str
    _absences: Absences

    def competitions(self) -> Sequence[Competition]:
        return Competitions(self._database).latest(self._account)

    def competition(self, number: int) -> Competition:
        stored = Competitions(self._database)
        found = stored.get(number, self._account)
        if found.terms.private and not found.own:
            raise rows.missing(number)
        if found.begun:
            return found
        # Nobody is away in their own eyes, so an organiser who has only been watching can begin.
        away = (
            at
            for at, one in enumerate(stored.accounts(number))
            if one and at not in found.own and self._absences.is_away(one, found.terms.turn_seconds)
        )
        return replace(found, away=tuple(away))

    def organise(self, terms: Terms, entries: Sequence[Entry]) -> int:
        if terms.format == "series":
            raise Refusal("For a series, open a table and choose its number of games.")
        if terms.seed is not None or terms.title or terms.private:
            raise Refusal("A server's tournament is open to all, with no chosen seed or title.")
        if not terms.turn_seconds:
            raise Refusal("A tournament needs a time limit.")
        if not terms.games or [at for at, one in enumerate(entries) if one.bot is None] != [0]:
            raise Refusal("Name a game, and enter yourself first. Others sign up themselves.")
        check_time_limit(terms.turn_seconds, terms.games)
        if self._database.rows(_OPEN)[0][0] >= limits.TOURNAMENTS:
            raise Refusal(
                f"The server has its {limits.TOURNAMENTS} tournaments; join one, or wait."
            )
        self._require_room_for_an_entry()
        bots = [self._bot(one.bot or "") for one in entries[1:]]
        terms, entries = _checked(terms, [self._entry(terms, entries[0].deck), *bots])
        return self._database.write(lambda db: rows.insert(db, terms, entries, "sign-up"))

    def sign_up(self, number: int, deck: str | None) -> None:
        found = self._signing_up(number)
        entry = self._entry(found.terms, deck)
        if not found.own:
            self._require_room_for_an_entry()

        def with_mine(entries: list[Entry]) -> Sequence[Entry]:
            at = next(iter(found.own), len(entries))
            others = (one.name for one in entries if one.account != self._account)
            entries[at : at + 1] = [replace(entry, name=free_name(entry.name, others))]
            return entering.checked(found.terms, entries)[1]

        self._change_list(number, with_mine)

    def add_bot(self, number: int, bot: str) -> None:
        terms, entry = self._organising(number).terms, self._bot(bot)
        self._change_list(number, lambda entries: _checked(terms, [*entries, entry])[1])

    def begin_competition(self, number: int) -> None:
        found = self._organising(number)
        self._change_list(number, lambda entries: entering.drawn(found.terms, entries), "playing")

    def withdraw(self, number: int, entrant: int) -> None:
        found = self.competition(number)
        organises = not found.begun and found.organiser in found.own
        if entrant not in (range(len(found.entrants)) if organises else found.own):
            raise Refusal("You can withdraw only yourself.")
        if found.begun:
            Competitions(self._database).withdraw(number, [entrant])
        elif all(one.bot for at, one in enumerate(found.entrants) if at != entrant):
            Competitions(self._database).delete(number)
        else:
            self._change_list(number, lambda entries: entries[:entrant] + entries[entrant + 1 :])

    def _signing_up(self, number: int) -> Competition:
        if (found := self.competition(number)).begun:
            raise Refusal("It has begun.")
        return found

    def _organising(self, number: int) -> Competition:
        found = self._signing_up(number)
        if found.organiser not in found.own:
            raise Refusal(f"Only {found.entrants[found.organiser].name} can do that.")
        return found

    def _change_list(
        self,
        number: int,
        change: Callable[[list[Entry]], Sequence[Entry]],
        stage: rows.Stage = "sign-up",
    ) -> None:
        def write(db: sqlite3.Connection) -> None:
            rows.set_entries(db, number, change(rows.entries(db, number)), stage)
            if stage == "playing":
                open_packs(db, number)

        self._database.write(write)

    def _bot(self, name: str) -> Entry:
        require_open(self, [Player("", name.lower())])
        return Entry("", name.lower())

    def _entry(self, terms: Terms, key: object) -> Entry:
        """This guest's, with a fair deck from their library."""
        account, info = Accounts(self._database).get(self._account), find_game(terms.games[0])
        if account is None:
            raise Refusal("The server's store has failed; tell the host.")
        if key is None:
            return Entry(account.name, account=account.id)
        if not isinstance(key, str) or not info.load().deck_per_seat:
            raise Refusal(f"That is not a deck that you can bring to {info.title}.")
        data = self.read_deck(info.id, key).data
        try:
            fault = next(iter(why_custom(info.load().deck.model_validate(data))), "")
        except ValueError:
            fault = "It is not complete yet."
        if fault:
            raise Refusal(f"A tournament is for fair decks, and {quoted(key)} is not one. {fault}")
        return Entry(account.name, None, data, account.id)

    def _require_room_for_an_entry(self) -> None:
        if self._database.rows(_OWN, self._account)[0][0] >= limits.TOURNAMENTS_EACH:
            raise Refusal(f"You are in {limits.TOURNAMENTS_EACH} tournaments; finish one first.")


def _checked(terms: Terms, entries: Sequence[Entry]) -> tuple[Terms, list[Entry]]:
    """House rules can make a game very long, and one between bots holds up everybody's jobs."""
    if terms.rules and sum(one.bot is not None for one in entries) > 1:
        raise Refusal("On a server, a tournament with house rules can have only one bot.")
    return entering.checked(terms, entries)
