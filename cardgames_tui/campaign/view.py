"""A run as its player may see it: without its seeds, or what waits in the scenes ahead."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from cardgames_tui.campaign import wording
from cardgames_tui.campaign.book import Book, Opponent, Option
from cardgames_tui.campaign.fights import as_played, foe_kariqo
from cardgames_tui.campaign.route import Place
from cardgames_tui.campaign.run import Deed, Run
from cardgames_tui.campaign.scenes import pickable, refusal
from cardgames_tui.engine.text import counted, listed
from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.games.kari_ta.text.wording import rules_text
from cardgames_tui.link.campaign import Choice, Face, Foe, Page, RunView, Spot

_TASKS = {"forget": "Which card do you give up?", "train": "Which unit do you train?"}
_ENDINGS = {"won": "Chieftain", "lost": "Fallen", "left": "Turned back"}


def view_of(book: Book, run: Run, number: int) -> RunView:
    spots = tuple(
        tuple(_spot(book, run, stage, place) for place in places)
        for stage, places in enumerate(run.route)
    )
    boons = [book.boon(name) for name in run.boons]
    return RunView(
        number=number,
        step=run.step,
        heading=heading(book, run),
        page=_page(book, run, spots),
        news=run.news,
        map=spots,
        path=run.path,
        roads=() if run.ending else run.roads,
        kariqo=run.kariqo,
        full_kariqo=run.full_kariqo,
        amber=run.amber,
        deck=tuple(_held(book, run, name) for name in run.deck),
        deck_size=sum(run.deck.values()),
        boons=tuple(Choice(b.name, f"{wording.boon_words(book, b)} {b.flavour}") for b in boons),
        terms=wording.rank_words(book, book.ranks[run.rank - 1]),
        story=_story(book, run),
        ending=run.ending,
    )


def heading(book: Book, run: Run) -> str:
    return f"{book.starters[run.starter].name}, rank {run.rank}"


def standing(book: Book, run: Run) -> str:
    fights = sum(book.kinds[places[0].kind].foes > 0 for places in run.route)
    return f"{run.wins} of {counted(fights, 'fight')} won, {run.points} points"


def face(card: Card) -> Face:
    kind = wording.kind_words(card)
    return Face(card.name, kind, rules_text(card), card.picture, card.small_picture)


def _page(book: Book, run: Run, spots: tuple[tuple[Spot, ...], ...]) -> Page:
    if run.ending:
        return Page("over", _ENDINGS[run.ending], standing(book, run))
    if run.must_fight:
        here = spots[run.stage][run.path[-1]]
        return Page("fight", f"{here.title}, {here.region}", here.about)
    if run.task:
        cards = tuple(_held(book, run, name) for name in pickable(book, run, run.task))
        return Page("scene", _TASKS[run.task], "", cards)
    if run.scenes:
        scene = run.scenes[0]
        choices = tuple(_option(book, run, option) for option in scene.options)
        return Page("scene", scene.name, scene.text, choices, face(book.cards[scene.art]))
    ahead = [spots[run.stage + 1][road] for road in run.roads]
    question = "Which way?" if len(ahead) > 1 else "There is one way on."
    return Page("road", ahead[0].region, question, tuple(map(_road, ahead)))


def _road(spot: Spot) -> Choice:
    names = listed(foe.name for foe in spot.foes) if spot.foes else ""
    return Choice(f"{spot.title}: {names}" if names else spot.title, spot.about)


def _spot(book: Book, run: Run, stage: int, place: Place) -> Spot:
    kind = book.kinds[place.kind]
    foes = tuple(_foe(book, run, stage, book.opponents[at]) for at in place.holds if kind.foes)
    return Spot(kind.sign, kind.title, kind.about, book.stages[stage].region, place.roads, foes)


def _foe(book: Book, run: Run, stage: int, foe: Opponent) -> Foe:
    persona, twist = foe.persona, wording.twist_words(book, foe.twist)
    kariqo = foe_kariqo(book, run, stage, foe)
    return Foe(
        persona.name,
        persona.title,
        persona.portrait,
        persona.small_portrait,
        foe.intro,
        persona.habit,
        kariqo,
        twist,
    )


def _option(book: Book, run: Run, option: Option) -> Choice:
    gain = option.gain
    label = option.label.replace("{}", gain.card or gain.boon or "")
    about = wording.option_words(book, run, option)
    card = face(as_played(book, run, gain.card)) if gain.card else None
    return Choice(label, about, refusal(book, run, gain), card)


def _held(book: Book, run: Run, name: str) -> Choice:
    card = as_played(book, run, name)
    return Choice(name, wording.copies_words(card, run.deck[name]), card=face(card))


def _story(book: Book, run: Run) -> tuple[tuple[str, str], ...]:
    by_region = groupby(run.deeds, lambda deed: book.stages[deed.stage].region)
    return (
        ("", book.starters[run.starter].opening),
        *((region, " ".join(_sentences(deeds))) for region, deeds in by_region),
        *([("", book.endings[run.ending])] if run.ending else []),
    )


def _sentences(deeds: Iterable[Deed]) -> Iterator[str]:
    """All that was bought at one stall goes in one."""

    def wording_of(deed: Deed) -> tuple[int, str]:
        return deed.stage, deed.told.replace(deed.gained, "{}") if deed.gained else deed.told

    for (_, told), alike in groupby(deeds, wording_of):
        yield told.replace("{}", listed(deed.gained for deed in alike))
