"""All that a campaign is made of. A run keeps its own copy, with the cards."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from cardgames_tui.engine.deck import DeckPart, Name, Sentence
from cardgames_tui.engine.persona import Persona
from cardgames_tui.engine.text import quoted
from cardgames_tui.games.kari_ta.rules.cards import FEWEST_CARDS, MOST_COPIES, Card
from cardgames_tui.games.kari_ta.rules.vocabulary import Keyword, Tribe
from cardgames_tui.link.campaign import Sign

Cards = dict[Name, Annotated[int, Field(ge=1, le=MOST_COPIES)]]
Share = Annotated[float, Field(ge=0, le=1)]
Draw = Literal["card", "foreign_card", "figure", "boon"]
Task = Literal["forget", "train"]


class Boost(DeckPart):
    of: Name
    """A tribe, `unit`, `equipment`, or a card's name."""
    attack: int = 0
    kariqo: int = 0
    keyword: Keyword | None = None


class Edge(DeckPart):
    """What is changed for one side as a fight is set up. Cards that it lacks are lent."""

    draws: int = Field(0, ge=-2, le=2)
    hand: tuple[Name, ...] = ()
    field: tuple[Name, ...] = ()
    boosts: tuple[Boost, ...] = ()


class Terms(DeckPart):
    yours: Edge = Edge()
    theirs: Edge = Edge()


class Twist(Terms):
    name: Name
    round_limit: int | None = Field(None, ge=1)


class Boon(Terms):
    name: Name
    flavour: Sentence
    kariqo_a_win: int = 0
    amber_a_win: int = 0
    more_offers: int = Field(0, ge=0, le=1)
    drawn: bool = True
    """False for one that only a scene can name."""


class Rank(Terms):
    name: Name
    mends: Share
    """How much of what a fight took comes back after it."""
    foe_kariqo: int = 0


class Opponent(DeckPart):
    kind: Name
    persona: Persona
    intro: Sentence
    beaten: Sentence
    """For the story."""
    deck_name: Name
    deck: Cards
    kariqo: int = 0
    """Added to the stage's."""
    twist: Twist


class Gain(DeckPart):
    """What a choice does. A number below 0 is its price."""

    kariqo: int = 0
    full_kariqo: int = 0
    amber: int = 0
    card: Name | None = None
    boon: Name | None = None
    draw: Draw | None = None
    """Becomes a `card` or a `boon` as the scene opens."""
    then: Task | None = None
    """A card of the deck to pick next."""


class Outcome(DeckPart):
    gain: Gain = Gain()
    told: Sentence = ""
    """For the story. `{}` stands for the card or the boon."""


class Risk(Outcome):
    chance: Share


class Option(Outcome):
    label: Sentence
    risk: Risk | None = None
    """What may happen instead."""
    stays: bool = False
    """The scene goes on without this option, as a shop does."""


class Scene(DeckPart):
    kind: Name
    name: Name
    text: Sentence
    art: Name
    """The card whose picture it shows."""
    options: tuple[Option, ...] = Field(min_length=1, max_length=7)


class Kind(DeckPart):
    """Of a place. With `foes` it holds opponents of this kind, and otherwise a scene."""

    title: Name
    sign: Sign
    about: Sentence
    foes: int = Field(0, ge=0, le=3)
    amber: int = 0
    points: int = 0
    spoils: tuple[Name, ...] = ()
    """The kinds of scene that follow a win."""


class Stage(DeckPart):
    """A column of the map."""

    region: Name
    places: tuple[Name, ...] = Field(min_length=1)
    """Kinds, of which `width` are drawn."""
    width: int = Field(ge=1, le=3)
    kariqo: int = 0
    """Of each opponent."""


class Starter(DeckPart):
    name: Name
    clan: Name
    about: Sentence
    opening: Sentence
    art: Name
    kariqo: int = Field(ge=1)
    deck: Cards
    locked: bool = False
    """Until a run is won with its clan."""


