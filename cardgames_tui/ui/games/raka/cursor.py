"""Where the player is in a prompt: on one card, and on one of the things that it can do."""

from cardgames_tui.engine.moves import Choice, Prompt
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.moves import CardMove
from cardgames_tui.games.raka.rules.view import RakaView
from cardgames_tui.ui.games.cursor import Cursor


class CardCursor(Cursor[Card | None]):
    """The stop None holds the moves that need no card. In a battle it holds every move."""

    def __init__(self, prompt: Prompt, view: RakaView) -> None:
        self.in_battle = view.turn.phase == "battle"
        cards = () if self.in_battle else (*view.mine.support_cards, *view.hand)
        stops: dict[Card | None, list[Choice]] = {card: [] for card in cards}
        stops[None] = []
        for choice in prompt.choices:
            move = choice.move
            card = move.card if isinstance(move, CardMove) and not self.in_battle else None
            stops[card].append(choice)
        super().__init__(prompt, {card: choices for card, choices in stops.items() if choices})
