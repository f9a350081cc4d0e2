"""Plays one game over any link, a line at a time."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress

from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.text import listed
from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.link.assist import remember_assists, up_to
from cardgames_tui.link.library import Library
from cardgames_tui.link.link import Link
from cardgames_tui.link.messages import (
    Answer,
    Ask,
    Hint,
    Message,
    Refused,
    Request,
    Resign,
    Seated,
    Undo,
    Update,
    WantAssist,
    WantHint,
)
from cardgames_tui.link.plan import Occasion
from cardgames_tui.ui.games import words_for
from cardgames_tui.ui.plain import wording
from cardgames_tui.ui.plain.streams import ReadLine, Say, clear, read_word
from cardgames_tui.ui.playback import Playback, resigning_warning, to_review
from cardgames_tui.ui.table_talk import TableTalk
from cardgames_tui.ui.words.rating_words import AT_STAKE, LEFT_UNFINISHED


class PromptExpired(Exception):
    """Raised in place of a line, when the table has gone on without waiting for it."""


class _Left(Exception):
    """The player quit, or the input ended."""


class _Looks(Exception):
    """The player wants to see their hidden cards before answering."""


class PlainGame:
    _seated: Seated
    _playback: Playback
    _talk: TableTalk

    def __init__(
        self,
        link: Link,
        library: Library,
        read_line: ReadLine,
        say: Say,
        more_help: Mapping[str, str] = {},
    ) -> None:
        """`more_help` lists the words that `read_line` obeys by itself."""
        self._link, self._read_line, self._say = link, read_line, say
        self._library = library
        self._help = {**wording.WORDS, **more_help}
        self._info = find_game(link.game)
        self._words = words_for(self._info)
        self._messages = asyncio.Queue[Message]()
        self._told: dict[Eyes, list[str]] = {}
        self._explained: defaultdict[Eyes, set[str]] = defaultdict(set)
        self._waiting_on: Ask | None = None
        """The prompt about which the table has yet to reply."""
        self._resigning: Seat | None = None
        """Who has been asked to confirm it. The turn may change before they do."""
        self._has_begun = False
        link.open(self._messages.put_nowait)

    async def play(self) -> bool:
        """Says whether the game was played to its end."""
        try:
            while not await self._go_on(await self._messages.get()):
                pass
        except _Left:
            fate = "It is saved." if self._playback.saved else "It could not be saved."
            fate += f" {LEFT_UNFINISHED}" * self._playback.loses_by_leaving
            fate = fate if self._seated.practice_of is None else "It was only practice."
            fate = fate if self._seated.puzzle is None else "A puzzle starts afresh each time."
            self._say(
                "You left the guided game." if self._seated.guided else f"You left the game. {fate}"
            )
        return self._playback.ending is not None

    def out_of_turn(self, line: str) -> None:
        """For a line that is typed while the table waits for somebody else."""
        word = line.strip().lower()
        seats, readings = (self._seated.seats, self._readings()) if self._has_begun else ((), {})
        resigning, self._resigning = self._resigning, None
        if word == "yes" and resigning is not None:
            self._link.send(Resign(resigning))
        elif word == "resign" and len(seats) == 1:
            self._offer_resigning(seats[0])
        elif word in readings:
            self._say(*readings[word]())
        else:
            self._say(wording.NOT_YOUR_TURN)

    @property
    def to_review(self) -> int | None:
        return to_review(self._seated, self._playback.ending)

    @property
    def names(self) -> Sequence[str]:
        return self._seated.setup.names

    @property
    def occasion(self) -> Occasion | None:
        return self._seated.occasion

    @property
    def is_won(self) -> bool:
        ending = self._playback.ending
        return ending is not None and ending.outcome.winners == self._seated.seats

    @property
    def brief(self) -> Sequence[str]:
        return self._playback.latest.brief if self._playback.latest else ()

    async def _go_on(self, message: Message) -> bool:
        """Says whether there is nothing more to do here."""
        self._take(message)
        if isinstance(message, Seated) or not self._messages.empty():
            return False
        playback = self._playback
        self._tell_steps()
        self._has_begun = True
        self._say(*self._talk.lines(playback.take_talk()))
        if playback.ending is not None and self._seated.puzzle is not None:
            self._say(playback.ending.outcome.reason)
            return True
        if playback.ending is not None:
            self._say(*self._coaching(), *wording.result(self._seated.setup.names, playback.ending))
            self._say(*(playback.latest.notes if playback.latest else ()))
            return True
        if playback.latest is not None and playback.latest.clock is not None:
            self._say(wording.RACE)
            return True
        with suppress(PromptExpired):
            await self._ask(anew=isinstance(message, Update))
        return False

    async def _ask(self, *, anew: bool) -> None:
        playback = self._playback
        if playback.curtain is not None:
            await self._pass_keyboard(playback.curtain)
        if playback.ask is not None and playback.ask != self._waiting_on:
            try:
                request = await self._decide(playback.ask, anew=anew)
            except _Looks:
                playback.toggle_peek()
                return await self._ask(anew=True)
            self._waiting_on = playback.ask
            self._link.send(request)
        return None

    def _take(self, message: Message) -> None:
        match message:
            case Seated():
                self._seated, self._playback = message, Playback(message)
                self._talk = TableTalk(self._library, message)
                if message.puzzle is not None:
                    self._say(wording.HOW_TO_ANSWER)
                    return
                title = f"{self._info.title}: {listed(message.setup.names)}."
                self._say(title, *wording.custom_decks(message.setup))
                self._say(wording.HOW_TO_ANSWER, *self._playback.log[-3:])
            case Update():
                if message.saved != self._playback.saved and not self._seated.guided:
                    self._say(wording.SAVED_AGAIN if message.saved else wording.NOT_SAVED)
                if message.ending is None:
                    self._tell_stakes(message)
                self._playback.receive(message)
            case Refused():
                self._waiting_on = None
                self._say(message.reason)
            case Hint():
                self._tell_hint(message)

    def _tell_stakes(self, update: Update) -> None:
        before = self._playback.latest
        self._say(*(note for note in update.notes if not before or note not in before.notes))
        if "placed" in update.stakes.values() and "placed" not in self._playback.stakes.values():
            self._say(AT_STAKE)

    def _tell_hint(self, hint: Hint) -> None:
        ask, self._waiting_on = self._waiting_on, None
        if hint.move is None:
            self._say(f"Hint: {hint.reason}")
        for number, choice in enumerate(wording.offered(ask.prompt) if ask else (), start=1):
            if choice.move == hint.move:
                why = f": {hint.reason}" if hint.reason else ""
                self._say(f"Hint: {number}. {choice.label}{why}.")

    def _tell_steps(self) -> None:
        playback, holder = self._playback, self._playback.eyes
        while shot := playback.next_shot():
            self._say(*playback.log[shot.log_before : shot.log_after])
        if playback.ask is not None and holder not in (None, playback.eyes, playback.ask.seat):
            # The next person must not find the last one's cards above their question.
            clear()
            self._say(*playback.news(playback.ask.seat))

    async def _pass_keyboard(self, seat: int) -> None:
        name, playback = self._seated.setup.names[seat], self._playback
        clear()
        self._say(*playback.news(seat), f"Pass to {name}, who presses Enter to look.")
        await self._read()
        playback.lift_curtain()
        while playback.next_shot():
            pass

    async def _decide(self, ask: Ask, *, anew: bool) -> Request:
        ask = self._as_coached(ask)
        if anew:
            unmet = [line for line in self._cards() if line not in self._explained[ask.seat]]
            self._explained[ask.seat].update(unmet)
            self._say(*unmet, *self._changes(), *self._own_cards())
            self._say(*self._coaching(), *self._question(ask))
        choices = wording.offered(ask.prompt)
        while True:
            line = await self._read()
            resigning, self._resigning = self._resigning, None
            if resigning is not None:
                if line == "yes":
                    return Resign(resigning)
                line = "choices"
            if not line:
                return Answer(ask.seat, ask.number, ask.prompt.choices[ask.prompt.default].move)
            if (at := wording.chosen(line, len(choices))) is not None:
                return Answer(ask.seat, ask.number, choices[at].move)
            if request := await self._obey(line, ask):
                return request

    def _readings(self, ask: Ask | None = None) -> dict[str, Callable[[], Iterable[str]]]:
        source = "choices" if ask and ask.assist != "none" else "rules"
        readings: dict[str, Callable[[], Iterable[str]]] = {
            "table": lambda: [*self._table(), *self._own_cards()],
            "cards": lambda: self._cards() or [f"The {source} say what each card would do."],
            "log": lambda: self._playback.log,
            "rules": lambda: wording.rules(self._info),
            "help": lambda: wording.help_lines(self._help),
        }
        if ask is not None:
            readings["choices"] = lambda: self._question(ask)
            readings["why"] = lambda: wording.refusals(ask.prompt)
        return readings | {"?": readings["help"]}

    async def _obey(self, word: str, ask: Ask) -> Request | None:
        if word in ("look", "hint") and self._playback.may_look:
            raise _Looks
        if word in ("hint", "undo"):
            return (WantHint if word == "hint" else Undo)(ask.seat, ask.number)
        if word.split()[0] == "assist":
            return self._change_assist(word.removeprefix("assist").strip(), ask)
        if word == "talk":
            self._talk.toggle()
            self._say(f"Table talk is {'on' if self._talk.on else 'off'}.")
            return None
        if word == "resign":
            self._offer_resigning(ask.seat)
        elif word in (readings := self._readings(ask)):
            self._say(*readings[word]())
        else:
            self._say(wording.not_a_choice(word, wording.HOW_TO_ANSWER))
        return None

    def _offer_resigning(self, seat: Seat) -> None:
        self._resigning, warning = seat, resigning_warning(self._seated)
        self._say(f"Type yes to give up and lose this game. {warning}".strip())

    def _question(self, ask: Ask) -> list[str]:
        *choices, last = wording.question(ask.prompt)
        return [*choices, *[wording.HOW_TO_LOOK] * self._playback.may_look, last]

    def _change_assist(self, word: str, ask: Ask) -> Request | None:
        seated = self._seated
        for assist in up_to(seated.most_assist):
            if assist == word != ask.assist:
                remember_assists(self._library, {seated.seats.index(ask.seat): assist})
                return WantAssist(ask.seat, assist)
        self._say(wording.about_assist(ask.assist, seated.most_assist))
        return None

    def _as_coached(self, ask: Ask) -> Ask:
        """With the coach's move as its default."""
        latest = self._playback.latest
        for at, choice in enumerate(ask.prompt.choices):
            if latest and latest.coaching and latest.coaching.move == choice.move:
                return replace(ask, prompt=replace(ask.prompt, default=at))
        return ask

    def _coaching(self) -> list[str]:
        latest = self._playback.latest
        return [wording.coach(latest.coaching)] if latest and latest.coaching else []

    def _table(self) -> list[str]:
        return [*self._words.table(self._seated.setup, self._playback.view), *self.brief]

    def _cards(self) -> list[str]:
        explain = self._words.cards
        return (
            list(dict.fromkeys(explain(self._seated.setup, self._playback.view))) if explain else []
        )

    def _changes(self) -> list[str]:
        """A screen reader should not have to repeat what still stands."""
        eyes, lines = self._playback.eyes, self._table()
        told, self._told[eyes] = self._told.get(eyes, []), lines
        return [line for line in lines if line not in told or self._playback.shared]

    def _own_cards(self) -> list[str]:
        if self._playback.eyes is None:
            return []
        cards = self._words.secrets(self._seated.setup, self._playback.view)
        return [f"Your cards: {cards}."] if cards else []

    async def _read(self) -> str:
        if (word := await read_word(self._read_line)) is None:
            raise _Left
        return word
