"""The authority over a match. Screens, local or not, only send it requests."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgames_tui.bots.levels import BotTurn, levels
from cardgames_tui.engine.errors import IllegalMove, SetupError
from cardgames_tui.engine.events import BotFailed, Undone
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value, replace
from cardgames_tui.link.assist import DEFAULT_ASSIST, Assist, assisted, up_to
from cardgames_tui.link.link import Receiver, eyes_for
from cardgames_tui.link.messages import (
    Answer,
    Ask,
    Ending,
    Hint,
    Pause,
    Refused,
    Rematch,
    Request,
    Resign,
    Resume,
    Said,
    Seated,
    Step,
    Tap,
    Undo,
    Update,
    WantAssist,
    WantHint,
)
from cardgames_tui.link.plan import Player
from cardgames_tui.roster.entrant import STAND_IN, Character
from cardgames_tui.table.clock import TableClock
from cardgames_tui.table.live_match import LiveMatch
from cardgames_tui.table.policy import Policy
from cardgames_tui.table.prompts import PromptBook
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.talk import Talk
from cardgames_tui.table.thinking import Thinker, Thoughts, think_in_thread
from cardgames_tui.table.undo import UndoStack

NO_REMATCH = "This game was part of something larger, so it has no rematch."


class Client(Value, eq=False):
    """The far end of one link."""

    seats: tuple[Seat, ...]
    deliver: Receiver
    assists: Sequence[Assist] = ()
    """The help that it wants at first, for each of its seats in turn."""


class Table:
    def __init__(
        self, live_match: LiveMatch, policy: Policy, thinker: Thinker = think_in_thread
    ) -> None:
        self.live_match, self.policy = live_match, policy
        self.prompts = PromptBook()
        self.clock = TableClock(live_match, policy, self.publish)
        self._clients: list[Client] = []
        self._assists: dict[Seat, Assist] = {}
        self._undo = UndoStack(live_match.referee)
        self._talk = Talk(live_match)
        self._thoughts = Thoughts(thinker)

    @property
    def _referee(self) -> Referee:
        return self.live_match.referee

    def join(self, *clients: Client) -> None:
        """Seat clients and bring them up to date. The first call sets the match going."""
        self._clients += clients
        for client in clients:
            self._assists.update(zip(client.seats, client.assists, strict=False))
        self._seat(clients)

    def leave(self, client: Client) -> None:
        self._clients.remove(client)

    def close(self) -> None:
        self._thoughts.cancel()
        self.clock.stop()
        self.live_match.slot.release()

    def handle(self, client: Client, request: Request) -> None:
        try:
            self._check_right(client, request)
            if not self.policy.intercept(self, client, request):
                self._carry_out(client, request)
        except IllegalMove as error:
            client.deliver(Refused(str(error)))

    def waiting_on(self) -> dict[Seat, int]:
        """The people who have a decision to make, each with its number. Getting ready has 0."""
        if unready := self.clock.waiting_for:
            return dict.fromkeys(unready, 0)
        players, prompts = self.live_match.players, self.prompts
        return {seat: prompts.numbers[seat] for seat in prompts.pending if not players[seat].bot}

    def to_time(self) -> dict[Seat, int]:
        """The same, but an undo and the move that replaces it keep the number, and so the clock."""
        return {
            seat: number and number - self._undo.retraced[seat]
            for seat, number in self.waiting_on().items()
        }

    def play_default(self, seat: Seat) -> None:
        """A sensible move, whatever help the seat gets. It cannot be undone."""
        if seat in self.clock.waiting_for:
            self.clock.resume((seat,))
            return
        prompt = self.prompts.pending[seat]
        self.play(seat, self.prompts.numbers[seat], prompt.choices[prompt.default].move, final=True)

    def think(self, seat: Seat, number: int, turn: BotTurn, then: Callable[[Move], None]) -> None:
        """For a policy that moves for the bots. Closing the table ends the thought."""
        self._thoughts.begin(seat, number, turn, then)

    def reseat(self, players: tuple[Player, ...]) -> None:
        """Put bots in or take them out. What was being thought for those seats is dropped."""
        before, self.live_match.players = self.live_match.players, players
        for seat, player in enumerate(players):
            if player != before[seat]:
                self.prompts.answered(seat)
        if players != before:
            self.publish()

    def publish(self) -> None:
        """Save first: nobody is shown a move that a crash could lose."""
        match = self.live_match
        self._find_bots()
        self._note_guides()
        match.save()
        if match.referee.outcome is not None and not match.finished:
            match.finished = True
            self.policy.on_finish(match)
        self.prompts.refresh(match.referee)
        self.clock.sync()
        steps, talk = match.recorder.take_fresh(), self._talk.fresh()
        for client, update in [(one, self._update_for(one, steps, talk)) for one in self._clients]:
            client.deliver(update)
        self.policy.on_publish()
        for seat in () if self.policy.scripted else self.prompts.pending:
            if level := self.live_match.players[seat].bot:
                self._wake_bot(seat, level)

    def _check_right(self, client: Client, request: Request) -> None:
        if isinstance(request, Pause | Resume):
            if self.policy.hosted and not client.seats:
                raise IllegalMove("Only the players can pause or resume.")
            if (racers := self.clock.racers) and set(racers).isdisjoint(client.seats):
                raise IllegalMove("Only the fighters can pause or resume.")
        elif not isinstance(request, Rematch) and request.seat not in client.seats:
            raise IllegalMove("That seat is not yours.")

    def _carry_out(self, client: Client, request: Request) -> None:
        match request:
            case Answer(seat, number, move):
                self.play(seat, number, move)
            case Undo(seat, number) if self.prompts.is_current(seat, number):
                self._take_back(seat)
            case WantHint(seat, number) if self.prompts.is_current(seat, number):
                self._hint(client, seat, number)
            case WantAssist(seat, assist):
                self._change_assist(seat, assist)
            case Resign(seat):
                self.resign(seat)
            case Rematch():
                self._rematch()
            case Tap():
                self.clock.tap(request)
            case Pause():
                self.clock.pause(client.seats)
            case Resume():
                self.clock.resume(client.seats)

    def _assist(self, seat: Seat) -> Assist:
        wanted = "guide" if self.policy.guided else self._assists.get(seat, DEFAULT_ASSIST)
        return wanted if wanted in up_to(self.policy.most_assist) else self.policy.most_assist

    def _note_guides(self) -> None:
        """Somebody who is out of the game can get nothing from one."""
        for seat in (seat for client in self._clients for seat in client.seats):
            if self._assist(seat) == "guide" and seat in self._referee.in_play:
                self.live_match.advised.setdefault(seat, "guide")

    def _change_assist(self, seat: Seat, assist: Assist) -> None:
        if assist not in up_to(self.policy.most_assist):
            raise IllegalMove(f"The most help at this table is {self.policy.most_assist}.")
        self._assists[seat] = assist
        self.publish()

    def _hint(self, client: Client, seat: Seat, number: int) -> None:
        if not self.policy.hints:
            raise IllegalMove("Hints are off at this table.")
        self.live_match.advised.setdefault(seat, "hint")
        if self.live_match.stakes.get(seat) or not self.live_match.saved:
            self.publish()
        game = self._referee.game
        turn = self._referee.bot_turn(seat, list(levels(game))[-1])

        def tell(move: Move) -> None:
            # Somebody who has since gone to another table must not get it there.
            if client in self._clients:
                reason = game.reason(turn.controller, turn.view, move)
                client.deliver(Hint(seat, number, move, reason))

        self._thoughts.begin(seat, number, turn, tell)

    def play(self, seat: Seat, number: int, move: Move, *, final: bool = False) -> None:
        if self.prompts.is_current(seat, number):
            self._undo.play(seat, move, final=final)
            self.prompts.answered(seat)
            self.publish()

    def _take_back(self, seat: Seat) -> None:
        self._undo.undo(seat)
        self.live_match.recorder.record(Undone(seat))
        self.prompts.answered(seat)
        self.publish()

    def resign(self, seat: Seat) -> None:
        self.clock.catch_up()
        self._referee.resign(seat)
        self._undo.clear()
        self.publish()

    def _rematch(self) -> None:
        if self._referee.outcome is None:
            raise IllegalMove("Finish this game before a rematch.")
        if self.live_match.occasion is not None:
            raise IllegalMove(NO_REMATCH)
        self.live_match.slot.release()
        # It and its recorder hold each other, and would wait long for the garbage collector.
        self._referee.watcher = None
        self.live_match = self.policy.rematch(self.live_match)
        self._undo = UndoStack(self._referee)
        self._talk = Talk(self.live_match)
        self.clock.follow(self.live_match)
        self._seat(self._clients)

    def _seat(self, clients: Sequence[Client]) -> None:
        match, policy = self.live_match, self.policy
        terms = policy.hints, policy.guided, policy.most_assist, policy.practice_of
        game, setup = match.referee.info.id, match.referee.setup
        self._find_bots()
        players = tuple(map(self._with_persona, range(len(match.players))))
        for client in clients:
            logs = {eyes: tuple(match.recorder.logs[eyes]) for eyes in eyes_for(client.seats)}
            seated = game, setup, players, client.seats, logs
            client.deliver(Seated(*seated, *terms, occasion=match.occasion, puzzle=policy.puzzle))
        self.publish()

    def _with_persona(self, seat: Seat) -> Player:
        """A screen has no roster in which to look up a face."""
        player, persona = self.live_match.players[seat], self._talk.persona(seat)
        return replace(player, persona=persona.model_dump(mode="json")) if persona else player

    def _find_bots(self) -> None:
        """A file may have gone since the table was set up."""
        for seat, player in enumerate(self.live_match.players):
            if player.bot and player.bot not in self._referee.entrants:
                try:
                    if persona := player.read_persona():
                        self._referee.entrants[player.bot] = Character(persona)
                    self._referee.entrant(player.bot)
                except SetupError:
                    self._referee.entrants[player.bot] = STAND_IN
                    news = f"is no longer on offer, so the {STAND_IN.name} bot plays instead."
                    if self._referee.outcome is None:
                        self.live_match.recorder.record(BotFailed(seat, news))

    def _wake_bot(self, seat: Seat, level: str) -> None:
        number, turn = self.prompts.numbers[seat], self._referee.bot_turn(seat, level)

        def failed(what: str) -> None:
            where = "" if self.policy.hosted else " See crash.log."
            if self.prompts.is_current(seat, number):
                news = f"{what}, so a default move is played.{where}"
                self.live_match.recorder.record(BotFailed(seat, news))

        self._thoughts.begin(seat, number, turn, partial(self.play, seat, number), failed)

    def _update_for(self, client: Client, steps: Sequence[Step], talk: tuple[Said, ...]) -> Update:
        referee, eyes, stakes = self._referee, eyes_for(client.seats), self.live_match.stakes
        visible = ({one: step[one] for one in eyes if one in step} for step in steps)
        update = Update(
            steps=tuple(step for step in visible if step),
            views={one: referee.view(one) for one in eyes},
            asks=tuple(
                self._ask(seat, client) for seat in self.prompts.pending if seat in client.seats
            ),
            to_act=referee.to_act,
            ending=self._ending(),
            saved=self.live_match.saved,
            clock=self.clock.reading(),
            assists={seat: self._assist(seat) for seat in client.seats},
            notes=self.live_match.notes,
            stakes={seat: stakes[seat] for seat in client.seats if seat in stakes},
            talk=talk,
        )
        return self.policy.amend(update)

    def _ask(self, seat: Seat, client: Client) -> Ask:
        assist, referee, number = self._assist(seat), self._referee, self.prompts.numbers[seat]
        prompt, public = assisted(self.prompts.pending[seat], assist), None
        if prompt.needs_secret and len(client.seats) > 1:
            public = referee.controller.open_prompt(referee.view(None), seat)
        public = public and assisted(public, assist)
        return Ask(seat, number, prompt, self._undo.can_undo(seat), assist, public)

    def _ending(self) -> Ending | None:
        referee, chart = self._referee, self.live_match.recorder.chart
        if referee.outcome is None:
            return None
        wins = referee.setup.run.after(referee.outcome).wins(len(self.live_match.players))
        stored_as = self.live_match.slot.match if self.live_match.saved else None
        return Ending(referee.outcome, tuple(chart), referee.stream.seed, wins, stored_as)
