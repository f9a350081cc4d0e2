"""A card's rules text, made from its data so that the two cannot disagree."""

from itertools import groupby

from cardgames_tui.engine.text import counted, listed
from cardgames_tui.games.kari_ta.rules.cards import Ability, Card
from cardgames_tui.games.kari_ta.rules.vocabulary import (
    CHOSEN_TARGETS,
    Keyword,
    Target,
    Trigger,
    Verb,
)

KEYWORD_MEANINGS: dict[Keyword, str] = {
    "swift": "acts in the round it is played",
    "guardian": "can divert two attackers",
}
_TRIGGERS: dict[Trigger, str] = {
    "on_activate": "",
    "on_play": "On play: ",
    "on_attack": "On attack: ",
    "on_defend": "On defend: ",
    "on_hold": "On hold: ",
    "on_death": "On death: ",
    "each_round": "Each round: ",
    "ongoing": "Ongoing: ",
}
_TARGETS: dict[Target, str] = {
    "you": "you",
    "your_units": "your units",
    "self": "itself",
    "your_other_units": "your other units",
    "most_hurt_friend": "your most hurt unit",
    "opponents": "each opponent",
    "attacked_player": "the attacked player",
    "foe": "the unit it fights",
    "enemy_units": "all enemy units",
    "strongest_enemy": "the strongest enemy unit",
    "weakest_enemy": "the weakest enemy unit",
    "hidden_effects": "all hidden enemy effects",
    "opponent": "an opponent",
    "opponent_units": "all units of an opponent",
    "your_unit": "a unit of yours",
    "enemy_unit": "an enemy unit",
    "any_unit": "any unit",
    "friend": "you or a unit of yours",
    "enemy": "an opponent or enemy unit",
    "equipment": "an enemy equipment",
    "effect": "an enemy effect or chain",
}
_EFFECT_STATES: dict[Verb, str] = {"counter": "an activated", "reveal": "a hidden"}
_VERBS: dict[Verb, str] = {
    "damage": "deal {amount} to {target}{per}",
    "heal": "heal {target} by {amount}{per}",
    "shield": "shield {target} from {amount} damage{per} this round",
    "draw": "make {target} draw {cards}{per}",
    "discard": "make {target} discard {cards}{per} at random",
    "modify_attack": "give {target} {signed} attack{per}{duration}",
    "modify_kariqo": "give {target} {signed} kariqo{per}{duration}",
    "destroy": "destroy {target}",
    "counter": "cancel {target}",
    "stun": "stun {target}{duration}",
    "return_to_hand": "return {target} to hand",
    "reveal": "reveal {target}",
    "redirect": "turn the attack of {target} on its owner",
}
_PER = {
    None: "",
    "chain_card": " per card in this chain",
    "your_unit": " per unit you have",
    "your_equipment": " per equipment you have",
}
_DURATIONS = {"next_round": " this round and the next", "for_good": " for good"}


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def rules_text(card: Card) -> str:
    """All that the card does, apart from a unit's two numbers."""
    sentences = []
    if card.kind == "equipment":
        bonuses = ((card.attack, "attack"), (card.kariqo, "kariqo"))
        sentences.append(", ".join(f"{signed(size)} {stat}" for size, stat in bonuses if size))
    sentences += [keyword.capitalize() for keyword in card.keywords]
    named: set[Target] = set()
    for trigger, abilities in groupby(card.abilities, lambda ability: ability.trigger):
        sentence = _TRIGGERS[trigger] + listed(_clause(ability, named) for ability in abilities)
        sentences.append(sentence[0].upper() + sentence[1:])
    if card.rounds:
        sentences.append(f"Lasts {counted(card.rounds, 'round')}")
    return " ".join(f"{sentence}." for sentence in sentences if sentence)


def _clause(ability: Ability, named: set[Target]) -> str:
    """`named` collects the chosen targets so far: a card has one, so the second time it is "it"."""
    template, target = _VERBS[ability.verb], _TARGETS[ability.target]
    if ability.target in named:
        target = "them" if ability.target in ("opponent", "opponent_units") else "it"
    elif ability.target == "effect" and ability.verb in _EFFECT_STATES:
        target = f"{_EFFECT_STATES[ability.verb]} enemy effect or chain"
    if ability.target in CHOSEN_TARGETS:
        named.add(ability.target)
    if ability.target == "you":
        template, target = template.removeprefix("make {target} "), "yourself"
    if ability.target == "self":
        template = template.replace("give {target}", "gain")
    duration = _DURATIONS.get(ability.duration or "", " this round")
    return template.format(
        target=target,
        amount=ability.amount,
        signed=signed(ability.amount),
        cards=counted(ability.amount, "card"),
        per=_PER[ability.per],
        duration="" if ability.trigger == "ongoing" else duration,
    )
