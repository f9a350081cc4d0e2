"""It has plain cards of its own, so that the clans can change without changing it."""

from cardgames_tui.engine.lesson import Lesson, rival, you
from cardgames_tui.games.kari_ta.rules.state import KariTaState

_CREATURES = {
    "Runner": (3, 3, "hunter"),
    "Bearer": (2, 4, "shield"),
    "Raider": (4, 3, "warrior"),
    "Brute": (6, 4, "beast"),
    "Herder": (1, 3, "elder"),
    "Potter": (1, 2, "engineer"),
    "Weaver": (2, 2, "elder"),
}
_EFFECTS = {
    "Snare": (3, "enemy_unit", "trap"),
    "Spark": (2, "opponent", "geyser"),
    "Blaze": (3, "opponent", "fire"),
}
_DECK = {
    "game": "kari-ta",
    "format": 1,
    "name": "Practice",
    "cards": [
        *(
            {"name": name, "kind": "creature", "copies": 3, "attack": attack, "kariqo": kariqo}
            | {"art": art}
            for name, (attack, kariqo, art) in _CREATURES.items()
        ),
        *(
            {"name": name, "kind": "effect", "copies": 3, "art": art}
            | {"abilities": [{"verb": "damage", "target": at, "amount": n}]}
            for name, (n, at, art) in _EFFECTS.items()
        ),
    ],
}


def _arrange(state: KariTaState) -> None:
    learner, other = state.sides
    learner.hand, other.hand = ["Runner", "Bearer", "Snare", "Spark"], ["Raider", "Brute"]
    learner.deck += ["Herder", "Blaze"]
    other.deck += ["Potter", "Weaver"]


LESSON = Lesson(
    _arrange,
    (
        you(
            "Play Runner",
            "Bring Rival's kariqo to 0. A round is Preparation, Action, Resolution. In Preparation"
            " you may play one creature: pick Runner{ and press Enter|}.",
        ),
        you(
            "Prepare Snare face down",
            "You may also play one effect. Hidden, it is a surprise for a later round. Pick Snare,"
            " {use ↑↓ to |}find the way that hides it{, and press Enter|}.",
        ),
        rival("Play Raider"),
        rival("Done"),
        you(
            "Play Bearer",
            "New creatures must wait a round, so nobody fought. In round 2 you have drawn a card,"
            " and the dice put you first again. Play Bearer.",
        ),
        you(
            "Prepare Spark face up",
            "An effect prepared face up waits until you activate it, and can be built on."
            " Pick Spark, and prepare it face up{; ↑↓ shows the other ways|}.",
        ),
        rival("Play Brute"),
        rival("Done"),
        you(
            "Attack player 2 with Runner",
            "In Action, each ready unit gets an order: attack, defend or hold. Pick Runner and"
            " {press a to |}attack Rival.",
        ),
        you(
            "Done",
            "Nothing happens until Resolution. You have one effect action a round: keep it for"
            " Rival's turn. {Press e to end|End} yours.",
        ),
        rival("Attack player 1 with Raider"),
        you(
            "Activate hidden effect on Raider",
            "Raider is attacking you, so react! Effects resolve before attacks, and Snare's 3"
            " damage will fell it first. Activate Snare on Raider.",
        ),
        you(
            "Chain Blaze to Spark",
            "Raider fell, and Runner hit. Now a chain: effects joined together go off in one"
            " action. Pick Blaze, and {use ↑↓ to |}chain it to Spark.",
        ),
        you("Done", "You could play a creature too, but you have what you need.{ Press e.|}"),
        rival("Done"),
        you(
            "Defend with Bearer",
            "Brute is ready to attack. A defender takes one attack in your place, and hits back."
            " {Pick Bearer and press d|Defend with Bearer}.",
        ),
        you("Attack player 2 with Runner", "Send Runner in again{: pick it and press a|}."),
        you(
            "Activate Spark + Blaze on player 2",
            "Rival has 7 kariqo. Runner deals 3, and your chain 2 + 3. Pick the chain, in the row"
            " of effects, and activate it on Rival.",
        ),
        rival("Attack player 1 with Brute"),
        you(
            "Done",
            "Bearer is set to divert Brute's 6, but has only 4 kariqo. The excess passes a"
            " defender, so the forecast shows you losing 2.{ Press e.|}",
        ),
    ),
    closing="In a real game, i inspects any card, and equipment arms your units.",
    plain_closing="In a real game, equipment arms your units. Type cards to hear what each does.",
    rules={"kariqo": 10},
    deck=_DECK,
    seed=19,
)
