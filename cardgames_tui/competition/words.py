"""A competition in words, for the table, the screens and plain mode."""

from cardgames_tui.competition.pairing import DECIDERS, Pairing
from cardgames_tui.competition.progress import MOST_ABSENCES, Fixture, Progress
from cardgames_tui.competition.standings import DRAW, TIE_BREAKS, WIN
from cardgames_tui.drafting import order
from cardgames_tui.engine.text import counted, listed
from cardgames_tui.games import GAMES
from cardgames_tui.link.competition import Competition, Terms
from cardgames_tui.link.hosted import pace
from cardgames_tui.link.hosted.pace import MINUTE, NO_SHOW, is_slow

FORMATS = {"series": "series", "round-robin": "round robin", "knockout": "knockout"}
_LAST_ROUNDS = ("Final", "Semi-final", "Quarter-final")


def title(terms: Terms) -> str:
    games = [GAMES[game].title for game in dict.fromkeys(terms.games)]
    what = terms.title or (listed(games) if len(games) <= 2 else "Mixed")
    what += f" {terms.packs}," * bool(terms.packs)
    best_of = f", best of {terms.best_of}" * (terms.best_of > 1)
    return f"{what} {FORMATS[terms.format]}{best_of}"


def house_rules(terms: Terms) -> list[str]:
    options = GAMES[terms.games[0]].load().house_rules.options() if terms.rules else ()
    return [one.in_words(terms.rules[one.key]) for one in options if one.key in terms.rules]


def agreed(terms: Terms) -> list[str]:
    """What somebody signs up to, beyond the title."""
    games = [listed(GAMES[game].title for game in terms.games)] * (len(set(terms.games)) > 2)
    return [*games, f"{pace.pace(terms.turn_seconds)} a decision", *house_rules(terms)]


def best_of(games: int) -> str:
    return f"Best of {games}" if games > 1 else "One game"


def round_name(progress: Progress, number: int) -> str:
    league, to_go = len(progress.league), len(progress.league) + len(progress.bracket) - number
    if number < league:
        return f"Round {number + 1} of {league}"
    name = _LAST_ROUNDS[to_go - 1] if to_go <= len(_LAST_ROUNDS) else "First round"
    if not league:
        return name
    return "Play-off" if len(progress.bracket) == 1 else f"Play-off {name.lower()}"


def stage(progress: Progress, pairing: Pairing) -> str:
    """Of the pairing's next game: "Final, game 2 of 3"."""
    best_of, number = progress.terms.best_of, pairing.games + 1
    game = "decider" if number > best_of else f"game {number} of {best_of}" * (best_of > 1)
    if progress.terms.format == "series":
        return game.capitalize() or "One game"
    return ", ".join(filter(None, (round_name(progress, pairing.round), game)))


def score(progress: Progress, pairing: Pairing) -> str:
    names = [progress.names[one] for one in pairing.entrants]
    if len(names) == 2:
        return f"{names[0]} {pairing.wins[0]}–{pairing.wins[1]} {names[1]}"
    return ", ".join(f"{progress.names[one]} {pairing.wins_of(one)}" for one in pairing.entrants)


def versus(progress: Progress, fixture: Fixture) -> str:
    if fixture.pairing.games:
        return score(progress, fixture.pairing)
    return " v ".join(progress.names[one] for one in fixture.seats)


def note(progress: Progress, pairing: Pairing, *, after: bool = False) -> str:
    """For the table, during one of the pairing's games or after it."""
    is_long = progress.terms.best_of > 1 or pairing.games > 0
    if after and not pairing.end:
        return f"{score(progress, pairing)}. Next: {stage(progress, pairing).lower()}"
    if not pairing.end:
        return stage(progress, pairing) + f": {score(progress, pairing)}" * is_long
    if progress.is_over:
        return verdict(progress)
    return f"{round_name(progress, pairing.round)}: {outcome(progress, pairing)}"


def outcome(progress: Progress, pairing: Pairing) -> str:
    """Of a pairing that has ended."""
    others = listed(progress.names[one] for one in pairing.entrants if one != pairing.winner)
    if pairing.winner is None:
        return f"{others} drew" if pairing.is_drawn else f"neither of {others} came"
    winner, wins = progress.names[pairing.winner], sorted(pairing.wins, reverse=True)
    return {
        "bye": f"{winner} has a bye",
        "walkover": f"{winner} has a walkover against {others}",
        "lot": f"{winner} goes through against {others} by lot",
    }.get(pairing.end, f"{winner} beat {others}" + f" {wins[0]}–{wins[1]}" * (pairing.games > 1))


def verdict(progress: Progress) -> str:
    """Of a competition that is over."""
    champions = [progress.names[one] for one in progress.champions]
    if not champions:
        return "Nobody came to finish it"
    if progress.terms.format != "series":
        return f"{champions[0]} is the champion"
    only = progress.league[0][0]
    if len(champions) > 1:
        return f"{listed(champions)} share the series"
    wins = "–".join(map(str, sorted(only.wins, reverse=True)))
    return f"{champions[0]} wins the series {'by walkover' if only.end == 'walkover' else wins}"


