"""The deck file: a clan's cards, each written in the vocabulary."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from cardgames_tui.engine.deck import WHOLE, Deck, DeckPart, Name, Sentence
from cardgames_tui.engine.pictures import LEGEND, Picture, SmallPicture
from cardgames_tui.engine.text import counted, listed, quoted
from cardgames_tui.games.kari_ta.rules import vocabulary
from cardgames_tui.games.kari_ta.rules.token_pictures import TOKEN_PICTURES
from cardgames_tui.games.kari_ta.rules.vocabulary import (
    Aim,
    Art,
    Condition,
    Duration,
    Find,
    Keyword,
    Kind,
    Per,
    Target,
    Token,
    Tribe,
    Trigger,
    Verb,
)

FEWEST_CARDS, MOST_CARDS = 30, 60
MOST_COPIES = 3
Stat = Annotated[int, Field(ge=-20, le=20), WHOLE]
_RULES = ("kind", "attack", "kariqo", "keywords", "abilities", "rounds")


def _refuse(faults: Iterator[str]) -> None:
    if lines := list(dict.fromkeys(faults)):
        raise ValueError("\n".join(lines))


class Ability(DeckPart):
    trigger: Trigger = Field("on_activate", description="When it happens.")
    verb: Verb = Field(description="What it does.")
    target: Target = Field(description="What it does that to.")
    amount: Stat = Field(0, description="How much, for the verbs that count.")
    per: Per | None = Field(None, description="Multiplies the amount by this count.")
    duration: Duration | None = Field(
        None, description="How long a change or a stun lasts. Left out, this round."
    )
    find: Find | None = Field(None, description="What a search or a recall takes.")
    token: Token | None = Field(None, description="What a summon puts on your field.")
    only_if: Condition | None = Field(None, description="It does nothing unless this is so.")
    tribe: Tribe | None = Field(
        None, description="Wherever it speaks of your units, it means only these."
    )

    def needs(self) -> str:
        """The tribe or the kind of card that its owner must have for it to matter, if any."""
        words = {self.trigger, self.per, self.only_if, self.find}
        if self.tribe:
            return self.tribe
        if words & {"your_equipment", "equipped", "equipment"}:
            return "equipment"
        if words & {"on_your_effect", "hiding", "effect", "chain_card", "chained"}:
            return "effect"
        return ""

    @model_validator(mode="after")
    def _check(self) -> Self:
        _refuse(chain(self._faults(), self._detail_faults()))
        return self

    def _faults(self) -> Iterator[str]:
        verb = self.verb
        if verb not in vocabulary.COUNTED_VERBS:
            if self.amount or self.per:
                yield f"'{verb}' takes no amount; remove '{'amount' if self.amount else 'per'}'"
        elif verb in vocabulary.MODIFIERS and not self.amount:
            yield f"'{verb}' needs an 'amount' other than 0"
        elif verb not in vocabulary.MODIFIERS and self.amount < 1:
            yield f"'{verb}' needs an 'amount' of at least 1"
        durations = () if self.trigger == "ongoing" else vocabulary.VERB_DURATIONS.get(verb, ())
        if self.duration and self.duration not in durations:
            fix = f"choose {listed(durations, 'or')}" if durations else "remove 'duration'"
            yield f"'{verb}' cannot have the duration '{self.duration}' here; {fix}"
        if self.trigger == "ongoing" and verb not in vocabulary.MODIFIERS:
            yield f"'{verb}' cannot be ongoing; use the trigger 'each_round'"

    def _detail_faults(self) -> Iterator[str]:
        verb = self.verb
        if self.trigger == "ongoing" and self.only_if not in (None, *vocabulary.STEADY_CONDITIONS):
            choices = listed(vocabulary.STEADY_CONDITIONS, "or")
            yield f"an ongoing ability cannot depend on '{self.only_if}'; choose {choices}"
        for key, verbs in (("find", vocabulary.FINDING_VERBS), ("token", ("summon",))):
            if verb in verbs and not getattr(self, key):
                choices = listed(get_args(Find if key == "find" else Token), "or")
                yield f"'{verb}' needs a '{key}'; choose {choices}"
            elif verb not in verbs and getattr(self, key):
                yield f"'{verb}' takes no {key}; remove '{key}'"
        if self.tribe and not any(
            getattr(self, key) in words for key, words in vocabulary.TRIBAL_WORDS.items()
        ):
            yield "this ability does not speak of your units; remove 'tribe'"


class Card(DeckPart):
    name: Name = Field(description="Different for every card in the deck.")
    kind: Kind = Field(description="Creatures and Figures are the units.")
    copies: Annotated[int, Field(ge=1, le=MOST_COPIES), WHOLE] = Field(
        1, description="How many are in the deck; only 1 of a Figure."
    )
    tribe: Tribe | None = Field(None, description="A unit's tribe, which other cards may favour.")
    attack: Stat = Field(0, description="A unit's attack, or what an Equipment adds to it.")
    kariqo: Stat = Field(0, description="A unit's kariqo, or what an Equipment adds to it.")
    keywords: Annotated[tuple[Keyword, ...], Field(max_length=2)] = Field(
        (), description="Swift acts at once; a Guardian diverts two attackers."
    )
    abilities: Annotated[tuple[Ability, ...], Field(max_length=3)] = Field(
        (), description="What the card does. Its rules text is made from these."
    )
    rounds: Annotated[int, Field(ge=1, le=9), WHOLE] | None = Field(
        None, description="How long an ongoing Effect stays, counting the round it resolves in."
    )
    art: Art | None = Field(None, description="A stock picture, for a card with none drawn.")
    flavour: Sentence = Field("", description="A line with no effect on the game.")
    picture: Picture = Field((), description=f"12 rows of 16: {LEGEND}.")
    small_picture: SmallPicture = Field(
        (), description="6 rows of 8 such letters. Either picture stands in for the other."
    )

    def __hash__(self) -> int:
        """A board looks up every card in every frame, and hashing all the fields is slow."""
        return hash(self.name)

    def plays_as(self, other: "Card") -> bool:
        """A copy from before there were tribes has none, which can only cost it bonuses."""
        same = all(getattr(self, key) == getattr(other, key) for key in _RULES)
        return same and self.tribe in (None, other.tribe)

    def tokens(self) -> list["Card"]:
        return [TOKEN_CARDS[ability.token] for ability in self.abilities if ability.token]

    def aims(self) -> frozenset[Aim]:
        """The kinds of target that suit every ability of this Effect."""
        wanted = [
            vocabulary.VERB_AIMS.get(ability.verb) or vocabulary.CHOSEN_TARGETS[ability.target]
            for ability in self.abilities
            if ability.target in vocabulary.CHOSEN_TARGETS
        ]
        return wanted[0].intersection(*wanted) if wanted else frozenset({"you"})

    @model_validator(mode="after")
    def _check(self) -> Self:
        _refuse(self._faults())
        return self

    def _faults(self) -> Iterator[str]:
        yield from self._effect_faults() if self.kind == "effect" else self._body_faults()
        if self.tribe and self.kind not in vocabulary.UNIT_KINDS:
            yield "only a Creature or a Figure has a tribe; remove 'tribe'"
        if len(set(self.keywords)) < len(self.keywords):
            yield f"the keyword '{self.keywords[0]}' is there twice; remove one"
        for ability in self.abilities:
            yield from self._ability_faults(ability)

    def _body_faults(self) -> Iterator[str]:
        if self.kind == "figure" and self.copies > 1:
            yield f"a deck may hold only 1 copy of a Figure, not {self.copies}; keep just one"
        if self.rounds:
            yield "only an Effect lasts a number of rounds; remove 'rounds'"
        if self.kind == "equipment":
            if not (self.attack or self.kariqo or self.keywords or self.abilities):
                yield "this Equipment does nothing; give it attack, kariqo, keywords or abilities"
            return
        if self.kariqo < 1:
            yield f"a {self.kind.capitalize()} needs a 'kariqo' of at least 1"
        if self.attack < 0:
            yield f"a {self.kind.capitalize()} needs an 'attack' of at least 0"

    def _effect_faults(self) -> Iterator[str]:
        for key in ("attack", "kariqo", "keywords"):
            if getattr(self, key):
                yield f"an Effect has no {key}; remove '{key}'"
        if not self.abilities:
            yield "an Effect needs at least one entry under 'abilities'"
        elif not self.aims():
            yield "no one target suits all of its abilities; give them the same 'target'"
        stays = any(ability.trigger in ("each_round", "ongoing") for ability in self.abilities)
        if stays and not self.rounds:
            yield "an ongoing Effect must say how long it stays; add 'rounds', from 1 to 9"
        if self.rounds and not stays:
            yield "only an each_round or ongoing ability lasts; add one, or remove 'rounds'"

    def _ability_faults(self, ability: Ability) -> Iterator[str]:
        trigger, verb = ability.trigger, ability.verb
        if self.kind == "effect" and trigger not in vocabulary.EFFECT_TRIGGERS:
            choices = listed(vocabulary.EFFECT_TRIGGERS, "or")
            yield f"an Effect cannot have the trigger '{trigger}'; choose {choices}"
        elif self.kind != "effect" and trigger == "on_activate":
            yield f"only an Effect is activated; give '{verb}' a 'trigger', such as 'on_play'"
        elif ability.target not in (
            targets := vocabulary.possible_targets(self.kind, trigger, verb)
        ):
            fix = f"choose {listed(targets, 'or')}" if targets else "use it on an Effect"
            yield f"'{verb}' cannot have the target '{ability.target}' here; {fix}"
        if ability.per == "chain_card" and (self.kind, trigger) != ("effect", "on_activate"):
            yield "only an Effect's on_activate ability can count its chain; change 'per'"
        if ability.only_if == "chained" and (self.kind, trigger) != ("effect", "on_activate"):
            yield "only an Effect's on_activate ability can be 'chained'; change 'only_if'"
        if ability.only_if in vocabulary.UNIT_CONDITIONS and self.kind == "effect":
            yield f"an Effect cannot be '{ability.only_if}'; change 'only_if'"


TOKEN_CARDS: dict[Token, Card] = {
    token: Card(
        name=f"{token.title()} token",
        kind="creature",
        tribe=tribe,
        attack=attack,
        kariqo=kariqo,
        picture=tuple(TOKEN_PICTURES[token][0].split()),
        small_picture=tuple(TOKEN_PICTURES[token][1].split()),
    )
    for token, (attack, kariqo, tribe) in vocabulary.TOKENS.items()
}


class KariTaDeck(Deck):
    game: Literal["kari-ta"] = Field(description="The game that the deck is for.")
    cards: Annotated[tuple[Card, ...], Field(max_length=MOST_CARDS)] = Field(
        description="Each card once, with 30 to 60 copies in all."
    )

    def all_cards(self) -> list[str]:
        return [card.name for card in self.cards for _ in range(card.copies)]

    def contents(self) -> str:
        return counted(len(self.all_cards()), "card")

    @model_validator(mode="after")
    def _check(self) -> Self:
        _refuse(self._faults())
        return self

    def _faults(self) -> Iterator[str]:
        entries = Counter(card.name.casefold() for card in self.cards)
        for card in {card.name.casefold(): card for card in self.cards}.values():
            if (times := entries[card.name.casefold()]) > 1:
                yield (
                    f"{quoted(card.name)} is listed {times} times; list it once, "
                    f"with up to {MOST_COPIES} 'copies'"
                )
        for token in (token for card in self.cards for token in card.tokens()):
            if entries[token.name.casefold()]:
                yield f"{quoted(token.name)} is also a token that it summons; rename the card"
        size = len(self.all_cards())
        if not FEWEST_CARDS <= size <= MOST_CARDS:
            short = size < FEWEST_CARDS
            fix = f"add {FEWEST_CARDS - size}" if short else f"remove {size - MOST_CARDS}"
            yield f"it has {self.contents()}, but needs {FEWEST_CARDS} to {MOST_CARDS}; {fix}"
