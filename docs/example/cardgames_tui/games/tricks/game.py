from cardgames_tui.games.tricks import bot, card_use, hints, moves, steps
from cardgames_tui.games.tricks.cards import TricksDeck
from cardgames_tui.games.tricks.controller import TricksController
from cardgames_tui.games.tricks.house_rules import TricksRules
from cardgames_tui.games.tricks.state import TricksState
from cardgames_tui.games.tricks.view import TricksView

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import Game, declared_in
from cardgames_tui.engine.moves import Move

GAME = Game(
    controller=TricksController,
    state=TricksState,
    view=TricksView,
    moves=declared_in(moves, Move),
    events=declared_in(steps, Event),
    bots={"easy": bot.easy, "normal": bot.normal},
    house_rules=TricksRules,
    deck=TricksDeck,
    default_decks=("numbers",),
    length_unit="trick",
    score_name="tricks",
    lookahead=bot.LOOKAHEAD,
    reason=hints.reason,
    card_use=card_use.CARD_USE,
)
