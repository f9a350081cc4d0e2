"""A card's rules text, made from its data so that the two cannot disagree."""

from itertools import groupby, pairwise

from cardgames_tui.engine.text import capitalised, counted, listed
from cardgames_tui.games.kari_ta.rules.cards import Ability, Card
from cardgames_tui.games.kari_ta.rules.vocabulary import (
    CHOSEN_TARGETS,
    TOKENS,
    Condition,
    Keyword,
    Per,
    Target,
    Token,
    Trigger,
    Verb,
)

KEYWORD_MEANINGS: dict[Keyword, str] = {
    "swift": "acts in the round it is played",
    "guardian": "can divert two attackers",
}
_TRIGGERS: dict[Trigger, str] = {
    "on_activate": "",
    "on_play": "on play",
    "on_attack": "on attack",
    "on_defend": "on defend",
    "on_hold": "on hold",
    "on_death": "on death",
    "each_round": "each round",
    "ongoing": "ongoing",
    "on_friend_play": "when you play another {unit}",
    "on_friend_death": "when you lose another {unit}",
    "on_enemy_death": "when an enemy unit falls",
    "on_your_effect": "when you use an effect",
}
_CONDITIONS: dict[Condition, str] = {
    "alone": "if alone",
    "friend": "if you have {another}",
    "outnumbered": "if outnumbered",
    "equipped": "if equipped",
    "hurt": "if hurt",
    "behind": "if behind on kariqo",
    "hiding": "if hiding an effect",
    "empty_hand": "if your hand is empty",
    "chained": "if chained",
}
_TARGETS: dict[Target, str] = {
    "you": "you",
    "your_units": "your {unit}s",
    "self": "itself",
    "your_other_units": "your other {unit}s",
    "most_hurt_friend": "your most hurt {unit}",
    "that_unit": "that unit",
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
    "summon": "summon {tokens}{per}",
    "search": "search your deck for {sought}{per}",
    "recall": "take {sought} from your discards{per}",
}
_PER: dict[Per | None, str] = {
    None: "",
    "chain_card": " per card in this chain",
    "your_unit": " per {unit} you have",
    "your_equipment": " per equipment you have",
    "enemy_unit": " per enemy unit",
    "discarded_unit": " per {unit} in your discards",
}
_DURATIONS = {"next_round": " this round and the next", "for_good": " for good"}
_REBIRTH = ("on_death", "recall", "copy", 1, None)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def is_rebirth(ability: Ability) -> bool:
    """The copy that it takes back as it dies is, in effect, itself."""
    return (ability.trigger, ability.verb, ability.find, ability.amount, ability.per) == _REBIRTH


def rules_text(card: Card) -> str:
    """All that the card does, apart from a unit's two numbers."""
    sentences = [card.tribe.title()] if card.tribe else []
    if card.kind == "equipment":
        bonuses = ((card.attack, "attack"), (card.kariqo, "kariqo"))
        sentences.append(", ".join(f"{signed(size)} {stat}" for size, stat in bonuses if size))
    sentences += [keyword.capitalize() for keyword in card.keywords]
    named: set[Target | Token] = set()
    for opening, abilities in groupby(card.abilities, lambda ability: _opening(card, ability)):
        pairs = pairwise([None, *abilities])
        sentence = opening + listed(_clause(one, last, named) for last, one in pairs if one)
        sentences.append(capitalised(sentence))
    if card.rounds:
        sentences.append(f"Lasts {counted(card.rounds, 'round')}")
    return " ".join(f"{sentence}." for sentence in sentences if sentence)


def _unit(ability: Ability) -> str:
    return ability.tribe.title() if ability.tribe else "unit"


def _some(count: int, noun: str) -> str:
    if count > 1:
        return f"{count} {noun}s".replace("copys", "copies")
    return f"{'an' if noun[0] in 'eO' else 'a'} {noun}"


def _opening(card: Card, ability: Ability) -> str:
    """As in "on attack, if alone: "."""
    parts = [_TRIGGERS[ability.trigger], _CONDITIONS[ability.only_if] if ability.only_if else ""]
    unit = _unit(ability)
    another = _some(1, unit) if card.kind == "effect" else f"another {unit}"
    opening = ", ".join(filter(None, parts)).format(unit=unit, another=another)
    return opening and f"{opening}: "


def _sought(ability: Ability) -> str:
    noun = _unit(ability) if ability.find in (None, "unit") else str(ability.find)
    return _some(ability.amount, noun) + " of this" * (ability.find == "copy")


def _tokens(ability: Ability, named: set[Target | Token]) -> str:
    if ability.token is None:
        return ""
    attack, kariqo, tribe = TOKENS[ability.token]
    about = f" ({tribe.title()}, attack {attack}, kariqo {kariqo})" * (ability.token not in named)
    named.add(ability.token)
    return _some(ability.amount, ability.token.title()) + about


def _changes_the_same(ability: Ability, last: Ability | None) -> bool:
    return (
        last is not None
        and {last.verb, ability.verb} == {"modify_attack", "modify_kariqo"}
        and (last.target, last.tribe) == (ability.target, ability.tribe)
    )


def _clause(ability: Ability, last: Ability | None, named: set[Target | Token]) -> str:
    """`named` collects what has been said: a target is then "it", and a token only its name."""
    template, target = _VERBS[ability.verb], _TARGETS[ability.target].format(unit=_unit(ability))
    if ability.target in named:
        target = "them" if ability.target in ("opponent", "opponent_units") else "it"
    elif ability.target == "effect" and ability.verb in _EFFECT_STATES:
        target = f"{_EFFECT_STATES[ability.verb]} enemy effect or chain"
    if ability.target in (*CHOSEN_TARGETS, "that_unit"):
        named.add(ability.target)
    if ability.target == "you":
        template, target = template.removeprefix("make {target} "), "yourself"
    if _changes_the_same(ability, last):
        template = template.removeprefix("give {target} ")
    if ability.target == "self":
        template = template.replace("give {target}", "gain")
    if is_rebirth(ability):
        template = "return this to your hand"
    duration = _DURATIONS.get(ability.duration or "", " this round")
    return template.format(
        target=target,
        amount=ability.amount,
        signed=signed(ability.amount),
        cards=counted(ability.amount, "card"),
        sought=_sought(ability),
        tokens=_tokens(ability, named),
        per=_PER[ability.per].format(unit=_unit(ability)),
        duration="" if ability.trigger == "ongoing" else duration,
    )
