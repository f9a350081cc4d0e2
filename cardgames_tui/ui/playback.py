"""Decides what one screen shows next, and through whose eyes. It knows no clock and no game."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.value import Value, replace
from cardgames_tui.link.assist import Assist
from cardgames_tui.link.messages import Ask, Ending, Frame, Said, Seated, Step, Update
from cardgames_tui.link.ratings import Stake

CATCH_UP_STEPS = 10
NEWS_AFTER_RESUME = 4


class Shot(Value):
    """One step to animate."""

    event: Event
    before: Any
    after: Any
    log_before: int
    log_after: int
    """How many lines of the log had been written by then."""


class Playback:
    """The table runs ahead, so its steps wait here until they have been shown.

    When several people share the screen, it shows one seat's secrets only after that seat has
    lifted the curtain. A decision that needs no secret is made on the public view, and so is one
    that has a part in the open, until its seat asks to look.
    """

    def __init__(
        self, seated: Seated, log_line: Callable[[Frame, Any], str] = lambda frame, _: frame.text
    ) -> None:
        """`log_line` words a frame for the log, given the view before it."""
        self.seats, self._log_line = seated.seats, log_line
        self._has_bots = any(player.bot for player in seated.players)
        self.eyes: Eyes = self.seats[0] if len(self.seats) == 1 else None
        self.logs = {eyes: list(log) for eyes, log in seated.logs.items()}
        self.latest: Update | None = None
        self.ask: Ask | None = None
        self.curtain: Seat | None = None
        self.ending: Ending | None = None
        self._views: dict[Eyes, Any] = {}
        self._steps: deque[Step] = deque()
        self._catch_up: deque[Shot] = deque()
        self._missed = {seat: deque[Shot](maxlen=CATCH_UP_STEPS) for seat in self.seats}
        already_read = max(0, len(self.logs.get(None, ())) - NEWS_AFTER_RESUME)
        self._news_from = dict.fromkeys(self.seats, already_read)
        self._talk: list[Said] = []
        self._opening = True
        self._peeking_at: tuple[Seat, int] | None = None

    @property
    def shared(self) -> bool:
        return len(self.seats) > 1

    @property
    def view(self) -> Any:
        return self._views[self.eyes]

    @property
    def log(self) -> list[str]:
        return self.logs[self.eyes]

    @property
    def saved(self) -> bool:
        return self.latest is None or self.latest.saved

    @property
    def assists(self) -> Mapping[Seat, Assist]:
        return self.latest.assists if self.latest else {}

    @property
    def stakes(self) -> Mapping[Seat, Stake]:
        return self.latest.stakes if self.latest else {}

    @property
    def loses_by_leaving(self) -> bool:
        """An unfinished game is rated as lost to its bots."""
        return self._has_bots and any(stake != "open" for stake in self.stakes.values())

    @property
    def at_keyboard(self) -> Seat | None:
        if self.ask is not None:
            return self.ask.seat
        return self.eyes if self.curtain is None else self.curtain

    def news(self, seat: Seat) -> list[str]:
        """The public lines that a seat has not seen."""
        return self.logs[None][self._news_from[seat] :]

    def receive(self, update: Update) -> None:
        self.latest = update
        self._steps += update.steps
        self._talk += update.talk
        secret = any(ask.prompt.needs_secret and not ask.in_the_open for ask in update.asks)
        if self._opening and self.shared and secret:
            # The very first thing on a shared screen is the curtain, with the deal behind it.
            while self._steps:
                self._take(self._steps.popleft(), watched=False)
        self._opening = False

    def next_shot(self) -> Shot | None:
        """The next step to show. With none left, settles on a prompt, the curtain or the end."""
        self.ask = None
        if self._catch_up:
            return self._catch_up.popleft()
        while self._steps:
            # Behind the curtain nobody is watching; the steps are kept for the catch-up.
            if shot := self._take(self._steps.popleft(), watched=self.curtain is None):
                return shot
        self._settle()
        return None

    def take_talk(self) -> list[Said]:
        """It waits for the steps, whose result it would give away."""
        if self._steps or self._catch_up:
            return []
        talk, self._talk = self._talk, []
        return talk

    def lift_curtain(self) -> None:
        assert self.curtain is not None
        self.eyes, self.curtain = self.curtain, None
        self._catch_up += self._missed[self.eyes]
        self._caught_up(self.eyes)

    @property
    def may_look(self) -> bool:
        """The prompt on show is only the open part of a decision."""
        return self.ask is not None and self.ask.prompt is self.ask.in_the_open

    def toggle_peek(self) -> None:
        """Show or hide the asked seat's own cards. The curtain falls if they are part of it."""
        if self.ask is not None:
            asked = (self.ask.seat, self.ask.number)
            self._peeking_at = None if self._peeking_at == asked else asked
            self._settle()

    def _take(self, step: Step, *, watched: bool) -> Shot | None:
        shots = {}
        for eyes, frame in step.items():
            log = self.logs[eyes]
            written = len(log)
            before = self._views.get(eyes, frame.view)
            log += [self._log_line(frame, before)] if frame.text else []
            shots[eyes] = Shot(frame.event, before, frame.view, written, len(log))
            self._views[eyes] = frame.view
        for seat in self.seats if self.shared else ():
            if watched and self.eyes in (seat, None):
                self._caught_up(seat)
            elif seat in shots:
                self._missed[seat].append(shots[seat])
        return shots.get(self.eyes) if watched else None

    def _caught_up(self, seat: Seat) -> None:
        self._missed[seat].clear()
        self._news_from[seat] = len(self.logs[None])

    def _settle(self) -> None:
        assert self.latest is not None
        self._views = dict(self.latest.views)
        self.ending, asks = self.latest.ending, self.latest.asks
        # Whoever has the keyboard goes first, so that it changes hands as seldom as it can.
        ask = next((ask for ask in asks if ask.seat == self.eyes), asks[0] if asks else None)
        self.ask, self.curtain = ask, None
        if not self.shared:
            return
        if self.ending is not None:
            self.eyes = None
        elif ask is not None and not ask.prompt.needs_secret:
            self.eyes = ask.seat if self._peeking_at == (ask.seat, ask.number) else None
        elif ask is not None and ask.seat != self.eyes:
            self.eyes = None
            if ask.in_the_open and self._peeking_at != (ask.seat, ask.number):
                self.ask = replace(ask, prompt=ask.in_the_open)
            else:
                self.ask, self.curtain = None, ask.seat


def to_review(seated: Seated, ending: Ending | None) -> int | None:
    """The match whose review this table leads to: itself once it is over, or what it practises."""
    if seated.practice_of is not None:
        return seated.practice_of
    return ending.match if ending else None


def resigning_warning(seated: Seated) -> str:
    """What would be lost besides the game."""
    in_a_run = seated.occasion is not None and seated.occasion.kind == "campaign"
    return "That ends your run of Clan Wars." * in_a_run
