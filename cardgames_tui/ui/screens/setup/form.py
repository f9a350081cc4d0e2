"""A plan, as rows that can be edited."""

from collections.abc import Sequence
from typing import Any

from cardgames_tui.bots.levels import levels
from cardgames_tui.games import GameInfo
from cardgames_tui.link.library import DeckOption
from cardgames_tui.link.plan import DEFAULT_BOT, Plan, Player
from cardgames_tui.ui.screens.setup.fields import DeckField, Field, RuleField, SeatField


class SetupForm:
    def __init__(self, info: GameInfo, last: Plan, decks: Sequence[DeckOption]) -> None:
        game, most = info.load(), info.players[-1]
        self._info = info
        self._count = Field("Players", info.players, len(last.players), info.player_counts() + ".")
        players = [*last.players, *[Player("", DEFAULT_BOT)] * most][:most]
        self._seats = [
            SeatField(f"Seat {number}", (None, *levels(game)), player.bot, name=player.name)
            for number, player in enumerate(players, start=1)
        ]
        by_key = {deck.key: deck for deck in decks}
        self._decks = []
        for seat in range(most if game.deck_per_seat else 1):
            default = by_key[game.default_decks[seat % len(game.default_decks)]]
            deck = by_key.get(str(last.decks[seat]), default) if seat < len(last.decks) else default
            label = f"Seat {seat + 1}'s deck" if game.deck_per_seat else "Deck"
            self._decks.append(DeckField(label, decks, deck))
        self._rules = [
            RuleField(option, last.rules.get(option.key, option.default))
            for option in game.house_rules.options()
        ]

    def sections(self) -> dict[str, list[Field[Any]]]:
        count = self._count.value
        choice_of_count = [self._count] if len(self._info.players) > 1 else []
        sections: dict[str, list[Field[Any]]] = {
            "Who plays": [*choice_of_count, *self._seats[:count]],
            "Cards": [*self._decks[:count]],
            "House rules": [*self._rules],
        }
        return {title: fields for title, fields in sections.items() if fields}

    def fields(self) -> list[Field[Any]]:
        return [field for fields in self.sections().values() for field in fields]

    def plan(self) -> Plan:
        count = self._count.value
        changed = (rule for rule in self._rules if rule.value != rule.option.default)
        return Plan(
            game=self._info.id,
            players=tuple(seat.player() for seat in self._seats[:count]),
            decks=tuple(deck.value.key for deck in self._decks[:count]),
            rules={rule.option.key: rule.value for rule in changed},
        )
