from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import Game, declared_in
from cardgames_tui.engine.moves import Move
from cardgames_tui.games.raka import battle_steps, bot, card_use, hard, hints, moves, steps
from cardgames_tui.games.raka.cards import RakaDeck
from cardgames_tui.games.raka.controller import RakaController
from cardgames_tui.games.raka.house_rules import RakaRules
from cardgames_tui.games.raka.state import RakaState
from cardgames_tui.games.raka.view import RakaView

GAME = Game(
    controller=RakaController,
    state=RakaState,
    view=RakaView,
    moves=declared_in(moves, Move),
    events=declared_in(steps, Event) + declared_in(battle_steps, Event),
    bots={"easy": bot.easy, "normal": bot.normal},
    house_rules=RakaRules,
    deck=RakaDeck,
    default_decks=("playing-cards",),
    length_unit="turn",
    score_name="rocks",
    inherited_keys=("ranks",),
    lookahead=hard.LOOKAHEAD,
    reason=hints.reason,
    card_use=card_use.CARD_USE,
)
