from cardgames_tui.engine.lesson import LEARNER, Lesson, rival, you
from cardgames_tui.games.kanoka.rules.state import KanokaState


def _arrange(state: KanokaState) -> None:
    state.attacker = LEARNER
    state.hands = [
        ["135", "344", "226", "574", "462", "681"],
        ["625", "126", "464", "133", "221", "152"],
    ]
    draws = ["352", "161", "128", "423", "573", "262", "437"]
    held = {*state.hands[0], *state.hands[1], *draws}
    state.pile = [disc for disc in state.pile if disc not in held] + draws[::-1]


LESSON = Lesson(
    _arrange,
    (
        you(
            "Attack with 135",
            "Take all of Rival's life to win. A disc's last digit is its level, and the other two"
            " add bonuses: 135 attacks for 5 + 2 + 2. {Pick it and press Enter|Attack with it}.",
        ),
        rival("Defend with 625"),
        rival("Attack with 126"),
        you(
            "Defend with 344",
            "9 beat 5, so Rival lost 4. Now the roles swap, and 9 is coming at you. Look along"
            " your discs: each says what you would lose. Defend with 344.",
        ),
        you(
            "Attack with 226",
            "A disc is gone once played, and you draw another. But a Ga-Metru disc, with first"
            " digit 2, comes back if it wins an attack. Attack with 226.",
        ),
        rival("Defend with 464"),
        rival("Attack with 133"),
        you(
            "Defend with 574",
            "Some bonuses grow against the right foe. 574 is made for this one: +2 against"
            " Ta-Metru and +2 against Weaken. Defend with it, and lose nothing.",
        ),
    ),
    closing="That is the whole game: attack high, and defend as cheaply as you can. Rival has 3"
    " life left. Finish it your own way; t gives a hint.",
    plain_closing="That is the whole game: attack high, and defend as cheaply as you can."
    " Finish it your own way; type hint if you want one.",
    rules={"life": 10},
)
