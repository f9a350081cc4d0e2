"""What a scene offers, and which of its options a run can take."""

from collections.abc import Iterable, Iterator
from random import Random

from cardgames_tui.campaign.book import Book, Draw, Gain, Option, Scene, Task
from cardgames_tui.campaign.run import Run
from cardgames_tui.engine.randomness import generator
from cardgames_tui.games.kari_ta.rules.cards import FEWEST_CARDS, MOST_CARDS
from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS

LARGEST_DECK = MOST_CARDS - 8
"""Leaves room for the cards that a fight lends."""


def luck(run: Run, purpose: str) -> Random:
    """It goes by the place, so neither quitting nor an earlier choice draws it again."""
    return generator(run.seed, f"{purpose} at {run.path[-1]}", run.stage)


def spoils_of(book: Book, run: Run, kind: str) -> Scene:
    """They take turns, so that a story does not repeat itself."""
    scenes = book.of_kind(kind)
    generator(run.seed, kind, 0).shuffle(scenes)
    return book.scenes[scenes[run.wins % len(scenes)]]


def opened(book: Book, run: Run, scene: Scene, more_offers: int = 0) -> Scene:
    """With its offers drawn, and without any that the run has already."""
    rng, options = luck(run, scene.name), list[Option]()
    owned, worth = {*run.deck, *run.boons}, None
    for option in (*scene.options[:1] * more_offers, *scene.options):
        gain = option.gain
        if gain.draw:
            supply = list(_supply(book, run, gain.draw))
            rng.shuffle(supply)
            name = _comparable(book, (one for one in supply if one not in owned), worth)
            if name is None:
                continue
            worth = book.worths.get(name) if worth is None else worth
            key = "boon" if gain.draw == "boon" else "card"
            gain = gain.model_copy(update={"draw": None, key: name})
        if name := gain.card or gain.boon:
            if name in owned:
                continue
            owned.add(name)
        options.append(option.model_copy(update={"gain": gain}))
    return scene.model_copy(update={"options": tuple(options)})


def _comparable(book: Book, names: Iterable[str], worth: float | None) -> str | None:
    """The first within the band, so that a choice is about the deck and not about strength."""

    def distance(name: str) -> float:
        return 0 if worth is None else max(book.band, abs(book.worths.get(name, worth) - worth))

    return min(names, key=distance, default=None)


def _supply(book: Book, run: Run, draw: Draw) -> Iterator[str]:
    if draw == "boon":
        yield from (boon.name for boon in book.boons if boon.drawn)
        return
    own = book.starters[run.starter].clan
    for clan, cards in book.rewards.items():
        if draw == "figure" or (clan == own) == (draw == "card"):
            yield from (n for n in cards if (book.cards[n].kind == "figure") == (draw == "figure"))


def pickable(book: Book, run: Run, task: Task) -> list[str]:
    if task == "train":
        units = [name for name in run.deck if book.cards[name].kind in UNIT_KINDS]
        return [name for name in units if name not in run.trained]
    spare = sum(run.deck.values()) - FEWEST_CARDS
    return [name for name, copies in run.deck.items() if copies <= spare]


def refusal(book: Book, run: Run, gain: Gain) -> str:
    if run.amber + gain.amber < 0:
        return f"You have only {run.amber} amber."
    if run.kariqo + gain.kariqo + min(0, gain.full_kariqo) < 1:
        return f"You have only {run.kariqo} kariqo."
    if gain.card and sum(run.deck.values()) + book.copies(gain.card) > LARGEST_DECK:
        return f"Your deck can hold only {LARGEST_DECK} cards."
    if gain.then == "forget" and not pickable(book, run, gain.then):
        return f"A deck needs {FEWEST_CARDS} cards."
    if gain.then == "train" and not pickable(book, run, gain.then):
        return "All your units are trained."
    return ""
