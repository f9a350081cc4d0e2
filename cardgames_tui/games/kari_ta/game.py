from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import Game, declared_in
from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kari_ta import bot, card_use, hard, hints, moves, steps
from cardgames_tui.games.kari_ta.cards import KariTaDeck
from cardgames_tui.games.kari_ta.controller import KariTaController
from cardgames_tui.games.kari_ta.house_rules import KariTaRules
from cardgames_tui.games.kari_ta.state import KariTaState
from cardgames_tui.games.kari_ta.view import KariTaView

GAME = Game(
    controller=KariTaController,
    state=KariTaState,
    view=KariTaView,
    moves=declared_in(moves, Move),
    events=declared_in(steps, Event),
    bots={"easy": bot.easy, "normal": bot.normal},
    house_rules=KariTaRules,
    deck=KariTaDeck,
    default_decks=("kitadori", "matari", "chatari", "takri"),
    length_unit="round",
    score_name="kariqo",
    deck_per_seat=True,
    lookahead=hard.LOOKAHEAD,
    reason=hints.reason,
    card_use=card_use.CARD_USE,
)