def status(progress: Progress) -> str:
    if not progress.competition.begun:
        return f"{len(progress.names)} signed up"
    if progress.is_over:
        return verdict(progress)
    if progress.competition.is_drafting:
        return "Picking cards" if progress.terms.packs == "draft" else "Building decks"
    pairing = progress.due[0].pairing
    return (
        note(progress, pairing)
        if progress.terms.format == "series"
        else round_name(progress, pairing.round)
    )


def remark(progress: Progress, entrant: int) -> str:
    """Beside a row of the standings. A tie-break matters only once the games are played."""
    if entrant in progress.withdrawn:
        return "withdrew"
    return progress.tie_break(entrant) * bool(progress.is_over or progress.bracket)


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def facts(progress: Progress, fixture: Fixture) -> list[str]:
    """What the title does not say."""
    game = [GAMES[fixture.game].title] * (len(set(progress.terms.games)) > 1)
    return [*game, stage(progress, fixture.pairing)]


def latest(progress: Progress) -> str:
    """The last thing that happened."""
    for result in progress.competition.results[-1:]:
        if result.kind == "withdrew" and result.entrant is not None:
            return f"{progress.names[result.entrant]} withdrew"
        if pairing := progress.pairing_of(f"{result.round}.{result.table}."):
            if result.kind == "absent" and not pairing.end:
                return f"{progress.names[result.entrant or 0]} did not come"
            game = "a draw" if result.entrant is None else f"{progress.names[result.entrant]} won"
            return (
                outcome(progress, pairing) if pairing.end else f"{game}: {score(progress, pairing)}"
            )
    return ""


def cost_of_absence(progress: Progress, entrant: int) -> str:
    results = progress.competition.results
    missed = sum(one.kind == "absent" and one.entrant == entrant for one in results) + 1
    is_out = progress.bracket or missed >= MOST_ABSENCES
    more = "and is out" if is_out else "and the next time is withdrawn"
    return f"{progress.names[entrant]} forfeits this pairing, {more}."


def length(terms: Terms, count: int) -> str:
    """Of a tournament, leaving out deciders."""
    pairings = count - 1 if terms.format == "knockout" else count * (count - 1) // 2
    fewest, most = pairings * (terms.best_of // 2 + 1), pairings * terms.best_of
    games = f"{fewest} to {most}" if fewest < most else most
    return f"{games} games in all. Those between bots are settled at once."


def sign_up_advice(progress: Progress) -> str:
    competition, wanted = progress.competition, progress.terms.entrants[0] - len(progress.names)
    if not competition.own:
        return "Sign up to play. Anybody may watch."
    if wanted > 0:
        return f"Waiting for {counted(wanted, 'more player')}, people or bots."
    if competition.organiser in competition.own:
        return "Begin when everybody has signed up."
    organiser = progress.names[competition.organiser]
    place = "packs" if progress.terms.packs else "table"
    return f"{organiser} will begin it, and you will be called to your {place}."


def taking_over(competition: Competition) -> str:
    """For somebody who has signed up, and waits for the organiser."""
    if not competition.own or competition.organiser in competition.own:
        return ""
    limit = competition.terms.turn_seconds
    away, idle = map(pace.duration, (pace.organiser_grace(limit), pace.organiser_idle(limit)))
    return f"If the organiser is away {away} or idle {idle}, the next takes over."


def how_it_works(terms: Terms, *, hosted: bool) -> str:
    deciders = f"up to {DECIDERS} deciders are played"
    rules = {
        "series": f"The seats take turns, and the most wins take it. If it ends level, {deciders}.",
        "round-robin": f"Everybody meets everybody. A win is {WIN} points, a draw {DRAW} and a"
        f" bye none. Ties are broken by {listed(TIE_BREAKS, 'and then')}. Those still level at"
        " the top play off.",
        "knockout": f"The pairings and byes are drawn by lot. If a pairing ends level, {deciders},"
        " and then the lot decides.",
    }[terms.format]
    rotation = f"The games take turns: {listed(GAMES[game].title for game in terms.games)}."
    late = (
        f"is away from their table for {NO_SHOW // MINUTE} minutes" if hosted else "does not come"
    )
    no_show = f"Somebody who {late} forfeits that pairing, and the second time is withdrawn."
    has_no_shows = terms.format != "series" and not is_slow(terms.turn_seconds)
    rules = f"{about_packs(terms)} {rules}".lstrip()
    changed = f"House rules: {'; '.join(house_rules(terms))}." * bool(terms.rules)
    parts = rules, rotation * (len(terms.games) > 1), no_show * has_no_shows, changed
    return " ".join(filter(None, parts))


def about_packs(terms: Terms) -> str:
    if terms.packs is None:
        return ""
    for_pack, for_deck = map(pace.duration, pace.draft_seconds(terms.turn_seconds))
    late = f"{for_pack} for a pack, or " * (terms.packs == "draft") + f"{for_deck} for a deck"
    return order.RULES[terms.packs] + f" After {late}, a bot steps in." * bool(terms.turn_seconds)


def most_hand_overs(kind: order.Kind, people: int) -> str:
    """At one keyboard. Bots that sit between people make them fewer."""
    taken = [order.PICKS * (kind == "sealed")] * people
    turns = order.turns_left(taken, [False] * people, range(people), 0)
    return f"The keyboard changes hands at most {turns} times." * (people > 1)


def decks_ready(competition: Competition) -> str:
    ready = sum(bool(one.deck) for one in competition.entrants)
    return f"Decks ready: {ready} of {len(competition.entrants)}."
