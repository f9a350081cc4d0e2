"""One match at a table: its referee, its record and its place in the store."""

import json
from dataclasses import dataclass, field

from cardgames_tui.bots.levels import find_bot
from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.link.plan import Player
from cardgames_tui.store.database import StoreError
from cardgames_tui.store.saves import Record, SaveSlot
from cardgames_tui.table.recorder import Recorder
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.snapshot import NewerFormat, dump_position, dump_setup, load_referee


@dataclass
class LiveMatch:
    referee: Referee
    players: tuple[Player, ...]
    recorder: Recorder
    slot: SaveSlot
    saved: bool = True
    resumed: bool = False
    _setup: str = field(init=False)

    def __post_init__(self) -> None:
        self._setup = dump_setup(self.referee)

    @classmethod
    def deal(cls, referee: Referee, players: tuple[Player, ...], slot: SaveSlot) -> "LiveMatch":
        live_match = cls(referee, players, Recorder(referee), slot)
        referee.start(timed=True)
        return live_match

    @classmethod
    def resume(cls, match: int, slot: SaveSlot, record: Record) -> "LiveMatch":
        try:
            referee = load_referee(record.setup, record.position)
            players = decode(tuple[Player, ...], json.loads(record.players))
            chart = decode(list[tuple[int, ...]], json.loads(record.chart))
            for seat, player in zip(range(len(referee.setup.names)), players, strict=True):
                referee.view(seat)
                if player.bot is not None:
                    find_bot(referee.game, player.bot)
        except NewerFormat:
            raise StoreError(
                f"Game {match} is from a newer cardgames-tui; upgrade to go on."
            ) from None
        except (ValueError, LookupError, TypeError) as error:
            raise StoreError(f"Game {match} is damaged and cannot be opened.") from error
        return cls(referee, players, Recorder(referee, record.steps, chart), slot, resumed=True)

    def save(self) -> None:
        """A failure is noted by the store and shown by the screen; play goes on."""
        referee = self.referee
        progress = f"{referee.game.length_unit} {max(1, referee.controller.length(referee.state))}"
        record = Record(
            game=referee.info.id,
            players=json.dumps([encode(player) for player in self.players]),
            summary=f"{' vs '.join(referee.setup.names)} · {progress}",
            outcome=json.dumps(encode(referee.outcome)) if referee.outcome else None,
            chart=self.recorder.chart_json(),
            position=dump_position(referee),
            setup=self._setup,
            steps=self.recorder.stored,
        )
        try:
            self.slot.write(record)
            self.saved = True
        except StoreError:
            self.saved = False
