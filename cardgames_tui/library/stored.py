"""What a library does in the same way at home and on a server."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.library.jobs import Jobs
from cardgames_tui.link.jobs import Job, JobReport
from cardgames_tui.link.library import BotOption, Library
from cardgames_tui.link.plan import Plan
from cardgames_tui.store.database import Database
from cardgames_tui.store.history import History
from cardgames_tui.store.progress import Progress
from cardgames_tui.store.saves import Saves, missing, reading
from cardgames_tui.store.settings import Settings

if TYPE_CHECKING:
    from cardgames_tui.decks.pool import PricedCard
    from cardgames_tui.library.campaign.stored import Campaign
    from cardgames_tui.library.drafts.stored import Drafts
    from cardgames_tui.link.campaign import Camp, NewRun, RunView
    from cardgames_tui.link.draft import DraftView
    from cardgames_tui.link.history import PastGame, Standing
    from cardgames_tui.link.leaderboard import Profile, Rated
    from cardgames_tui.link.link import Link
    from cardgames_tui.link.rivals import Rung
    from cardgames_tui.link.trial import TrialPlan


class StoredLibrary(Library):
    def __init__(self, database: Database, account: str, jobs: Jobs) -> None:
        self._jobs, self._account = jobs, account
        self._database, self._saves = database, Saves(database)
        self._settings = Settings(database, account)
        self._progress = Progress(database, account)
        # Everybody who plays at home shares one history.
        self._guest = account if database.hosted else None
        self._history = History(database, self._guest)

    def settings(self) -> dict[str, Any]:
        return self._settings.all()

    def setting(self, key: str) -> object:
        return self.settings().get(key)

    def remember(self, key: str, value: object) -> None:
        self._settings.set(key, value)

    def quotas(self) -> Mapping[str, str]:
        return {}

    def progress(self, topic: str) -> Mapping[str, int]:
        return {item: score for (of, item), score in self._progress.all().items() if of == topic}

    def advance(self, topic: str, item: str, score: int = 1) -> None:
        self._progress.advance(topic, item, score)

    def bots(self, game: str) -> Sequence[BotOption]:
        from cardgames_tui.library.ratings.fixed import fixed_ratings
        from cardgames_tui.library.rivals.ladders import unlocked_rivals
        from cardgames_tui.roster.lookup import bots_on_offer

        info = find_game(game)
        usual = [BotOption(bot.name, bot.about) for bot in bots_on_offer(info).values()]
        bots, ratings = usual + unlocked_rivals(self, info.id), fixed_ratings(info.id)
        return [replace(bot, rating=ratings.get(bot.name)) for bot in bots]

    def ladder(self, game: str) -> "Sequence[Rung]":
        from cardgames_tui.library.rivals.ladders import rungs

        return rungs(self, self._history, find_game(game).id)

    def challenge(self, game: str, rival: str) -> "Link":
        from cardgames_tui.library.rivals.ladders import ladder_plan

        game = find_game(game).id
        return self.play_for(ladder_plan(self, game, rival, self._own_name(game)))

    @abstractmethod
    def _own_name(self, game: str) -> str:
        """What the person is called in a game that they did not set up. It may be empty."""

    def camp(self) -> "Camp":
        return self._campaign.camp()

    def begin_run(self, wanted: "NewRun") -> "RunView":
        return self._campaign.begin(wanted)

    def campaign_run(self, number: int) -> "RunView":
        return self._campaign.view(number)

    def choose_in_run(self, number: int, step: int, option: int) -> "RunView":
        return self._campaign.choose(number, step, option)

    def fight_in_run(self, number: int) -> "Link":
        from cardgames_tui.link.campaign import GAME

        return self.play_for(self._campaign.fight(number, self._own_name(GAME)))

    def keep_run_deck(self, number: int) -> StoredDeck:
        return self.save_deck(self._campaign.deck(number))

    @property
    def _campaign(self) -> "Campaign":
        from cardgames_tui.library.campaign.stored import Campaign

        return Campaign(self._database, self._account)

    @property
    def _drafts(self) -> "Drafts":
        # Imported late, since it brings in Pydantic and a game's rules.
        from cardgames_tui.library.drafts.stored import Drafts

        return Drafts(self._database)

    def draft(self, number: int, seat: Seat | None) -> "DraftView":
        return self._drafts.view(self.competition(number), seat)

    def draft_cards(self, number: int) -> Sequence["PricedCard"]:
        return self._drafts.cards(self.competition(number))

    def pick(self, number: int, seat: Seat, taken: int, card: str) -> "DraftView":
        return self._drafts.pick(self.competition(number), seat, taken, card)

    def build(self, number: int, seat: Seat, deck: Sequence[str], hand_in: bool) -> "DraftView":
        return self._drafts.build(self.competition(number), seat, deck, hand_in=hand_in)

    def keep_drafted_deck(self, number: int, seat: Seat) -> StoredDeck:
        return self.save_deck(self._drafts.deck(self.competition(number), seat))

    def play_for(self, plan: Plan) -> "Link":
        """A stored match at a table of one's own: the occasion's unfinished one, or else new.

        It trusts the plan, so a guest reaches it only through a method that makes one.
        """
        begun = self._history.unfinished_for(plan.occasion) if plan.occasion else None
        return self._own_match(plan, begun)

    @abstractmethod
    def _own_match(self, plan: Plan, begun: int | None) -> "Link": ...

    def trial(self, plan: "TrialPlan") -> Job:
        from cardgames_tui.link.trial import MOST_RIVALS
        from cardgames_tui.simulation.trial import trial_games

        if len(plan.rivals) > MOST_RIVALS:
            raise SetupError(f"A deck can be tested against {MOST_RIVALS} others at most.")
        rivals = [self.read_deck(plan.game, key).data for key in plan.rivals]
        return self._jobs.begin(trial_games(plan, rivals))

    def poll_job(self, number: int, skip: int) -> JobReport:
        return self._jobs.poll(number, skip)

    def stop_job(self, number: int) -> None:
        self._jobs.stop(number)

    def count(self, game: str | None, everybodys: bool = False) -> int:
        return self._history.count(game)

    def latest(
        self, game: str | None, skip: int, most: int, everybodys: bool = False
    ) -> "Sequence[PastGame]":
        from cardgames_tui.library.past_game import past_game

        return [past_game(row) for row in self._history.latest(game, skip, most)]

    def standings(self, game: str | None) -> "Sequence[Standing]":
        from cardgames_tui.library.standings import standings

        return standings(self._history.tallies(game))

    def ratings(self, game: str) -> "Sequence[Rated]":
        from cardgames_tui.library.ratings import boards

        known = find_game(game).id
        return self._database.read(lambda db: boards.leaderboard(db, known, self._guest))

    def profile(self, game: str, name: str) -> "Profile":
        from cardgames_tui.library.ratings import boards

        known = find_game(game).id
        return self._database.read(lambda db: boards.profile(db, known, name, self._guest))

    def recording(self, match: int) -> dict[str, Any]:
        return self._recording(match, frames=True)

    def review(self, match: int) -> Job:
        from cardgames_tui.library.reviews import begin_review

        return begin_review(self._database, self._jobs, match, self._recording(match, frames=False))

    def _recording(self, match: int, *, frames: bool) -> dict[str, Any]:
        # Imported late, so that listing loads no game and no Pydantic.
        from cardgames_tui.library.recording import recording_of

        self._require_sight_of(match)
        with reading(match):
            record = self._saves.read(match)
            return recording_of(record if frames else record._replace(steps=()))

    def _require_sight_of(self, match: int) -> None:
        if self._history.is_finished(match) is None:
            raise missing(match)
