from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import Game, declared_in
from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kata import basic_steps, bot, card_use, hard, hints, moves, steps
from cardgames_tui.games.kata.basic import BasicController
from cardgames_tui.games.kata.cards import KataDeck
from cardgames_tui.games.kata.house_rules import FightRules, ShowdownRules
from cardgames_tui.games.kata.showdown import ShowdownController
from cardgames_tui.games.kata.state import BasicState, FightState
from cardgames_tui.games.kata.view import BasicView, FightView

SHOWDOWN = Game(
    controller=ShowdownController,
    state=FightState,
    view=FightView,
    moves=(moves.Play, moves.Wait),
    events=declared_in(steps, Event),
    bots={"easy": bot.easy, "normal": bot.normal, "hard": bot.normal},
    house_rules=ShowdownRules,
    deck=KataDeck,
    default_decks=("dojo",),
    length_unit="second",
    card_use=card_use.CARD_USE,
    reason=hints.reason,
    score_name="cards left",
)

BASIC = Game(
    controller=BasicController,
    state=BasicState,
    view=BasicView,
    moves=declared_in(moves, Move),
    events=declared_in(basic_steps, Event) + SHOWDOWN.events,
    bots={"easy": bot.easy, "normal": bot.normal},
    lookahead=hard.LOOKAHEAD,
    house_rules=FightRules,
    deck=KataDeck,
    default_decks=SHOWDOWN.default_decks,
    length_unit="turn",
    card_use=card_use.CARD_USE,
    reason=hints.reason,
    score_name="cards left",
)
