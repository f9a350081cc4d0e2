"""A card's text in fewer and fewer words. Each is plain English, and only leaves things out."""

from functools import lru_cache
from itertools import groupby

from cardgames_tui.engine.text import counted, listed
from cardgames_tui.games.kari_ta.rules.cards import Ability, Card
from cardgames_tui.games.kari_ta.text.wording import rules_text, signed

_DEEDS = {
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
}
"""In a few words, and in one."""
_THINGS = {
    "self": "itself",
    "effect": "an effect",
    "hidden_effects": "effects",
    "equipment": "an equipment",
}
_WHOM = {"your_units": " to allies", "your_other_units": " to allies"}
_WHOM |= {"enemy_units": " to enemies", "opponent_units": " to enemies"}
_OWN = {"you": " to you", "self": " to itself"}


@lru_cache(maxsize=512)
def wordings(card: Card) -> tuple[str, ...]:
    """From the whole text down. None for a card that has no text."""
    bonuses = ((card.attack, "attack"), (card.kariqo, "kariqo")) * (card.kind == "equipment")
    stats = ", ".join(f"{signed(size)} {stat}" for size, stat in bonuses if size)
    keywords = [keyword.capitalize() for keyword in card.keywords]
    groups = [(at, list(some)) for at, some in groupby(card.abilities, lambda one: one.trigger)]
    deeds = [_at(trigger, listed(map(_deed, abilities))) for trigger, abilities in groups]
    if card.kind == "effect":
        first, more = card.abilities[0], " and more" * (len(card.abilities) > 1)
        verbs = list(dict.fromkeys(map(_verb, card.abilities)))
        lasts = [f"lasts {counted(card.rounds, 'round')}"] if card.rounds else []
        ways = [[*deeds, *lasts], deeds, [_deed(first) + more], [listed(verbs)]]
        ways += [[", ".join(verbs)], verbs[:1]]
    elif groups:
        moments = listed(at.replace("_", " ") for at, _ in groups if at != "ongoing")
        when = [f"acts {moments}"] * bool(moments)
        when += ["ongoing ability" for at, _ in groups if at == "ongoing"]
        ways = [[stats, *keywords, *words] for words in (deeds, when, ["has an ability"])]
        ways += [["has an ability"], ["has ability"], ["ability"]]
    else:
        ways = [[stats, *keywords], [stats.replace(" kariqo", " ♥"), *keywords], keywords[:1]]
    short = (". ".join(part[0].upper() + part[1:] for part in way if part) for way in ways)
    return tuple(dict.fromkeys(filter(None, [rules_text(card), *short])))


def _at(trigger: str, deeds: str) -> str:
    """As in "draws 1 card on play"."""
    timeless = trigger in ("on_activate", "ongoing")
    return deeds if timeless else f"{deeds} {trigger.replace('_', ' ')}"


def _verb(ability: Ability) -> str:
    return _DEEDS[ability.verb][1].format(boosts="boosts" if ability.amount > 0 else "weakens")


def _deed(ability: Ability) -> str:
    target, amount = ability.target, ability.amount
    deed = _DEEDS[ability.verb][0].format(
        n=amount,
        signed=signed(amount),
        cards=counted(amount, "card"),
        what=_THINGS.get(target, "units" if target.endswith("units") else "a unit"),
        to=_WHOM.get(target, ""),
        who="you discard" if target == "you" else "they discard",
        to_own=_OWN.get(target, " to your side" * target.startswith("your")),
    )
    return deed + (
        f" per {ability.per.removeprefix('your_').replace('_', ' ')}" if ability.per else ""
    )
