from cardgames_tui.engine.lesson import Lesson, rival, you
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.view import Side, Turn


def _arrange(state: RakaState) -> None:
    cards = [*state.piles[0], *state.hands[0], *state.hands[1]]
    state.sides, state.turn = [Side(), Side()], Turn()
    state.hands = [["3S", "8C", "10S", "KH", "AH"], ["2D", "3D", "8D", "JS", "QS"]]
    draws = ["6C", "6H", "5H", "6D", "2C", "4H"]
    held = {*state.hands[0], *state.hands[1], *draws}
    state.piles = [[card for card in cards if card not in held] + draws[::-1]]


LESSON = Lesson(
    _arrange,
    (
        you(
            "Make K♥ your warrior",
            "Two hits on Rival's warrior win a rock, and today the game. Your warrior must be an"
            " impermanence card, which means a J, Q, K or A. Pick K♥{ and press Enter|}.",
        ),
        rival("Make Q♠ your warrior"),
        you(
            "Ascend with A♥",
            "Your warrior has 5 hp, which is its strength. A J, Q, K or A of its suit or rank"
            " ascends it, for +5 hp for good. Ascend with A♥.",
        ),
        you(
            "Equip 3♠",
            "Play as many cards as you like in a turn. Cards 2 to 5 are armaments, and a warrior"
            " carries two. Equip 3♠, a Big Weapon, for +10 hp.",
        ),
        you(
            "Set 10♠ face down",
            "Cards 8 to 10 are traps. Set one face down, and you can spring it when you are"
            " attacked. Set 10♠, a Swift Counter.",
        ),
        you(
            "Set 8♣ face down",
            "Rival sees that you have set a card, but not which. 8♣, an Energy Boost, could be used"
            " now, but is a better surprise. {↑↓ shows both ways: set|Set} it face down.",
        ),
        you(
            "End the turn",
            "Nobody may attack until everybody has had a turn to get ready."
            " {Press e to end|End} yours.",
        ),
        you(
            "Discard 6♥",
            "Going first is an advantage, so in a duel it costs one card, this once. You have two"
            " sixes to spare: discard 6♥.",
        ),
        rival("Ascend with J♠"),
        rival("Equip 3♦"),
        rival("Equip 2♦"),
        rival("Set 8♦ face down"),
        rival("Go to battle"),
        rival("Attack seat 0"),
        you(
            "Counter-attack seat 1 with 10♠",
            "An attack hits if its hp is at least yours, and 25 against 20 would. Spring your"
            " trap: Swift Counter 10♠ evades it, and strikes back with +10.",
        ),
        rival("Boost with 8♦"),
        you(
            "Boost with 8♣",
            "Rival answers your counter with a Boost, and now 30 would miss 35. Answers build a"
            " chain until all pass. Have the last word with your own Boost.",
        ),
        you(
            "Equip 2♣",
            "That hit, and Rival's warrior is tapped. One more hit knocks it out. You drew two"
            " cards, as in every turn: equip 2♣, to match Rival's 25 hp.",
        ),
        you("Go to battle", "Rival has no trap left. {Press b to go|Go} to battle."),
        you("Attack seat 1", "25 hp against 25 is a hit, and there is nothing to stop it. Attack!"),
    ),
    closing="A real game goes to two rocks. In it, c explains every card.",
    plain_closing="A real game goes to two rocks. In it, type cards to hear what each does.",
    rules={"rocks": 1},
)
