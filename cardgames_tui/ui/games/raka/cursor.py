"""Where the player is in a prompt: on one card, and on one of the things that it can do."""

from cardgames_tui.engine.moves import Choice, Move, Prompt
from cardgames_tui.games.raka.cards import Card
from cardgames_tui.games.raka.moves import CardMove
from cardgames_tui.games.raka.view import RakaView


class Cursor:
    """The stop None holds the moves that need no card. In a battle it holds every move."""

    def __init__(self, prompt: Prompt, view: RakaView) -> None:
        self.in_battle = view.turn.phase == "battle"
        cards = () if self.in_battle else (view.mine.support, *view.hand)
        stops: dict[Card | None, list[Choice]] = {card: [] for card in cards if card}
        stops[None] = []
        for choice in prompt.choices:
            stops[self._stop_of(choice.move)].append(choice)
        self.stops = {card: choices for card, choices in stops.items() if choices}
        self.point_at(prompt.choices[prompt.default].move)

    @property
    def options(self) -> list[Choice]:
        return self.stops[self.card]

    @property
    def choice(self) -> Choice:
        return self.options[self.option]

    def is_playable(self, card: Card) -> bool:
        return any(not choice.refusal for choice in self.stops.get(card, ()))

    def point_at(self, move: Move) -> None:
        self.card = self._stop_of(move)
        self.option = [choice.move for choice in self.options].index(move)

    def go_to(self, card: Card | None) -> None:
        if card in self.stops and card != self.card:
            self.card, self.option = card, 0

    def step_card(self, step: int) -> None:
        cards = list(self.stops)
        self.go_to(cards[(cards.index(self.card) + step) % len(cards)])

    def step_option(self, step: int) -> None:
        self.option = (self.option + step) % len(self.options)

    def _stop_of(self, move: Move) -> Card | None:
        return move.card if isinstance(move, CardMove) and not self.in_battle else None
