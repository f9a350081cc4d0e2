"""A game to look back at. It is made of recorded views, so no move is ever played again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardgames_tui.engine.codec import decode, decode_tagged
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.events import COMMON_EVENTS
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.patch import patched
from cardgames_tui.engine.run import Run
from cardgames_tui.engine.seats import Eyes, eyes_key
from cardgames_tui.engine.start import Start
from cardgames_tui.engine.text import printable
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GameInfo, find_game
from cardgames_tui.link.messages import Ending, Frame
from cardgames_tui.link.plan import Player, named


@dataclass(frozen=True, slots=True)
class StoredFrame:
    """A frame that is still JSON: a long game has thousands, and few are ever looked at."""

    step: int
    """Counts the steps of the whole game, including those that these eyes did not see."""
    point: int | None
    """Its place on the chart."""
    text: str
    event: Mapping[str, Any]
    view: Any
    edition: int


@dataclass(frozen=True, slots=True)
class Replay:
    info: GameInfo
    setup: Setup[Any, Any]
    players: tuple[Player, ...]
    ending: Ending | None
    tracks: Mapping[Eyes, Sequence[StoredFrame]]
    """What each audience saw. None is empty, and an unfinished game has only the public one."""

    def frame(self, stored: StoredFrame) -> Frame:
        """Raises ValueError if it is damaged."""
        game = self.info.load()
        event = decode_tagged((*game.events, *COMMON_EVENTS), stored.event)
        view = game.revisions.since(stored.edition).update("view", stored.view)
        return Frame(event, stored.text, decode(game.view, view))


@dataclass(frozen=True, slots=True)
class _Result:
    outcome: Outcome
    chart: tuple[tuple[int, ...], ...]
    seed: int


@dataclass(frozen=True, slots=True)
class _Recording:
    game: str
    players: tuple[Player, ...]
    decks: list[Any]
    rules: dict[str, Any]
    run: Run
    result: _Result | None
    steps: list[Any]
    edition: int = 1
    starts: tuple[Start, ...] = ()


def replay_of(recording: object) -> Replay:
    """Raises one of UNREADABLE if it is damaged."""
    outline, steps = outline_of(recording), decode(_Recording, recording).steps
    audiences: tuple[Eyes, ...] = (
        (*range(len(outline.players)), None) if outline.ending else (None,)
    )
    replay = replace(outline, tracks={eyes: _track(steps, eyes) for eyes in audiences})
    for track in replay.tracks.values():
        replay.frame(track[0]), replay.frame(track[-1])
    return replay


def outline_of(recording: object) -> Replay:
    """The set-up and the result, with no tracks."""
    found = decode(_Recording, recording)
    info, players = find_game(found.game), named(found.players)
    game, seats = info.load(), range(len(players))
    decks, rules = game.stored_setup(found.edition, found.decks, found.rules, len(players))
    if len(players) not in info.players or len(decks) != (len(seats) if game.deck_per_seat else 1):
        raise ValueError("the players do not fit the game")
    if len(found.starts) not in (0, len(players)):
        raise ValueError("the starts do not fit the players")
    names = tuple(player.name for player in players)
    setup = Setup(names, decks, rules, found.run, found.starts)
    ending = _ending(found.result, found.run, seats) if found.result else None
    return Replay(info, setup, players, ending, {})


def _ending(result: _Result, run: Run, seats: range) -> Ending:
    outcome = result.outcome
    sizes = {len(outcome.placings), *map(len, result.chart)}
    if not result.chart or sizes != {len(seats)} or not set(outcome.winners) <= set(seats):
        raise ValueError("the result does not fit the players")
    return Ending(outcome, result.chart, result.seed, run.after(outcome).wins(len(seats)))


def _track(steps: list[Any], eyes: Eyes) -> list[StoredFrame]:
    key, view, track = eyes_key(eyes), None, []
    for number, step in enumerate(steps):
        if frame := step.get(key):
            view = patched(view, frame["patch"])
            point = int(step["point"]) if "point" in step else None
            text, edition = printable(frame["text"]), int(step.get("edition", 1))
            track.append(StoredFrame(number, point, text, dict(frame["event"]), view, edition))
    return track
