"""Each seat's cards by name, arranged for quick use. Two decks may differ over one name."""

from collections.abc import Iterable, Sequence

from cardgames_tui.engine.start import Start
from cardgames_tui.games.kari_ta.rules.cards import Ability, Card, KariTaDeck
from cardgames_tui.games.kari_ta.rules.pieces import Chain, Ref, Unit
from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS, Aim, Find, Tribe, Trigger

WATCHING_DEATHS: set[Trigger] = {"on_friend_death", "on_enemy_death"}


class Entry:
    def __init__(self, card: Card, *, is_token: bool = False) -> None:
        self.card, self.kind, self.tribe, self.is_token = card, card.kind, card.tribe, is_token
        self.aims = card.aims() if card.kind == "effect" else frozenset()
        self.numbers = (card.attack, card.kariqo, card.keywords)
        self.only_on_owner = all(one.target in ("you", "friend") for one in card.abilities)
        self.conditions = {one.only_if for one in card.abilities}
        self.on: dict[Trigger, list[Ability]] = {}
        for ability in card.abilities:
            self.on.setdefault(ability.trigger, []).append(ability)
        self.ongoing = self.on.get("ongoing", [])
        self.fourth_tier = frozenset(self.on) - {"ongoing", "on_death", *WATCHING_DEATHS}
        """Those of its triggers that fire in their turn, among the units' abilities."""


def _stays_at_home(ability: Ability) -> bool:
    return (
        ability.target in ("self", "your_unit", "your_units", "your_other_units")
        and ability.per in (None, "your_unit", "your_equipment", "discarded_unit")
        and ability.only_if in (None, "alone", "friend", "equipped")
    )


class Catalogue:
    def __init__(self, decks: Sequence[KariTaDeck], starts: Sequence[Start] = ()) -> None:
        self.starts = starts or [Start()] * len(decks)
        self.entries: list[dict[str, Entry]] = [{} for _ in decks]
        self.decks = [deck.all_cards() for deck in decks]
        self.triggers: set[Trigger] = set()
        """All that any card has, so that a game spends no time on the others."""
        self.auras_cross = False
        """Whether any ongoing ability looks at another player's field, or reaches into it."""
        for seat, deck in enumerate(decks):
            for card in deck.cards:
                self.add(seat, card)

    def add(self, seat: int, card: Card) -> None:
        entry = self.entries[seat][card.name] = Entry(card)
        self.triggers.update(entry.on)
        self.auras_cross |= not all(map(_stays_at_home, entry.ongoing))
        for token in card.tokens():
            self.entries[seat][token.name] = Entry(token, is_token=True)

    def card(self, seat: int, name: str) -> Card:
        return self.entries[seat][name].card

    def full_kariqo(self, seat: int, usual: int) -> int:
        start = self.starts[seat]
        return start.full_life or start.life or usual

    def is_token(self, unit: Unit) -> bool:
        return self.entries[unit.seat][unit.card].is_token

    def of_tribe(self, units: list[Unit], tribe: Tribe | None) -> list[Unit]:
        """All of them, if no tribe is named."""
        if tribe is None:
            return units
        return [unit for unit in units if self.entries[unit.seat][unit.card].tribe == tribe]

    def fitting(
        self, seat: int, names: list[str], find: Find | None, tribe: Tribe | None, own: str = ""
    ) -> list[int]:
        """The places of the cards that are sought. `own` is the card that seeks a copy."""
        if find == "copy":
            return [at for at, name in enumerate(names) if name == own]
        kinds = UNIT_KINDS if find == "unit" else (find,)
        wanted = [
            name
            for name, entry in self.entries[seat].items()
            if entry.kind in kinds and (find != "unit" or tribe in (None, entry.tribe))
        ]
        return [at for at, name in enumerate(names) if name in wanted]

    def aims(self, seat: int, names: Iterable[str]) -> frozenset[Aim]:
        """The kinds of target that are legal for every one of these Effects."""
        first, *others = [self.entries[seat][name].aims for name in names]
        return first.intersection(*others) if others else first

    def chain_aims(self, chain: Chain) -> frozenset[Aim]:
        if len(chain.links) == 1:
            return self.entries[chain.seat][chain.links[0].card].aims
        return self.aims(chain.seat, [link.card for link in chain.links])

    def tier(self, seat: int, names: Iterable[str], target: Ref) -> int:
        """When these Effects resolve, all together, if they are aimed at that target."""
        if target.kind in ("effect", "chain"):
            return 2
        at_owner = target.kind == "player" and target.seat == seat
        return 1 if at_owner and all(self.entries[seat][n].only_on_owner for n in names) else 3

    def chain_tier(self, chain: Chain) -> int:
        assert chain.target is not None
        return self.tier(chain.seat, [link.card for link in chain.links], chain.target)

    def abilities(self, unit: Unit, trigger: Trigger) -> list[tuple[Ref, Ability]]:
        """The unit's own, then its equipment's, each with the card that it comes from."""
        entries = self.entries[unit.seat]
        found = []
        for ability in entries[unit.card].on.get(trigger, ()):
            found.append((unit.ref, ability))
        for gear in unit.equipment:
            for ability in entries[gear.card].on.get(trigger, ()):
                found.append((unit.gear_ref(gear), ability))
        return found

    def lasting(self, chain: Chain, trigger: Trigger) -> list[tuple[Ref, Ability]]:
        """The abilities of those of a chain's cards that have taken hold."""
        entries = self.entries[chain.seat]
        return [
            (chain.link_ref(link), ability)
            for link in chain.links
            if link.rounds
            for ability in entries[link.card].on.get(trigger, ())
        ]
