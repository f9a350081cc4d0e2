"""A game's own screen, never mounted, made to paint one moment of a replay."""

from cardgames_tui.engine.seats import Eyes
from cardgames_tui.link.link import Receiver
from cardgames_tui.link.messages import Ending, Request, Seated, Update
from cardgames_tui.link.replay import Replay
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games import screen_for
from cardgames_tui.ui.playback import Shot


class _NoTable:
    def __init__(self, game: str) -> None:
        self.game = game

    def open(self, receiver: Receiver) -> None:
        pass

    def send(self, request: Request) -> None:
        pass

    def close(self) -> None:
        pass


class StandIn:
    def __init__(self, replay: Replay, eyes: Eyes) -> None:
        self._eyes = eyes
        self._screen = screen_for(replay.info)(_NoTable(replay.info.id))
        seats = () if eyes is None else (eyes,)
        self._screen.receive(
            Seated(replay.info.id, replay.setup, replay.players, seats, {eyes: ()})
        )

    def seconds(self, shot: Shot) -> float:
        """How long the game shows this step, at normal speed."""
        return self._screen.step_seconds(shot)

    def paint(
        self, area: Area, shot: Shot, progress: float, log: list[str], ending: Ending | None
    ) -> None:
        playback, animator = self._screen.playback, self._screen.animator
        playback.logs[self._eyes] = log
        playback.receive(Update((), {self._eyes: shot.after}, (), (), ending, saved=True))
        animator.skip()
        if ending is None and self.seconds(shot):
            animator.shot, animator.progress = shot, progress
        self._screen.paint(area)
        area.canvas.hotspots.clear()
