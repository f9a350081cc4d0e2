from cardgames_tui.engine.lesson import LEARNER, RIVAL, Lesson, rival, you
from cardgames_tui.games.kata.rules.cards import Card
from cardgames_tui.games.kata.rules.state import BasicState, Fighter, FightState
from cardgames_tui.games.kata.rules.zones import Zone


def _fighter(seat: int, *cards: Card) -> Fighter:
    """The first three are face up, and the rest are drawn in order."""
    return Fighter(seat, list(cards[:2:-1]), len(cards), list(cards[:3]))


def _arrange_fight(state: FightState) -> None:
    state.zones, state.played = (
        [Zone("fire jump"), Zone("water punch")],
        ["fire jump", "water punch"],
    )
    state.fighters = [
        _fighter(
            LEARNER,
            *("fire punch", "water kick", "block", "wind kick", "chaos", "fire kick"),
            *("wind jump", "water jump", "fire jump", "wind punch", "fire punch"),
        ),
        _fighter(
            RIVAL,
            *("dodge", "wind punch", "fire kick", "water punch", "wind jump", "water kick"),
            *("fire jump", "wind kick", "water jump", "fire punch", "wind punch"),
        ),
    ]


def _arrange_basic(state: BasicState) -> None:
    state.dealer, state.turn = RIVAL, LEARNER
    state.hands = [
        ["fire punch", "fire jump", "water punch", "wind kick", "counter"],
        ["fire punch", "fire kick", "fire kick", "water jump", "wind jump"],
    ]
    state.pile.append("chaos")


SHOWDOWN = Lesson(
    _arrange_fight,
    (
        you(
            "Play card 1 on the upper zone",
            "Be first to run out of cards. An attack goes on a zone of its own element. The upper"
            " zone is FIRE, so tap the key above your FIRE punch.",
        ),
        you(
            "Play card 2 on the lower zone",
            "A new card took its place at once. The key below a card sends it to the lower zone,"
            " which is WATER. Tap the key below your WATER kick.",
        ),
        you(
            "Play card 3 on the upper zone",
            "BLOCK, DODGE and COUNTER go on any open zone, and lock it against Rival. Lock the"
            " upper zone: tap the key above your BLOCK.",
        ),
        you(
            "Play card 1 on the upper zone",
            "A zone that you locked takes your attack of any element, and opens again. Tap the"
            " key above your WIND kick.",
        ),
        rival("Play card 1 on the lower zone"),
        you(
            "Play card 2 on the lower zone",
            "Rival has locked the lower zone. Only CHAOS can seize a locked zone: tap the key"
            " below yours.",
        ),
    ),
    closing="Now with the clock: no turns, and a wrong key stuns you. Rival is slow, and you are"
    " ahead. Press Space when your fingers are on the keys.",
    race=True,
)

BASIC = Lesson(
    _arrange_basic,
    (
        you(
            "Play FIRE punch",
            "Be first to get rid of your cards. You lead, so any attack will do, and it sets the"
            " element. Pick FIRE punch{ and press Enter|}.",
        ),
        rival("Play FIRE kick"),
        you(
            "Play FIRE jump",
            "Rival followed with FIRE, and you must too. A jump cannot be answered with a defense,"
            " but you cannot go out on one, so play it early.",
        ),
        rival("Play FIRE punch"),
        you(
            "Play COUNTER",
            "You have no FIRE left, but a defense can answer a punch or a kick. COUNTER clears the"
            " field and gives you the lead. Play it.",
        ),
        you(
            "Play WATER punch",
            "The lead is yours, so you choose the element. Lead with WATER punch.",
        ),
        rival("Play WATER jump"),
        you(
            "Draw and pass",
            "No WATER, so you have nothing to play. {Press d to draw|Draw} a card and pass."
            " When all the"
            " others have passed, the last to play leads.",
        ),
        rival("Play FIRE kick"),
        you(
            "Play CHAOS",
            "You drew CHAOS, which goes on anything. Everybody else draws a card, and you lead."
            " Play it.",
        ),
        you(
            "Play WIND kick",
            "Your last card must be a punch or a kick, or you draw another. This one is: play"
            " WIND kick, and be the MASTER.",
        ),
    ),
    closing="With three or more, the last two may have to fight a Showdown.",
)
