"""Game night in a server's plain lobby."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from cardgames_tui.competition import words
from cardgames_tui.competition.progress import Progress
from cardgames_tui.drafting.order import GAME, Kind
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.house_rules import RuleValue
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from cardgames_tui.link.competition import USUAL_BEST_OF, Competition, Entry, Terms
from cardgames_tui.link.hosted import pace
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.link.library import bots_for_all
from cardgames_tui.ui.drafting import decks_to_keep, keep_deck
from cardgames_tui.ui.plain.competition import game_in_words, standings, summary
from cardgames_tui.ui.plain.draft import PlainDraft
from cardgames_tui.ui.plain.streams import ReadLine, Say
from cardgames_tui.ui.plain.tables import PLAYABLE, Choices, RulesAsked

Choice = tuple[str, Callable[[], object]]


class PlainNight:
    """Any of its choices may raise CardGamesError."""

    def __init__(
        self,
        client: LobbyClient,
        say: Say,
        ask: Callable[[str, Choices], None],
        ask_rules: Callable[[RulesAsked], None],
        go_aside: Callable[[Callable[[ReadLine], Awaitable[object]]], None],
    ) -> None:
        self._client, self._library, self._say, self._ask = client, client.library, say, ask
        self._ask_rules, self._go_aside = ask_rules, go_aside

    def open(self, rest: str = "") -> None:
        listed = [
            (summary(one), partial(self.show, one.id)) for one in self._library.competitions()
        ]
        with_packs: list[Choice] = [
            ("New Kari-Ta draft", partial(self._ask_format, (GAME,), "draft")),
            ("New Kari-Ta sealed tournament", partial(self._ask_format, (GAME,), "sealed")),
        ]
        new = ("New tournament", partial(self._ask_games, ()))
        self._ask("Game night.", [new, *listed, *with_packs])

    # A new tournament, a question at a time.

    def _ask_games(self, games: tuple[str, ...]) -> None:
        more = [
            (one.title, partial(self._ask_games, (*games, one.id)))
            for one in PLAYABLE
            if one.id not in games
        ]
        if games:
            self._ask(
                "Another game, in rotation?", [("No more", partial(self._ask_format, games)), *more]
            )
        else:
            self._ask("Which game?", more)

    def _ask_format(self, games: tuple[str, ...], packs: Kind | None = None) -> None:
        formats = {"Round robin": Terms(games, "round-robin"), "Knockout": Terms(games, "knockout")}
        self._ask(
            "Which format?",
            [
                (name, partial(self._ask_length, replace(one, packs=packs)))
                for name, one in formats.items()
            ],
        )

    def _ask_length(self, terms: Terms) -> None:
        lengths = [
            (words.best_of(one), partial(self._ask_pace, replace(terms, best_of=one)))
            for one in USUAL_BEST_OF
        ]
        self._ask("How many games for each pairing?", lengths)

    def _ask_pace(self, terms: Terms) -> None:
        paces = [
            (pace.pace(one), partial(self._organise, replace(terms, turn_seconds=one)))
            for one in pace.USUAL_LIMITS[1:]
        ]
        self._ask("How long for each decision?", paces)

    def _organise(self, terms: Terms) -> None:
        def open_with(rules: Mapping[str, RuleValue]) -> None:
            self.show(self._library.organise(replace(terms, rules=rules), [Entry("")]))

        if len(terms.games) == 1:
            self._ask_rules(RulesAsked(terms.games[0], "sign-up", open_with, {}))
        else:
            open_with({})

    # One competition.

    def show(self, number: int) -> None:
        progress = Progress(self._library.competition(number))
        self._say(*standings(progress))
        choices = (
            self._games(progress) if progress.competition.begun else self._signing_up(progress)
        )
        how = partial(self._say, words.how_it_works(progress.terms, hosted=True))
        reading: list[Choice] = [
            ("Read it again", partial(self.show, number)),
            ("How it works", how),
        ]
        self._ask(f"{words.title(progress.terms)}.", [*choices, *reading])

    def go_on(self, number: int) -> None:
        """From the end of a game, where nobody would catch an error."""
        try:
            self.show(number)
        except CardGamesError as error:
            self._ask(str(error), [])

    def _then_show(self, act: Callable[..., None], number: int, *arguments: object) -> None:
        act(number, *arguments)
        self.show(number)

    def _signing_up(self, progress: Progress) -> list[Choice]:
        competition, library = progress.competition, self._library
        number, game = competition.id, progress.terms.games[0]
        if not competition.own:
            return [("Sign up", partial(self._then_show, library.sign_up, number, None))]
        choices: list[Choice] = []
        if competition.organiser in competition.own:
            choices.append(("Begin", partial(self._then_show, library.begin_competition, number)))
            choices.append(("Add a bot", partial(self._offer_bots, progress)))
            choices.append(("Take somebody off", partial(self._offer_names, progress)))
        if GAMES[game].load().deck_per_seat and not progress.terms.packs:
            choices.append(("Choose your deck", partial(self._offer_decks, number, game)))
        return [*choices, ("Take your name off", partial(self._leave_list, number))]

    def _leave_list(self, number: int) -> None:
        """If it has begun since this was offered, it would be a forfeit, which is asked first."""
        if self._library.competition(number).begun:
            self._say("It has begun.")
            self.show(number)
        else:
            self._withdraw(number)

    def _offer_bots(self, progress: Progress) -> None:
        add = partial(self._then_show, self._library.add_bot, progress.competition.id)
        bots = bots_for_all(self._library, progress.terms.games)
        self._ask("Which bot?", [(bot.title, partial(add, bot.name)) for bot in bots])

    def _offer_names(self, progress: Progress) -> None:
        competition = progress.competition
        take_off = partial(self._then_show, self._take_off, competition.id)
        others = [
            (name + ", who is away" * (at in competition.away), partial(take_off, name))
            for at, name in enumerate(progress.names)
            if at not in competition.own
        ]
        self._ask("Whom?", [*others, ("Nobody", partial(self.show, competition.id))])

    def _take_off(self, number: int, name: str) -> None:
        """By name, since the list may have changed."""
        competition = self._library.competition(number)
        for at, one in enumerate(competition.entrants):
            if one.name == name and not competition.begun:
                self._library.withdraw(number, at)

    def _offer_decks(self, number: int, game: str) -> None:
        bring = partial(self._then_show, self._library.sign_up, number)
        fair = (deck for deck in self._library.decks(game) if deck.contents and not deck.is_custom)
        self._ask("Which deck?", [(deck.title, partial(bring, deck.key)) for deck in fair])

    def _games(self, progress: Progress) -> list[Choice]:
        competition = progress.competition
        own, others = list[Choice](), list[Choice]()
        if competition.is_drafting and any(map(progress.is_in, competition.own)):
            own.append(
                ("Go to your cards", partial(self._go_aside, partial(self._draft, competition.id)))
            )
        for fixture in progress.due:
            if fixture.key in competition.tables and not GAMES[fixture.game].race:
                go = partial(self._client.enter, competition.tables[fixture.key], ready=True)
                is_own = not set(fixture.seats).isdisjoint(competition.own)
                label = f"{'Play' if is_own else 'Watch'} {game_in_words(progress, fixture)}"
                (own if is_own else others).append((label, go))
        if any(map(progress.is_in, competition.own)):
            sure = [("Yes, withdraw", partial(self._withdraw, competition.id))]
            others.append(("Withdraw", partial(self._ask, "Forfeit all that is left?", sure)))
            if not own:
                self._say("You will be told when your next table opens.")
        for seat in decks_to_keep(progress):
            others.append(("Save your deck", partial(self._keep, competition, seat)))
        return own + others

    def _keep(self, competition: Competition, seat: int) -> None:
        self._say(keep_deck(self._library, competition, seat))

    async def _draft(self, number: int, read_line: ReadLine) -> None:
        await PlainDraft(self._library, number, read_line, self._say).play()

    def _withdraw(self, number: int) -> None:
        """Who one is on the list is asked afresh, since the list may have changed."""
        for entrant in self._library.competition(number).own[:1]:
            self._library.withdraw(number, entrant)
        self.open()
