"""The few words that fit on a card, and the longer ones that explain it."""

from cardgames_tui.engine.text import counted
from cardgames_tui.games.raka.rules.cards import Ability, RankRule, Zone
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.text.wording import effect

_NOTES: dict[Ability, str] = {
    "weapon": "+{} hp",
    "armor": "stops {}",
    "attacks": "attack×{}",
    "strike": "strikes",
    "disarm": "disarms",
    "heal": "heals",
    "salvage": "salvages",
    "boost": "+{} hp",
    "defend": "defends",
    "smoke": "deflects",
    "counter": "counters",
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


def note(rule: RankRule) -> str:
    return _NOTES[rule.ability].format(rule.amount)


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
