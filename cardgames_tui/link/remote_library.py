"""A guest's library. The hub runs it, and this end keeps only what must never fail."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from cardgames_tui.decks.pool import PricedCard
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable
from cardgames_tui.link.calls import types_of
from cardgames_tui.link.campaign import Camp, NewRun, RunView
from cardgames_tui.link.competition import Competition, Entry, Terms
from cardgames_tui.link.draft import DraftView
from cardgames_tui.link.history import PastGame, Standing
from cardgames_tui.link.jobs import Job, JobReport
from cardgames_tui.link.library import BotOption, DeckOption, Guest
from cardgames_tui.link.link import Link
from cardgames_tui.link.lobby import Call, Welcome
from cardgames_tui.link.plan import DEFAULT_BOT
from cardgames_tui.link.ratings import Profile, Rated
from cardgames_tui.link.remote import HubLine
from cardgames_tui.link.rivals import Rung
from cardgames_tui.link.trial import TrialPlan


class RemoteLibrary(Guest):
    def __init__(self, line: HubLine, welcome: Welcome) -> None:
        self._line = line
        self.become(welcome)

    def become(self, welcome: Welcome) -> None:
        self.name, self.guest_code = welcome.name, welcome.guest_code
        self._settings: dict[str, object] = dict(welcome.settings)
        self._progress: dict[str, Mapping[str, int]] = {}
        self._decks: dict[str, Sequence[DeckOption]] = {}

    def setting(self, key: str) -> object:
        return self._settings.get(key)

    def remember(self, key: str, value: object) -> None:
        self._settings[key] = value
        self._line.send(Call("remember", encode((key, value))))

    def quotas(self) -> Mapping[str, str]:
        return dict(self._call("quotas"))

    def progress(self, topic: str) -> Mapping[str, int]:
        with suppress(CardGamesError):
            self._progress[topic] = self._call("progress", topic)
        return self._progress.get(topic, {})

    def advance(self, topic: str, item: str, score: int = 1) -> None:
        self._line.send(Call("advance", [topic, item, score]))

    def decks(self, game: str) -> Sequence[DeckOption]:
        with suppress(CardGamesError):
            self._decks[game] = self._call("decks", game)
        return self._decks.get(game, ())

    def read_deck(self, game: str, key: str) -> StoredDeck:
        deck: StoredDeck = self._call("read_deck", game, key)
        return deck

    def save_deck(self, deck: StoredDeck) -> StoredDeck:
        saved: StoredDeck = self._call("save_deck", deck)
        return saved

    def delete_deck(self, game: str, key: str) -> None:
        self._call("delete_deck", game, key)

    def bots(self, game: str) -> Sequence[BotOption]:
        with suppress(CardGamesError):
            return list(self._call("bots", game))
        return [BotOption(DEFAULT_BOT, "")]

    def ladder(self, game: str) -> Sequence[Rung]:
        return list(self._call("ladder", game))

    def challenge(self, game: str, rival: str) -> Link:
        return self._line.own_table(self._call("challenge", game, rival))

    def trial(self, plan: TrialPlan) -> Job:
        job: Job = self._call("trial", plan)
        return job

    def go_on_alone(self, match: int) -> Link:
        return self._line.own_table(self._call("go_on_alone", match))

    def lesson(self, game: str) -> Link:
        return self._line.own_table(self._call("lesson", game))

    def puzzle(self, game: str, number: int) -> Link:
        return self._line.own_table(self._call("puzzle", game, number))

    def competitions(self) -> Sequence[Competition]:
        return list(self._call("competitions"))

    def competition(self, number: int) -> Competition:
        found: Competition = self._call("competition", number)
        return found

    def organise(self, terms: Terms, entries: Sequence[Entry]) -> int:
        return int(self._call("organise", terms, entries))

    def sign_up(self, number: int, deck: str | None) -> None:
        self._call("sign_up", number, deck)

    def add_bot(self, number: int, bot: str) -> None:
        self._call("add_bot", number, bot)

    def draft(self, number: int, seat: int | None) -> DraftView:
        view: DraftView = self._call("draft", number, seat)
        return view

    def draft_cards(self, number: int) -> Sequence[PricedCard]:
        return list(self._call("draft_cards", number))

    def pick(self, number: int, seat: int, taken: int, card: str) -> DraftView:
        view: DraftView = self._call("pick", number, seat, taken, card)
        return view

    def build(self, number: int, seat: int, deck: Sequence[str], hand_in: bool) -> DraftView:
        view: DraftView = self._call("build", number, seat, deck, hand_in)
        return view

    def begin_competition(self, number: int) -> None:
        self._call("begin_competition", number)

    def withdraw(self, number: int, entrant: int) -> None:
        self._call("withdraw", number, entrant)

    def camp(self) -> Camp:
        camp: Camp = self._call("camp")
        return camp

    def begin_run(self, wanted: NewRun) -> RunView:
        run: RunView = self._call("begin_run", wanted)
        return run

    def campaign_run(self, number: int) -> RunView:
        run: RunView = self._call("campaign_run", number)
        return run

    def choose_in_run(self, number: int, step: int, option: int) -> RunView:
        run: RunView = self._call("choose_in_run", number, step, option)
        return run

    def fight_in_run(self, number: int) -> Link:
        return self._line.own_table(self._call("fight_in_run", number))

    def keep_run_deck(self, number: int) -> StoredDeck:
        deck: StoredDeck = self._call("keep_run_deck", number)
        return deck

    def poll_job(self, number: int, skip: int) -> JobReport:
        report: JobReport = self._call("poll_job", number, skip)
        return report

    def stop_job(self, number: int) -> None:
        self._line.send(Call("stop_job", [number]))

    def count(self, game: str | None, everybodys: bool = False) -> int:
        return int(self._call("count", game, everybodys))

    def latest(
        self, game: str | None, skip: int, most: int, everybodys: bool = False
    ) -> Sequence[PastGame]:
        return list(self._call("latest", game, skip, most, everybodys))

    def standings(self, game: str | None) -> Sequence[Standing]:
        return list(self._call("standings", game))

    def ratings(self, game: str) -> Sequence[Rated]:
        return list(self._call("ratings", game))

    def profile(self, game: str, name: str) -> Profile:
        profile: Profile = self._call("profile", game, name)
        return profile

    def recording(self, match: int) -> dict[str, Any]:
        return dict(self._call("recording", match))

    def review(self, match: int) -> Job:
        job: Job = self._call("review", match)
        return job

    def practise(self, match: int, decision: int) -> Link:
        return self._line.own_table(self._call("practise", match, decision))

    def delete(self, match: int) -> None:
        self._call("delete", match)

    def _call(self, method: str, *arguments: object) -> Any:
        reply = self._line.call(method, encode(arguments))
        if reply.error:
            raise CardGamesError(printable(reply.error))
        return decode(types_of(method)[1], reply.result)
