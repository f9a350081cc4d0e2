"""From one state of a run to the next."""

from math import ceil

from cardgames_tui.campaign.book import Book, Outcome
from cardgames_tui.campaign.route import draw_route
from cardgames_tui.campaign.run import Deed, Run
from cardgames_tui.campaign.scenes import luck, opened, pickable, refusal, spoils_of
from cardgames_tui.engine.errors import IllegalMove
from cardgames_tui.engine.text import counted, listed
from cardgames_tui.engine.value import replace

NARROW = 5


def begin(book: Book, starter: str, rank: int, seed: int, deals: int) -> Run:
    chosen = book.starters[starter]
    return Run(
        seed=seed,
        deals=deals,
        starter=starter,
        rank=rank,
        route=draw_route(book, seed),
        kariqo=chosen.kariqo,
        full_kariqo=chosen.kariqo,
        amber=book.amber,
        deck=dict(chosen.deck),
        news=chosen.opening,
    )


def refusals(book: Book, run: Run) -> list[str]:
    """One for each option now, and empty for those that can be taken."""
    if run.ending or run.must_fight:
        return []
    if run.task:
        return [""] * len(pickable(book, run, run.task))
    if run.scenes:
        return [refusal(book, run, option.gain) for option in run.scenes[0].options]
    return [""] * len(run.roads)


def choose(book: Book, run: Run, option: int) -> Run:
    reasons = refusals(book, run)
    if option not in range(len(reasons)):
        raise IllegalMove("That is not one of the choices now.")
    if reasons[option]:
        raise IllegalMove(reasons[option])
    run = replace(run, step=run.step + 1, news="")
    if run.task:
        return _pick(book, run, pickable(book, run, run.task)[option])
    return _settle(book, run, option) if run.scenes else _travel(book, run, run.roads[option])


def after_fight(book: Book, run: Run, kariqo: int, rounds: int) -> Run:
    """`kariqo` is what a winner had left, and 0 for anybody else."""
    foes = [book.opponents[at] for at in run.place.holds]
    run = replace(run, step=run.step + 1, must_fight=False, news="")
    if kariqo <= 0:
        names, lasted = listed(foe.persona.name for foe in foes), counted(rounds, "round")
        told = f"Against {names} you stood for {lasted}, and no longer."
        return replace(_told(run, told), kariqo=0, ending="lost")
    kind, boons = book.kinds[run.place.kind], [book.boon(name) for name in run.boons]
    told = " ".join(foe.beaten for foe in foes)
    if kariqo <= NARROW:
        told += f" It was close: you had {kariqo} kariqo left."
    run = replace(_told(run, told), wins=run.wins + 1, points=run.points + kind.points)
    if not run.roads:
        points = run.points + kariqo * book.points_a_kariqo
        return replace(run, kariqo=kariqo, points=points, ending="won")
    mended = ceil(max(0, run.kariqo - kariqo) * book.ranks[run.rank - 1].mends)
    rested = min(run.full_kariqo, kariqo + mended + sum(boon.kariqo_a_win for boon in boons))
    amber = kind.amber + sum(boon.amber_a_win for boon in boons)
    more = sum(boon.more_offers for boon in boons)
    spoils = [spoils_of(book, run, one) for one in kind.spoils]
    rest = f", and a night's rest makes it {rested}" * (rested > kariqo)
    return replace(
        run,
        kariqo=rested,
        amber=run.amber + amber,
        scenes=tuple(opened(book, run, scene, more) for scene in spoils),
        news=f"You won with {kariqo} kariqo{rest}. You take {amber} amber.",
    )


def give_up(run: Run) -> Run:
    return replace(run, step=run.step + 1, must_fight=False, scenes=(), task=None, ending="left")


def _travel(book: Book, run: Run, place: int) -> Run:
    run = replace(run, path=(*run.path, place))
    if book.kinds[run.place.kind].foes:
        return replace(run, must_fight=True)
    return replace(run, scenes=(opened(book, run, book.scenes[run.place.holds[0]]),))


def _settle(book: Book, run: Run, at: int) -> Run:
    scene, *later = run.scenes
    option = scene.options[at]
    if option.stays:
        others = scene.options[:at] + scene.options[at + 1 :]
        later.insert(0, scene.model_copy(update={"options": others}))
    outcome: Outcome = option
    if option.risk and luck(run, f"risk {at}").random() < option.risk.chance:
        outcome = option.risk
    return _gained(book, replace(run, scenes=tuple(later)), outcome)


def _gained(book: Book, run: Run, outcome: Outcome) -> Run:
    gain = outcome.gain
    full = max(1, run.full_kariqo + gain.full_kariqo)
    run = replace(
        run,
        full_kariqo=full,
        kariqo=max(1, min(full, run.kariqo + gain.kariqo + gain.full_kariqo)),
        amber=max(0, run.amber + gain.amber),
        deck=run.deck | ({gain.card: book.copies(gain.card)} if gain.card else {}),
        boons=run.boons + ((gain.boon,) if gain.boon else ()),
        task=gain.then if gain.then and pickable(book, run, gain.then) else None,
    )
    gained = gain.card or gain.boon or ""
    return _told(run, outcome.told.replace("{}", gained), gained)


def _pick(book: Book, run: Run, card: str) -> Run:
    if run.task == "train":
        told = f"{card} gained +{book.training} attack."
        run = replace(run, trained=(*run.trained, card))
    else:
        told = f"You left {card} behind."
        deck = {name: copies for name, copies in run.deck.items() if name != card}
        run = replace(run, deck=deck, trained=tuple(name for name in run.trained if name != card))
    return _told(replace(run, task=None), told)


def _told(run: Run, told: str, gained: str = "") -> Run:
    deeds = (*run.deeds, Deed(run.stage, told, gained))
    return replace(run, deeds=deeds, news=told) if told else run
