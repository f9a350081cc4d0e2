"""A guest's library. The hub runs it, and this end keeps only what must never fail."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from inspect import signature
from typing import Any, TypeVar, cast

from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable
from cardgames_tui.link.hosted.calls import TABLES, types_of
from cardgames_tui.link.hosted.lobby import Call, Welcome
from cardgames_tui.link.hosted.remote import HubLine
from cardgames_tui.link.library import BotOption, DeckOption, Guest, Library
from cardgames_tui.link.plan import DEFAULT_BOT

Method = TypeVar("Method", bound=Callable[..., object])


def _at_the_hub(method: Method) -> Method:
    """That method of `Library`, run by the hub."""
    name, parameters = method.__name__, signature(method)

    def call(library: "RemoteLibrary", *arguments: object, **named: object) -> object:
        bound = parameters.bind(library, *arguments, **named)
        bound.apply_defaults()
        result = library._call(name, *bound.args[1:])
        return library._line.own_table(result) if name in TABLES else result

    return cast(Method, call)


class RemoteLibrary(Guest):
    quotas = _at_the_hub(Library.quotas)
    read_deck = _at_the_hub(Library.read_deck)
    save_deck = _at_the_hub(Library.save_deck)
    delete_deck = _at_the_hub(Library.delete_deck)
    ladder = _at_the_hub(Library.ladder)
    challenge = _at_the_hub(Library.challenge)
    trial = _at_the_hub(Library.trial)
    go_on_alone = _at_the_hub(Library.go_on_alone)
    lesson = _at_the_hub(Library.lesson)
    puzzle = _at_the_hub(Library.puzzle)
    competitions = _at_the_hub(Library.competitions)
    competition = _at_the_hub(Library.competition)
    organise = _at_the_hub(Library.organise)
    sign_up = _at_the_hub(Library.sign_up)
    add_bot = _at_the_hub(Library.add_bot)
    draft = _at_the_hub(Library.draft)
    draft_cards = _at_the_hub(Library.draft_cards)
    pick = _at_the_hub(Library.pick)
    build = _at_the_hub(Library.build)
    keep_drafted_deck = _at_the_hub(Library.keep_drafted_deck)
    begin_competition = _at_the_hub(Library.begin_competition)
    withdraw = _at_the_hub(Library.withdraw)
    camp = _at_the_hub(Library.camp)
    begin_run = _at_the_hub(Library.begin_run)
    campaign_run = _at_the_hub(Library.campaign_run)
    choose_in_run = _at_the_hub(Library.choose_in_run)
    fight_in_run = _at_the_hub(Library.fight_in_run)
    keep_run_deck = _at_the_hub(Library.keep_run_deck)
    poll_job = _at_the_hub(Library.poll_job)
    count = _at_the_hub(Library.count)
    latest = _at_the_hub(Library.latest)
    standings = _at_the_hub(Library.standings)
    ratings = _at_the_hub(Library.ratings)
    profile = _at_the_hub(Library.profile)
    recording = _at_the_hub(Library.recording)
    review = _at_the_hub(Library.review)
    practise = _at_the_hub(Library.practise)
    delete = _at_the_hub(Library.delete)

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

    def bots(self, game: str) -> Sequence[BotOption]:
        with suppress(CardGamesError):
            return list(self._call("bots", game))
        return [BotOption(DEFAULT_BOT, "")]

    def stop_job(self, number: int) -> None:
        self._line.send(Call("stop_job", [number]))

    def _call(self, method: str, *arguments: object) -> Any:
        reply = self._line.call(method, encode(arguments))
        if reply.error:
            raise CardGamesError(printable(reply.error))
        return decode(types_of(method)[1], reply.result)
