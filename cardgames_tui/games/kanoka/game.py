from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import Game, declared_in
from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kanoka import bot, card_use, hard, hints, moves, steps
from cardgames_tui.games.kanoka.cards import KanokaDeck
from cardgames_tui.games.kanoka.controller import KanokaController
from cardgames_tui.games.kanoka.house_rules import KanokaRules
from cardgames_tui.games.kanoka.state import KanokaState
from cardgames_tui.games.kanoka.view import KanokaView

GAME = Game(
    controller=KanokaController,
    state=KanokaState,
    view=KanokaView,
    moves=declared_in(moves, Move),
    events=declared_in(steps, Event),
    bots={"easy": bot.easy, "normal": bot.normal, "hard": hard.hard},
    house_rules=KanokaRules,
    deck=KanokaDeck,
    default_decks=("metru-nui",),
    length_unit="duel",
    score_name="life",
    inherited_keys=("regions", "powers"),
    list_key="discs",
    reason=hints.reason,
    card_use=card_use.CARD_USE,
)
