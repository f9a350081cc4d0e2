"""The few words that fit on a card, and the longer ones that explain it."""

from functools import lru_cache

from cardgames_tui.engine.text import counted
from cardgames_tui.games.raka.rules.cards import Ability, Card, RankRule, Zone, face
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.text.wording import effect
from cardgames_tui.ui.games.raka.art import Face

_NOTES: dict[Ability, str] = {
    "weapon": "+{amount} hp",
    "attacks": "{attacks}",
    "boost": "+{amount} hp",
}
"""Only what is plain in a word or two."""
_TEXTS: dict[Ability, str] = {
    "weapon": "+{amount} hp",
    "armor": "stops {attacks}",
    "attacks": "{attacks} a turn",
    "strike": "destroys a face-down card",
    "disarm": "destroys an armament",
    "heal": "heals a hit",
    "salvage": "takes back a discard",
    "boost": "+{amount} hp for a battle",
    "defend": "stops an attack",
    "smoke": "turns an attack away",
    "counter": "attacks back with +{amount} hp",
}
ZONE_NAMES: dict[Zone, str] = {
    "armament": "armament",
    "hand": "from the hand",
    "hand_or_set": "from the hand, or set",
    "set": "set face down",
    "impermanence": "impermanence: a warrior, an ascension or a support",
}
_ZONE_RULES: dict[Zone, str] = {
    "armament": "{does}. It is an armament: a warrior carries two, of different ranks.",
    "hand": "{does}. It is played from the hand, and acts at once.",
    "hand_or_set": "{does}. Play it now, or set it face down to use in any battle.",
    "set": "{does}. Set it face down, and you will be asked when somebody attacks.",
    "impermanence": "As a support, {does} ({uses}). Or it ascends a warrior of its suit or "
    "rank: +{hp} hp.",
}


HITTING = "An attack hits if the attacker's hp is at least the target's."


def face_of(catalogue: Catalogue, card: Card) -> Face:
    return rank_face(catalogue[card], card)


@lru_cache(maxsize=128)
def rank_face(rule: RankRule, card: Card) -> Face:
    note, text = (
        words.get(rule.ability, "").format(
            amount=rule.amount, attacks=counted(rule.amount, "attack")
        )
        for words in (_NOTES, _TEXTS)
    )
    return Face(face(card), rule.name, note, text=text, pictures=(rule.small_picture, rule.picture))


def explanation(catalogue: Catalogue, rule: RankRule) -> str:
    uses, hp = counted(catalogue.deck.support_uses, "use"), catalogue.deck.ascension_hp
    return _ZONE_RULES[rule.zone].format(does=f"{rule.name} {effect(rule)}", uses=uses, hp=hp)


def warrior_help(catalogue: Catalogue) -> str:
    return (
        f"Any {catalogue.impermanence_ranks()} is called an impermanence card. One is your warrior "
        f"all game, with {catalogue.deck.base_hp} hp and without its ability."
    )


def goal(catalogue: Catalogue) -> str:
    return f"Two hits knock a warrior out and win a rock. First to {catalogue.rocks_to_win} wins."
