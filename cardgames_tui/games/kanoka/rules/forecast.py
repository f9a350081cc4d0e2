"""What playing a disc would do, from a view alone. Prompts, bots and the screen all use it."""

from statistics import fmean

from cardgames_tui.engine.text import listed
from cardgames_tui.engine.value import Value
from cardgames_tui.games.kanoka.rules.cards import Disc, Role
from cardgames_tui.games.kanoka.rules.scoring import BonusTables, Sum, possible_totals
from cardgames_tui.games.kanoka.rules.view import KanokaView


class Forecast(Value):
    role: Role
    own: Sum
    keeps_on_win: bool
    attack: Sum | None = None
    """The attack that it would answer, when that is face up."""

    def margins(self) -> list[int]:
        """Every equally likely amount by which the attack would be higher."""
        assert self.attack is not None
        values = possible_totals(self.own)
        return [attack - value for attack in possible_totals(self.attack) for value in values]

    def losses(self) -> list[int]:
        return [max(margin, 0) for margin in self.margins()]

    def merit(self) -> float:
        """Higher is better for this duel, with no thought for the next."""
        return fmean(possible_totals(self.own)) if self.attack is None else -fmean(self.losses())

    def headline(self) -> str:
        """Short enough for a card: "lose 2/4", "holds", "attack 9"."""
        if self.attack is None:
            return f"{'attack' if self.role == 'offense' else 'defend'} {spread(self.own)}"
        losses = sorted(set(self.losses()))
        if losses != [0]:
            return f"lose {_span(losses)}"
        return "hold, keep" if self.keeps_on_win and max(self.margins()) < 0 else "holds"

    def sentence(self) -> str:
        if self.attack is None:
            keep = " If it wins, you keep it." if self.keeps_on_win else ""
            if self.role == "offense":
                return f"Offense {spread(self.own)}: a lower defense loses the difference.{keep}"
            return f"Defense {spread(self.own)}: only a higher attack hurts you.{keep}"
        losses = sorted(set(self.losses()))
        result = "it holds" if losses == [0] else f"you lose {listed(losses, 'or')} life"
        wins = [margin < 0 for margin in self.margins()]
        if self.keeps_on_win and any(wins):
            result += ", and you keep it" if all(wins) else ", and you keep it if it wins"
        return f"Defense {spread(self.own)} against offense {spread(self.attack)}: {result}."


def spread(terms: Sum) -> str:
    """A sum's value: "8", or "7/9" before a roll."""
    return _span(sorted(set(possible_totals(terms))))


def _span(values: list[int]) -> str:
    return "/".join(map(str, values)) if len(values) < 3 else f"{values[0]}–{values[-1]}"


def forecast(tables: BonusTables, view: KanokaView, disc: Disc) -> Forecast:
    role, foe = view.role(view.me), view.picks[1 - view.me]
    attack = tables.terms(foe, "offense", disc) if foe and role == "defense" else None
    keeps = tables.kept_on_win(disc, role) and not view.is_worn(view.me, disc)
    return Forecast(role, tables.terms(disc, role, foe), keeps, attack)
