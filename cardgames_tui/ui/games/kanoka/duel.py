"""What the two sides of the duel show at each moment, and the line beneath them."""

from collections.abc import Sequence

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value, replace
from cardgames_tui.games.kanoka.rules.cards import Disc
from cardgames_tui.games.kanoka.rules.events import Duel
from cardgames_tui.games.kanoka.rules.forecast import forecast
from cardgames_tui.games.kanoka.rules.scoring import BonusTables, Sum, total
from cardgames_tui.games.kanoka.rules.view import FoughtDuel, KanokaView
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.games.kanoka.panels import LINES, Side

HOW_TO_PLAY = (
    "If the attack is higher than the",
    "defense, the defender loses the",
    "difference in life. Then the",
    "roles swap. At 0 life you lose.",
)


class Stage(Value):
    attack: Side
    defense: Side
    caption: Span = ("", "")


class Staging:
    def __init__(self, tables: BonusTables, names: Sequence[str]) -> None:
        self._tables, self._names = tables, names

    def choosing(self, view: KanokaView, disc: Disc) -> Stage:
        """As things would stand if the viewer played this disc."""
        result, stage = forecast(self._tables, view, disc), self.waiting(view)
        title = f"If {self._title(view, view.me, disc)}"
        mine = Side(
            title,
            result.role,
            disc,
            result.own,
            lit=True,
            foe_known=bool(result.attack),
            worn=view.is_worn(view.me, disc),
        )
        if result.role == "offense":
            return Stage(mine, stage.defense, (result.sentence(), "text"))
        if result.attack is None:
            return Stage(stage.attack, mine, (result.sentence(), "text"))
        attack = replace(stage.attack, terms=result.attack, foe_known=True)
        return Stage(attack, mine, (result.sentence(), "bad" if any(result.losses()) else "good"))

    def unsummed(self, view: KanokaView, disc: Disc | None) -> Stage:
        """Only what each disc says of itself, with the one that the viewer is looking at."""
        stage = self.waiting(view)
        sides = {side.role: side for side in (stage.attack, stage.defense)}
        if disc is not None:
            role, title = view.role(view.me), f"If {self._title(view, view.me, disc)}"
            terms = self._tables.terms(disc, role, None)
            sides[role] = Side(
                title,
                role,
                disc,
                terms,
                lit=True,
                foe_known=False,
                worn=view.is_worn(view.me, disc),
            )
        attack, defense = (replace(side, summed=False) for side in sides.values())
        return Stage(attack, defense)

    def waiting(self, view: KanokaView) -> Stage:
        """The discs played so far. Once both are down, their sums wait for the clash."""
        sides = [self._played(view, seat) for seat in (view.attacker, 1 - view.attacker)]
        if all(view.committed):
            sides = [replace(side, counted=0) for side in sides]
        elif not any(view.committed):
            title = "Last duel" if view.last else "How a duel works"
            words = self._recap(view.last) if view.last else HOW_TO_PLAY
            sides[1] = replace(sides[1], title=title, words=words)
        return Stage(sides[0], sides[1])

    def clashing(self, duel: FoughtDuel, progress: float) -> Stage:
        """The sums are added up one line at a time: the attack, then the defense."""
        stage, lines = self.fought(duel), int(progress * 2 * LINES) + 1
        return Stage(_counted_to(stage.attack, lines), _counted_to(stage.defense, lines - LINES))

    def fought(self, duel: FoughtDuel) -> Stage:
        result, names = duel.result, self._names
        attacker, defender = names[result.attacker], names[1 - result.attacker]
        held = result.defense_value > result.attack_value
        attack = Side(f"{attacker} attacks with {result.attack}", "offense", result.attack)
        defense = Side(f"{defender} defends with {result.defense}", "defense", result.defense)
        return Stage(
            replace(attack, terms=duel.clash.attack, worn=result.damage > 0 and not result.kept),
            replace(defense, terms=duel.clash.defense, worn=held and not result.kept),
            self._verdict(result),
        )

    def _played(self, view: KanokaView, seat: Seat) -> Side:
        role, disc, name = view.role(seat), view.picks[seat], self._names[seat]
        if disc is None:
            words = "has chosen a disc in secret" if view.committed[seat] else "has yet to choose"
            return Side(role.capitalize(), role, words=(name, words))
        terms = self._tables.terms(disc, role, None)
        return Side(
            self._title(view, seat, disc),
            role,
            disc,
            terms,
            foe_known=False,
            worn=view.is_worn(seat, disc),
        )

    def _title(self, view: KanokaView, seat: Seat, disc: Disc) -> str:
        return (
            f"{self._names[seat]} {'attacks' if seat == view.attacker else 'defends'} with {disc}"
        )

    def _verdict(self, duel: Duel) -> Span:
        values = f"{duel.attack_value} against {duel.defense_value}"
        defender = self._names[1 - duel.attacker]
        keeper = self._names[duel.attacker] if duel.kept == "attack" else defender
        kept = f" {keeper} keeps the disc." if duel.kept else ""
        if duel.damage:
            return f"{values}: {defender} loses {duel.damage} life.{kept}", "bold bad"
        return f"{values}: the defense holds.{kept}", "bold good"

    def _recap(self, duel: FoughtDuel) -> tuple[str, ...]:
        result = duel.result
        defender = self._names[1 - result.attacker]
        return (
            f"attack  {result.attack}:  {_working(duel.clash.attack)}",
            f"defense {result.defense}:  {_working(duel.clash.defense)}",
            "",
            f"{defender} lost {result.damage} life." if result.damage else "The defense held.",
        )


def _counted_to(side: Side, lines: int) -> Side:
    return replace(side, counted=max(0, min(LINES, lines)), adding=0 < lines <= LINES)


def _working(terms: Sum) -> str:
    level, *bonuses = (term.amount for term in terms)
    added = "".join(f" {'−' if bonus < 0 else '+'} {abs(bonus)}" for bonus in bonuses)
    return f"{level}{added} = {total(terms):<2}"
