"""The map of one run."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from cardgames_tui.campaign.book import Book
from cardgames_tui.engine.randomness import generator


@dataclass(frozen=True, slots=True)
class Place:
    kind: str
    holds: tuple[int, ...]
    """Opponents or one scene, by their places in the book."""
    roads: tuple[int, ...]
    """To these places of the next stage."""


Route = tuple[tuple[Place, ...], ...]


def draw_route(book: Book, seed: int) -> Route:
    """Nobody and nothing is met twice, as long as the book has others of the kind."""
    rng = generator(seed, "route", 0)
    supplies = {kind: _dealt(book.of_kind(kind), rng) for kind in book.kinds}
    widths = [stage.width for stage in book.stages[1:]]
    route = []
    for stage, next_width in zip(book.stages, [*widths, 0], strict=True):
        kinds, roads = rng.sample(stage.places, stage.width), _roads(stage.width, next_width, rng)
        holds = [tuple(islice(supplies[kind], book.kinds[kind].foes or 1)) for kind in kinds]
        route.append(tuple(map(Place, kinds, holds, roads)))
    return tuple(route)


def _dealt(items: list[int], rng: Random) -> Iterator[int]:
    while True:
        yield from rng.sample(items, len(items))


def _roads(width: int, next_width: int, rng: Random) -> list[tuple[int, ...]]:
    """Down both stages like a zip, so that all places are joined and no two roads cross."""
    roads: list[tuple[int, ...]] = [()] * width
    here = there = 0
    while here < width and there < next_width:
        roads[here] += (there,)
        lead = (here + 1) / width - (there + 1) / next_width
        if lead < 0 or (lead == 0 and rng.random() < 0.5):
            here += 1
        else:
            there += 1
    return roads
