"""What a game draws and which keys it takes. The game screen and the replay give it the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic

from cardgames_tui.engine.moves import Move
from cardgames_tui.link.messages import Ask, Frame, Request, Seated
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line
from cardgames_tui.ui.canvas.parts.frame import phase_track
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.games.scene import Scene, View
from cardgames_tui.ui.playback import Shot
from cardgames_tui.ui.shell import Shell


class Board(ABC, Generic[View]):
    """Each match gets a new one. A replay only has it paint, so there its moves go nowhere."""

    def __init__(
        self,
        seated: Seated,
        shell: Shell,
        answer: Callable[[Move], None] = lambda move: None,
        send: Callable[[Request], None] = lambda request: None,
    ) -> None:
        """`answer` offers any move: the table plays it, or the screen says what forbids it."""
        self.seated, self.shell, self.answer, self.send = seated, shell, answer, send
        self.names = seated.setup.names
        self.begin_match()

    def begin_match(self) -> None:
        """Get ready for `self.seated`."""

    def begin_decision(self, ask: Ask, view: View) -> None:
        """Put the cursor on the prompt's default. The view is the asked seat's."""

    def point_at(self, move: Move) -> None:
        """Put the cursor on a legal move, for a hint."""

    def commands(self, ask: Ask, view: View) -> Sequence[Command]:
        """The keys of a decision. Enter must `answer` with the highlighted move."""
        return ()

    def other_commands(self, scene: Scene[View]) -> Sequence[Command]:
        """Keys that need no decision."""
        return ()

    def prompt_line(self, ask: Ask) -> Line:
        """Override this when choosing one move takes several keys."""
        return ask.prompt.text

    def log_line(self, frame: Frame, before: View) -> str:
        """For a game whose table has names for its cards that the event does not know."""
        return frame.text

    def step_seconds(self, shot: Shot) -> float:
        """How long a step is shown at normal speed; 0 passes over it."""
        return 0

    def lets_keys_through(self, shot: Shot) -> bool:
        """Whether a key that skips this step also does its work, as after a player's own move."""
        return False

    def phases(self, view: View) -> Sequence[str]:
        return ()

    @abstractmethod
    def heading(self, scene: Scene[View]) -> tuple[str, str]:
        """How far the game is ("duel 7"), and which of the phases it is in."""

    def corner(self, scene: Scene[View]) -> Line:
        """The right end of the header."""
        return phase_track(self.phases(scene.view), self.heading(scene)[1])

    @abstractmethod
    def paint(self, area: Area, scene: Scene[View]) -> None:
        """In 78 × 18 cells or more."""
