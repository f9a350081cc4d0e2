"""A card's text in fewer and fewer words. Each is plain English, and only leaves things out."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from cardgames_tui.engine.text import capitalised, counted, listed
from cardgames_tui.games.kari_ta.rules.cards import Ability, Card
from cardgames_tui.games.kari_ta.rules.vocabulary import Condition, Target, Trigger, Verb
from cardgames_tui.games.kari_ta.text.wording import is_rebirth, rules_text, signed

DEEDS: dict[Verb, tuple[str, str]] = {
    "damage": ("{n} damage{to_own}", "damages"),
    "heal": ("heals {n}", "heals"),
    "shield": ("stops {n} damage", "shields"),
    "draw": ("draws {cards}", "draws"),
    "discard": ("{who} {cards}", "discards"),
    "modify_attack": ("{signed} attack{to}", "{boosts}"),
    "modify_kariqo": ("{signed} kariqo{to}", "{boosts}"),
    "destroy": ("destroys {what}", "destroys"),
    "counter": ("cancels an effect", "cancels"),
    "stun": ("stuns {what}", "stuns"),
    "return_to_hand": ("returns {what} to hand", "returns"),
    "reveal": ("reveals {what}", "reveals"),
    "redirect": ("turns an attack back", "redirects"),
    "summon": ("summons {tokens}", "summons"),
    "search": ("searches for {sought}", "searches"),
    "recall": ("takes back {sought}", "takes back"),
}
"""In a few words, and in one."""
MOMENTS: dict[Trigger, str] = {
    "on_activate": "",
    "ongoing": "",
    "on_play": "on play",
    "on_attack": "on attack",
    "on_defend": "on defend",
    "on_hold": "on hold",
    "on_death": "on death",
    "each_round": "each round",
    "on_friend_play": "when {an_ally} joins",
    "on_friend_death": "when {an_ally} falls",
    "on_enemy_death": "when an enemy falls",
    "on_your_effect": "on your effects",
}
CONDITIONS: dict[Condition, str] = {
    "alone": "if alone",
    "friend": "with {an_ally}",
    "outnumbered": "if outnumbered",
    "equipped": "if equipped",
    "hurt": "if hurt",
    "behind": "if behind",
    "hiding": "if hiding an effect",
    "empty_hand": "with no hand",
    "chained": "if chained",
}
VAGUE = ("Has an ability", "Has ability", "Ability")
"""The last resorts, which say nothing of what a card does."""
_THINGS: dict[Target, str] = {
    "self": "itself",
    "effect": "an effect",
    "hidden_effects": "effects",
    "equipment": "an equipment",
}
_WHOM: dict[Target, str] = {
    "your_units": " to {allies}",
    "your_other_units": " to {allies}",
    "that_unit": " to it",
    "enemy_units": " to enemies",
    "opponent_units": " to enemies",
}
_OWN: dict[Target, str] = {"you": " to you", "self": " to itself"}
_SIDED: tuple[Verb, ...] = ("damage", "destroy", "stun", "modify_attack", "modify_kariqo")
"""Without an object, these would be taken as aimed at the enemy."""


@lru_cache(maxsize=512)
def wordings(card: Card) -> tuple[str, ...]:
    """From the whole text down. None for a card that has no text."""
    ways = _effect_ways(card) if card.kind == "effect" else _body_ways(card)
    short = (". ".join(capitalised(part) for part in way if part) for way in ways)
    return tuple(dict.fromkeys(filter(None, [rules_text(card), *short])))


def _effect_ways(card: Card) -> list[list[str]]:
    deeds, first = _sentences(card.abilities), _sentences(card.abilities[:1])[0]
    verbs = list(dict.fromkeys(map(_verb, card.abilities)))
    lasts = f"lasts {counted(card.rounds, 'round')}" if card.rounds else ""
    partly = first + " and more" * (len(card.abilities) > 1)
    return [[*deeds, lasts], deeds, [partly], [listed(verbs)], [", ".join(verbs)], verbs[:1]]


def _body_ways(card: Card) -> list[list[str]]:
    bonuses = ((card.attack, "attack"), (card.kariqo, "kariqo")) * (card.kind == "equipment")
    stats = ", ".join(f"{signed(size)} {stat}" for size, stat in bonuses if size)
    tribe, always = card.tribe or "", [stats, *card.keywords]
    if not card.abilities:
        return [[tribe, *always], always, [*card.keywords[:1]], [stats.replace("kariqo", "♥")]]
    deeds, moments = _sentences(card.abilities), [_moment(one) for one in card.abilities]
    verbs = listed(dict.fromkeys(map(_aimed_verb, card.abilities)))
    timed = [
        f"{verb} {_moments(some)}".rstrip() for verb, some in groupby(card.abilities, _aimed_verb)
    ]
    acts = [[f"acts {_moments(card.abilities)}"]] if all(moments) else []
    gists = [deeds, timed, *acts, [verbs]]
    ways = [[tribe, *always, *deeds], *([*always, *gist] for gist in gists), *gists]
    return [*ways, *([words] for words in VAGUE)]


def _sentences(abilities: tuple[Ability, ...]) -> list[str]:
    """As in "draws 1 card on play if alone"."""
    return [
        " ".join(filter(None, [listed(map(_deed, some)), *when]))
        for when, some in groupby(abilities, lambda one: (_moment(one), _condition(one)))
    ]


def _moments(abilities: Iterable[Ability]) -> str:
    """As in "on play and hold"."""
    return listed(dict.fromkeys(filter(None, map(_moment, abilities)))).replace("and on ", "and ")


def _moment(ability: Ability) -> str:
    return _of_tribe(MOMENTS[ability.trigger], ability)


def _condition(ability: Ability) -> str:
    return _of_tribe(CONDITIONS[ability.only_if], ability) if ability.only_if else ""


def _of_tribe(words: str, ability: Ability) -> str:
    if ability.tribe is None:
        return words.format(an_ally="an ally", allies="allies")
    return words.format(an_ally=_some(1, _unit(ability)), allies=f"{_unit(ability)}s")


def _unit(ability: Ability) -> str:
    return ability.tribe.title() if ability.tribe else "unit"


def _some(count: int, noun: str) -> str:
    if count > 1:
        return f"{count} copies" if noun == "copy" else counted(count, noun)
    return f"{'an' if noun[0].lower() in 'aeio' else 'a'} {noun}"


def _verb(ability: Ability) -> str:
    return DEEDS[ability.verb][1].format(boosts="boosts" if ability.amount > 0 else "weakens")


def _aimed_verb(ability: Ability) -> str:
    """As in "draws", "stuns itself", and with a condition "may boost allies"."""
    verb, target = "returns" if is_rebirth(ability) else _verb(ability), ability.target
    if ability.verb in _SIDED:
        verb += _OWN.get(target, " allies" * target.startswith("your")).removeprefix(" to")
    return "may " + re.sub(r"(?<=ch)es\b|s\b", "", verb, count=1) if ability.only_if else verb


def _deed(ability: Ability) -> str:
    if is_rebirth(ability):
        return "returns to hand"
    target, amount = ability.target, ability.amount
    deed = DEEDS[ability.verb][0].format(
        n=amount,
        signed=signed(amount),
        cards=counted(amount, "card"),
        tokens=_some(amount, str(ability.token).title()),
        sought=_some(amount, _unit(ability) if ability.find == "unit" else str(ability.find)),
        what=_THINGS.get(target, "units" if target.endswith("units") else "a unit"),
        to=_of_tribe(_WHOM.get(target, ""), ability),
        who="you discard" if target == "you" else "they discard",
        to_own=_OWN.get(target, " to your side" * target.startswith("your")),
    )
    if ability.per is None:
        return deed
    counts = ability.per.removeprefix("your_").replace("_", " ")
    tribal = counts if ability.per == "enemy_unit" else counts.replace("unit", _unit(ability))
    return f"{deed} per {tribal}"