class Book(DeckPart):
    format: Literal[1]
    amber: int
    training: int
    """The attack that a trained card gains."""
    points_a_kariqo: int
    endings: dict[Literal["won", "lost", "left"], Sentence] = Field(min_length=3)
    kinds: dict[Name, Kind]
    stages: tuple[Stage, ...] = Field(min_length=1)
    ranks: tuple[Rank, ...] = Field(min_length=1)
    starters: dict[Name, Starter]
    rewards: dict[Name, Cards]
    """By clan, with the copies that each comes in."""
    worths: dict[Name, float] = Field(default_factory=dict)
    """Of each reward but the Figures, with all its copies."""
    band: float = 0
    """The cards of one offer are this near to the first in worth, or as near as can be."""
    boons: tuple[Boon, ...]
    opponents: tuple[Opponent, ...]
    scenes: tuple[Scene, ...]
    cards: dict[Name, Card]

    def boon(self, name: str) -> Boon:
        return next(boon for boon in self.boons if boon.name == name)

    def copies(self, card: str) -> int:
        return next((cards[card] for cards in self.rewards.values() if card in cards), 1)

    def of_kind(self, kind: str) -> list[int]:
        """The places of its opponents or of its scenes, in their list."""
        fights = kind in self.kinds and self.kinds[kind].foes
        found: Sequence[Opponent | Scene] = self.opponents if fights else self.scenes
        return [at for at, one in enumerate(found) if one.kind == kind]

    @model_validator(mode="after")
    def _check(self) -> Self:
        if faults := [*self._unknown_names(), *self._shortages(), *self._dead_ends()]:
            raise ValueError("\n".join(faults))
        return self

    def _unknown_names(self) -> Iterator[str]:
        options = [option for scene in self.scenes for option in scene.options]
        gains = [one.gain for option in options for one in (option, option.risk) if one]
        terms = (*self.boons, *self.ranks, *(one.twist for one in self.opponents))
        edges = [edge for one in terms for edge in (one.yours, one.theirs)]
        groups = ("unit", "equipment", *get_args(Tribe))
        cards = [
            *(name for deck in (*self._decks().values(), *self.rewards.values()) for name in deck),
            *(name for edge in edges for name in edge.hand + edge.field),
            *(boost.of for edge in edges for boost in edge.boosts if boost.of not in groups),
            *(gain.card for gain in gains),
            *(scene.art for scene in self.scenes),
            *(starter.art for starter in self.starters.values()),
        ]
        for what, named, known in (
            ("card", cards, self.cards),
            ("boon", [gain.boon for gain in gains], [boon.name for boon in self.boons]),
            ("kind", [kind for stage in self.stages for kind in stage.places], self.kinds),
            ("clan", [starter.clan for starter in self.starters.values()], self.rewards),
        ):
            for name in dict.fromkeys(named):
                if name is not None and name not in known:
                    yield f"there is no {what} {quoted(name)}"

    def _shortages(self) -> Iterator[str]:
        for owner, deck in self._decks().items():
            if sum(deck.values()) < FEWEST_CARDS:
                yield f"the deck of {quoted(owner)} has fewer than {FEWEST_CARDS} cards"
        places = Counter(kind for stage in self.stages for kind in stage.places)
        for name, kind in self.kinds.items():
            if len(self.of_kind(name)) < max(1, places[name] * kind.foes):
                yield f"there are too few of the kind {quoted(name)} to fill the map"
            for spoil in kind.spoils:
                if not self.of_kind(spoil):
                    yield f"there is no scene of the kind {quoted(spoil)}"

    def _dead_ends(self) -> Iterator[str]:
        for stage in self.stages:
            if len(stage.places) < stage.width:
                yield f"a stage in {quoted(stage.region)} is wider than its list of places"
        for scene in self.scenes:
            if not any(map(_is_a_way_out, scene.options)):
                yield f"the scene {quoted(scene.name)} needs an option that anybody can leave by"

    def _decks(self) -> Mapping[str, Cards]:
        starters = {starter.name: starter.deck for starter in self.starters.values()}
        return starters | {one.persona.name: one.deck for one in self.opponents}


def _is_a_way_out(option: Option) -> bool:
    gain = option.gain
    is_free = min(gain.kariqo, gain.full_kariqo, gain.amber) >= 0
    return is_free and not (option.stays or gain.card or gain.boon or gain.draw or gain.then)
