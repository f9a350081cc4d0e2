"""Clan Wars as lines of text and numbered choices."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import listed
from cardgames_tui.link.campaign import TITLE, Camp, Choice, Foe, NewRun, RunView, Spot
from cardgames_tui.link.library import Library
from cardgames_tui.ui.plain import wording
from cardgames_tui.ui.plain.game import PlainGame
from cardgames_tui.ui.plain.review import read_review
from cardgames_tui.ui.plain.streams import ReadLine, Say, read_word
from cardgames_tui.ui.words import campaign_words as words

WORDS = {
    "deck": "your cards, boons and rank",
    "map": "the road ahead",
    "story": "the run so far",
    "review": "the decisions that mattered in the fight that you have just had",
    "rules": f"how {TITLE} works",
    "quit": "leave; every step is saved",
}


class _Left(Exception):
    """The player quit, or the input ended."""


class PlainCampaign:
    def __init__(self, library: Library, read_line: ReadLine, say: Say) -> None:
        self._library, self._read_line, self._say = library, read_line, say
        self._last_fight: int | None = None

    async def play(
        self, *, go_on: bool = False, new: bool = False, seed: int | None = None
    ) -> None:
        """It begins at the camp, unless told to go on with the latest run or to begin one."""
        try:
            camp = self._library.camp()
            if new:
                await self._new_run(camp, seed)
            elif go_on and camp.unfinished:
                await self._run(self._library.campaign_run(camp.unfinished[0].number))
            while True:
                await self._camp(self._library.camp())
        except _Left:
            self._say(f"You left {TITLE}. Every step is saved.")

    async def _camp(self, camp: Camp) -> None:
        going = [run for run in camp.unfinished if run != camp.todays]
        labels = [f"{words.going_on(run)}. {run.about}" for run in going]
        labels += ["New run", f"Today's run. {words.about_today(camp)}", "Today's scores"]
        ended = [run for run in camp.runs if run.ending]
        about = " ".join([f"{TITLE}.", words.PITCH, *words.record(camp)])
        at = await self._ask(about, labels + ["Past runs"] * bool(ended))
        try:
            match at - len(going):
                case 0:
                    await self._new_run(camp, None)
                case 1 if camp.todays:
                    await self._run(self._library.campaign_run(camp.todays.number))
                case 1:
                    await self._begin(camp, NewRun(daily=True))
                case 2:
                    self._say(*_scores(camp))
                case 3:
                    labels = [("Chieftain. " * (run.ending == "won")) + run.about for run in ended]
                    past = ended[await self._ask("Which run?", labels)]
                    await self._run(self._library.campaign_run(past.number))
                case _:
                    await self._run(self._library.campaign_run(going[at].number))
        except CardGamesError as error:
            self._say(str(error))

    async def _new_run(self, camp: Camp, seed: int | None) -> None:
        decks = [outset.choice for outset in camp.outsets]
        outset = camp.outsets[await self._pick("Choose your clan.", decks, cards=False)]
        several = sum(not rank.refusal for rank in camp.ranks) > 1
        rank = await self._pick("Choose a rank.", camp.ranks) if several else 0
        await self._begin(camp, NewRun(outset.key, rank + 1, seed))

    async def _begin(self, camp: Camp, wanted: NewRun) -> None:
        old = camp.replaced_by(daily=wanted.daily)
        if not old or await self._ask(f"Give up your run? {old.about}.", ["Keep it", "Give it up"]):
            await self._run(self._library.begin_run(wanted))

    async def _run(self, run: RunView) -> None:
        library = self._library
        while not run.ending:
            page = run.page
            self._say("", *[run.news] * bool(run.news), _status(run))
            if page.phase == "fight":
                self._say(f"{page.title}. {page.text}")
                self._say(*(line for foe in run.here.foes for line in _foe(foe)))
                await self._ask(words.stakes(run), ["Fight"], run)
                await self._fight(run)
                run = library.campaign_run(run.number)
                continue
            choices = _roads(run) if page.phase == "road" else page.choices
            title = page.title if page.title.endswith("?") else f"{page.title}."
            at = await self._pick(f"{title} {page.text}".strip(), choices, run)
            run = library.choose_in_run(run.number, run.step, at)
        self._say("", *_story(run))
        place = words.place_today(library.camp(), run.number)
        ending = f"{run.page.title}: {run.page.text}{f'; {place}' * bool(place)}."
        ending += f" {run.news}" * bool(run.news and run.ending == "won")
        if await self._ask(ending, ["Back to camp", "Save the deck"], run):
            self._say(words.kept(library.keep_run_deck(run.number)))

    async def _fight(self, run: RunView) -> None:
        with closing(self._library.fight_in_run(run.number)) as link:
            game = PlainGame(link, self._library, self._read_line, self._say)
            if not await game.play():
                raise _Left
        self._last_fight = game.to_review
        if self._last_fight is not None:
            self._say("To see what mattered in that fight, type review.")

    async def _review(self, match: int) -> None:
        try:
            await read_review(self._library, match, self._say, self._read_line, own=(0,))
        except CardGamesError as error:
            self._say(str(error))

    async def _pick(
        self,
        text: str,
        choices: Sequence[Choice],
        run: RunView | None = None,
        *,
        cards: bool = True,
    ) -> int:
        labels = [_described(choice, cards=cards) for choice in choices]
        refusals = {at: choice.refusal for at, choice in enumerate(choices) if choice.refusal}
        return await self._ask(text, labels, run, refusals)

    async def _ask(
        self,
        text: str,
        labels: Sequence[str],
        run: RunView | None = None,
        refusals: Mapping[int, str] = {},
    ) -> int:
        question = [text, *wording.numbered(labels)]
        answers = {"": question, "rules": list(words.HELP)}
        if run:
            answers |= {"deck": [*_pack(run)], "map": [*_map(run)], "story": [*_story(run)]}
        if self._last_fight is not None:
            answers["review"] = question
        known = {word: meaning for word, meaning in WORDS.items() if word in (*answers, "quit")}
        answers["help"] = answers["?"] = wording.help_lines(known)
        self._say(*question)
        while (word := await read_word(self._read_line)) is not None:
            if word == "review" and self._last_fight is not None:
                await self._review(self._last_fight)
            if (at := wording.chosen(word, len(labels))) is None:
                self._say(*answers.get(word, [wording.not_a_choice(word)]))
            elif at in refusals:
                self._say(refusals[at])
            else:
                return at
        raise _Left


def _status(run: RunView) -> str:
    return f"You have {run.kariqo} of {run.full_kariqo} kariqo, and {run.amber} amber."


def _described(choice: Choice, *, cards: bool = True) -> str:
    card = [f"{choice.card.kind}.", choice.card.text] if choice.card and cards else []
    refusal = f"Not now: {choice.refusal}" * bool(choice.refusal)
    return " ".join(filter(None, [f"{choice.label}.", *card, choice.about, refusal]))


def _foe(foe: Foe) -> list[str]:
    return [f"{foe.name}, {foe.title}: {foe.kariqo} kariqo. {foe.intro}", foe.habit, foe.twist]


def _any_of(spots: Iterable[Spot]) -> str:
    names = (
        f"{spot.title} ({listed(foe.name for foe in spot.foes)})" if spot.foes else spot.title
        for spot in spots
    )
    return listed(dict.fromkeys(names), "or")


def _roads(run: RunView) -> list[Choice]:
    """Each with its twists and with where it leads, which the map would show."""
    choices, column = [], len(run.path)
    for choice, road in zip(run.page.choices, run.roads, strict=True):
        spot, about = run.map[column][road], [choice.about]
        about += [f"{foe.name} has {foe.kariqo} kariqo. {foe.twist}" for foe in spot.foes]
        if spot.roads:
            about.append(f"Then: {_any_of(run.map[column + 1][at] for at in spot.roads)}.")
        choices.append(Choice(choice.label, " ".join(about)))
    return choices


def _map(run: RunView) -> Iterator[str]:
    lanes = set(run.roads)
    for steps, column in enumerate(run.map[len(run.path) :] if lanes else (), 1):
        spots = [column[lane] for lane in sorted(lanes)]
        yield f"{steps} ahead, {spots[0].region}: {_any_of(spots)}."
        lanes = {road for spot in spots for road in spot.roads}
    yield "There the road ends."


def _pack(run: RunView) -> Iterator[str]:
    yield f"{run.heading}. {run.terms}"
    yield from map(_described, run.boons)
    yield f"Your {run.deck_size} cards:"
    yield from map(_described, run.deck)


def _story(run: RunView) -> Iterator[str]:
    return (f"{heading}. {text}" if heading else text for heading, text in run.story)


def _scores(camp: Camp) -> list[str]:
    return [
        f"Place {one.place}: {words.scorer(one)}, {one.points} points; {words.progress(one)}."
        for one in camp.scores
    ] or ["Nobody has set out today."]
