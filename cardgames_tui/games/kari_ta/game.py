from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import Game, declared_in
from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kari_ta.bots import card_use, hard, levels
from cardgames_tui.games.kari_ta.rules import events, moves
from cardgames_tui.games.kari_ta.rules.cards import KariTaDeck
from cardgames_tui.games.kari_ta.rules.controller import KariTaController
from cardgames_tui.games.kari_ta.rules.house_rules import KariTaRules
from cardgames_tui.games.kari_ta.rules.state import KariTaState
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.games.kari_ta.text import hints

GAME = Game(
    controller=KariTaController,
    state=KariTaState,
    view=KariTaView,
    moves=declared_in(moves, Move),
    events=declared_in(events, Event),
    bots={"easy": levels.easy, "normal": levels.normal},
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
