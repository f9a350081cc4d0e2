"""Takes every audience's view after each step that it may see."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from cardgames_tui.engine.codec import encode, encode_tagged
from cardgames_tui.engine.events import Event
from cardgames_tui.engine.patch import diff
from cardgames_tui.engine.seats import Eyes, eyes_key
from cardgames_tui.link.messages import Frame, Step
from cardgames_tui.table.referee import Referee


class Recorder:
    """A stored step maps "0", "1"… and "public" to that audience's text, event and patch,
    "point" to its place on the chart, and "edition" to that of the rules.

    The first patch after a deal or a resume is the whole view, so going on needs no old ones.
    """

    def __init__(
        self, referee: Referee, stored: Iterable[str] = (), chart: Iterable[tuple[int, ...]] = ()
    ) -> None:
        self._referee = referee
        self._eyes: tuple[Eyes, ...] = (*range(len(referee.setup.names)), None)
        self._last_views: dict[Eyes, Any] = {}
        self._fresh: list[Step] = []
        self.stored = list(stored)
        self.chart = list(chart) or [referee.controller.scores(referee.state)]
        self._chart_texts = [json.dumps(scores) for scores in self.chart]
        self.logs: dict[Eyes, list[str]] = {eyes: [] for eyes in self._eyes}
        for step in self.stored:
            self._recall(step)
        referee.watcher = self.record

    def record(self, event: Event) -> None:
        step, stored = {}, {}
        for eyes in self._eyes:
            seen = event.seen_by(eyes)
            if seen is None:
                continue
            text = seen.describe(self._referee.setup.names)
            step[eyes] = frame = Frame(seen, text, self._referee.view(eyes))
            view = encode(frame.view)
            patch = diff(self._last_views.get(eyes), view)
            stored[eyes_key(eyes)] = {"text": text, "event": encode_tagged(seen), "patch": patch}
            self._last_views[eyes] = view
        self._fresh.append(step)
        self._plot()
        edition = self._referee.game.revisions.edition
        placed = {**stored, "point": len(self.chart) - 1, "edition": edition}
        self.stored.append(json.dumps(placed, separators=(",", ":")))

    def take_fresh(self) -> list[Step]:
        """The steps since the last call. Only now do they join the logs."""
        fresh, self._fresh = self._fresh, []
        for step in fresh:
            for eyes, frame in step.items():
                if frame.text:
                    self.logs[eyes].append(frame.text)
        return fresh

    def chart_json(self) -> str:
        """Each point is encoded once, so that saving does not slow as a game grows long."""
        return f"[{', '.join(self._chart_texts)}]"

    def _plot(self) -> None:
        controller, state = self._referee.controller, self._referee.state
        point = max(1, controller.length(state))
        self.chart += [self.chart[-1]] * (point - len(self.chart))
        self.chart[point:] = [controller.scores(state)]
        unchanged = min(point, len(self._chart_texts))
        self._chart_texts[unchanged:] = map(json.dumps, self.chart[unchanged:])

    def _recall(self, step: str) -> None:
        # A damaged line of the log is no reason to lose the game.
        with suppress(ValueError, LookupError, TypeError):
            frames = json.loads(step)
            for eyes, log in self.logs.items():
                if eyes_key(eyes) in frames and (text := frames[eyes_key(eyes)]["text"]):
                    log.append(str(text))
