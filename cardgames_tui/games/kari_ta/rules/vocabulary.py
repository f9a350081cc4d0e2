"""The closed set of words that cards are written in, and which of them go together."""

from typing import Literal, get_args

Kind = Literal["creature", "figure", "effect", "equipment"]
Keyword = Literal["swift", "guardian"]
Trigger = Literal[
    "on_activate",
    "on_play",
    "on_attack",
    "on_defend",
    "on_hold",
    "on_death",
    "each_round",
    "ongoing",
    "on_friend_play",
    "on_friend_death",
    "on_enemy_death",
    "on_your_effect",
]
Verb = Literal[
    "damage",
    "heal",
    "shield",
    "draw",
    "discard",
    "modify_attack",
    "modify_kariqo",
    "destroy",
    "counter",
    "stun",
    "return_to_hand",
    "reveal",
    "redirect",
    "summon",
    "search",
    "recall",
]
Target = Literal[
    "you",
    "your_units",
    "self",
    "your_other_units",
    "most_hurt_friend",
    "that_unit",
    "opponents",
    "attacked_player",
    "foe",
    "enemy_units",
    "strongest_enemy",
    "weakest_enemy",
    "hidden_effects",
    "opponent",
    "opponent_units",
    "your_unit",
    "enemy_unit",
    "any_unit",
    "friend",
    "enemy",
    "equipment",
    "effect",
]
Duration = Literal["this_round", "next_round", "for_good"]
Per = Literal["chain_card", "your_unit", "your_equipment", "enemy_unit", "discarded_unit"]
Tribe = Literal["ranger", "beast", "machine", "tinker", "keeper", "spirit", "outlaw"]
Condition = Literal[
    "alone",
    "friend",
    "outnumbered",
    "equipped",
    "hurt",
    "behind",
    "hiding",
    "empty_hand",
    "chained",
]
Find = Literal["unit", "effect", "equipment", "copy"]
Token = Literal["hound", "drone", "yearling", "wisp", "recruit"]
Art = Literal[
    "beast",
    "bird",
    "serpent",
    "hunter",
    "warrior",
    "engineer",
    "elder",
    "machine",
    "fire",
    "geyser",
    "spring",
    "trap",
    "wind",
    "eye",
    "effigy",
    "spear",
    "shield",
    "paint",
]

Thing = Literal["player", "unit", "equipment", "effect"]
Aim = Literal[
    "you",
    "opponent",
    "your_unit",
    "enemy_unit",
    "equipment",
    "hidden_effect",
    "prepared_effect",
    "activated_effect",
]
"""A kind of target that a player can pick for an Effect."""

UNIT_KINDS = ("creature", "figure")
EFFECT_TRIGGERS: tuple[Trigger, ...] = ("on_activate", "each_round", "ongoing")
MODIFIERS: tuple[Verb, ...] = ("modify_attack", "modify_kariqo")
FINDING_VERBS: tuple[Verb, ...] = ("search", "recall")
OWN_VERBS: tuple[Verb, ...] = ("summon", *FINDING_VERBS)
"""These act only for their owner."""
COUNTED_VERBS: tuple[Verb, ...] = (
    *("damage", "heal", "shield", "draw", "discard"),
    *MODIFIERS,
    *OWN_VERBS,
)

TOKENS: dict[Token, tuple[int, int, Tribe]] = {
    "hound": (3, 2, "beast"),
    "drone": (2, 2, "machine"),
    "yearling": (2, 4, "beast"),
    "wisp": (2, 1, "spirit"),
    "recruit": (3, 2, "outlaw"),
}
"""Attack, kariqo and tribe. None has an ability, so no token leads to another."""

UNIT_CONDITIONS: tuple[Condition, ...] = ("alone", "equipped", "hurt")
"""These are about the unit that has the ability."""
STEADY_CONDITIONS: tuple[Condition, ...] = ("alone", "friend", "outnumbered", "equipped")
"""These change only as cards come and go, so an ongoing ability may have them."""
TRIBAL_WORDS = {
    "trigger": ("on_friend_play", "on_friend_death"),
    "target": ("your_units", "your_other_units", "most_hurt_friend"),
    "per": ("your_unit", "discarded_unit"),
    "only_if": ("friend",),
    "find": ("unit",),
}
"""By an ability's key, the words that speak of its owner's units. A tribe narrows them all."""

VERB_OBJECTS: dict[Verb, set[Thing]] = {
    "damage": {"player", "unit"},
    "heal": {"player", "unit"},
    "shield": {"player", "unit"},
    "draw": {"player"},
    "discard": {"player"},
    "modify_attack": {"unit"},
    "modify_kariqo": {"unit"},
    "destroy": {"unit", "equipment", "effect"},
    "counter": {"effect"},
    "stun": {"unit"},
    "return_to_hand": {"unit", "equipment", "effect"},
    "reveal": {"effect"},
    "redirect": {"unit"},
    "summon": {"player"},
    "search": {"player"},
    "recall": {"player"},
}
VERB_DURATIONS: dict[Verb, tuple[Duration, ...]] = {
    "modify_attack": ("this_round", "for_good"),
    "modify_kariqo": ("this_round", "for_good"),
    "stun": ("this_round", "next_round"),
}

TARGET_THINGS: dict[Target, set[Thing]] = {
    "you": {"player"},
    "your_units": {"unit"},
    "self": {"unit"},
    "your_other_units": {"unit"},
    "most_hurt_friend": {"unit"},
    "that_unit": {"unit"},
    "opponents": {"player"},
    "attacked_player": {"player"},
    "foe": {"unit"},
    "enemy_units": {"unit"},
    "strongest_enemy": {"unit"},
    "weakest_enemy": {"unit"},
    "hidden_effects": {"effect"},
    "opponent": {"player"},
    "opponent_units": {"unit"},
    "your_unit": {"unit"},
    "enemy_unit": {"unit"},
    "any_unit": {"unit"},
    "friend": {"player", "unit"},
    "enemy": {"player", "unit"},
    "equipment": {"equipment"},
    "effect": {"effect"},
}

CHOSEN_TARGETS: dict[Target, frozenset[Aim]] = {
    "opponent": frozenset({"opponent"}),
    "opponent_units": frozenset({"opponent"}),
    "your_unit": frozenset({"your_unit"}),
    "enemy_unit": frozenset({"enemy_unit"}),
    "any_unit": frozenset({"your_unit", "enemy_unit"}),
    "friend": frozenset({"you", "your_unit"}),
    "enemy": frozenset({"opponent", "enemy_unit"}),
    "equipment": frozenset({"equipment"}),
    "effect": frozenset({"hidden_effect", "prepared_effect", "activated_effect"}),
}
"""Only Effects pick a target. Units find their own, so Resolution never stops to ask."""
VERB_AIMS: dict[Verb, frozenset[Aim]] = {
    "counter": frozenset({"activated_effect"}),
    "reveal": frozenset({"hidden_effect"}),
}
OWN_SIDE_TARGETS: tuple[Target, ...] = ("you", "your_units")
"""The targets that any kind of card may have."""

TARGET_TRIGGERS: dict[Target, tuple[Trigger, ...]] = {
    "attacked_player": ("on_attack",),
    "foe": ("on_attack", "on_defend"),
    "that_unit": ("on_friend_play",),
    "self": tuple(trigger for trigger in get_args(Trigger) if trigger != "on_death"),
}
"""Targets that exist only at some moments."""
RANKED_TARGETS: tuple[Target, ...] = ("most_hurt_friend", "strongest_enemy", "weakest_enemy")
"""These depend on the numbers that an ongoing ability changes, so it may not use them."""


def possible_targets(kind: Kind, trigger: Trigger, verb: Verb) -> list[Target]:
    """Every target that such an ability may have."""
    return [
        target
        for target, things in TARGET_THINGS.items()
        if things <= VERB_OBJECTS[verb]
        and (target in OWN_SIDE_TARGETS or (target in CHOSEN_TARGETS) == (kind == "effect"))
        and trigger in TARGET_TRIGGERS.get(target, (trigger,))
        and not (trigger == "ongoing" and target in RANKED_TARGETS)
        and not (verb == "counter" and target == "hidden_effects")
        and (target == "you" or verb not in OWN_VERBS)
    ]
