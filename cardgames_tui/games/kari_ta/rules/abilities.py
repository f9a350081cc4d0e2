"""What each verb does."""

from collections.abc import Iterator

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules.board import Board
from cardgames_tui.games.kari_ta.rules.cards import TOKEN_CARDS, Ability, Card
from cardgames_tui.games.kari_ta.rules.catalogue import WATCHING_DEATHS
from cardgames_tui.games.kari_ta.rules.events import Worked
from cardgames_tui.games.kari_ta.rules.pieces import CLOSING, MOST_UNITS, Chain, Ref, Unit
from cardgames_tui.games.kari_ta.rules.targets import Origin, amount_of, reach
from cardgames_tui.games.kari_ta.rules.vocabulary import COUNTED_VERBS, Trigger

MOST_TRIGGERS = 50
_CHANGE_NO_BONUS = ("damage", "heal", "shield", "draw", "search", "stun", "reveal", "redirect")


def use(board: Board, source: Ref, ability: Ability, origin: Origin) -> bool:
    """Carry out one ability. False if it had nothing to act on."""
    verb, amount = ability.verb, amount_of(board.catalogue, board.state, ability, origin)
    if not amount and verb in COUNTED_VERBS:
        return False
    if not (reached := reach(board.catalogue, board.state, ability, origin)):
        return False
    work = _Work(board, source, ability, amount)
    if ability.token:
        targets = _summon(board, origin.seat, TOKEN_CARDS[ability.token], amount)
    else:
        targets = tuple(filter(None, map(work.on, reached)))
    if not targets:
        return False
    if changes_bonuses := verb not in _CHANGE_NO_BONUS:
        board.recount({ref.seat for ref in targets})
    told = work.healed or amount
    board.emit(Worked(source, verb, targets, told, work.absorbed, tuple(work.shown)))
    if verb == "search":
        _bring_to_top(board, source, ability, amount)
    if verb in ("draw", "search"):
        for ref in targets:
            board.draw(ref.seat, amount)
    if changes_bonuses or verb == "damage":
        board.clear_dead()
    return True


def _summon(board: Board, seat: Seat, token: Card, count: int) -> tuple[Ref, ...]:
    state = board.state
    units, fresh = state.sides[seat].units, state.tier != CLOSING
    summoned = [
        Unit(state.new_id(), seat, token.name, token.attack, token.kariqo, fresh=fresh)
        for _ in range(min(count, MOST_UNITS - len(units)))
    ]
    units += summoned
    return tuple([unit.ref for unit in summoned])


def _bring_to_top(board: Board, source: Ref, ability: Ability, count: int) -> None:
    """A search is a draw from a stacked deck, so nobody else learns whether it found anything."""
    deck = board.state.sides[source.seat].deck
    places = board.catalogue.fitting(source.seat, deck, ability.find, ability.tribe, source.name)
    # At random, since the nearest would tell of the order; and with the same luck, whatever fits.
    shuffled = board.steps.rng.sample(range(len(deck)), len(deck))
    chosen = [at for at in shuffled if at in places][:count]
    deck += [deck.pop(at) for at in sorted(chosen, reverse=True)]


def mourn(board: Board) -> None:
    """Fire what the deaths so far set off, and then what the deaths that follow do."""
    fired = 0
    while board.fallen:
        wave = sorted(board.fallen, key=lambda unit: board.state.order.index(unit.seat))
        board.fallen = []
        for unit in wave:
            for source, ability, origin in _set_off_by(board, unit):
                if fired < MOST_TRIGGERS:
                    fired += 1
                    use(board, source, ability, origin)


def _set_off_by(board: Board, dead: Unit) -> Iterator[tuple[Ref, Ability, Origin]]:
    catalogue, state = board.catalogue, board.state
    for source, ability in catalogue.abilities(dead, "on_death"):
        yield source, ability, Origin(dead.seat, dead)
    if catalogue.triggers.isdisjoint(WATCHING_DEATHS):
        return
    for unit in state.units():
        own = unit.seat == dead.seat
        trigger: Trigger = "on_friend_death" if own else "on_enemy_death"
        if trigger not in catalogue.triggers:
            continue
        for source, ability in catalogue.abilities(unit, trigger):
            # Or a token that falls as it arrives could replace itself for ever.
            endless = ability.token and catalogue.is_token(dead)
            meant = not own or catalogue.of_tribe([dead], ability.tribe)
            if meant and not endless and (bearer := state.unit(source)):
                yield source, ability, Origin(unit.seat, bearer)


class _Work:
    """One use of an ability, over all that it reaches."""

    def __init__(self, board: Board, source: Ref, ability: Ability, amount: int) -> None:
        self._board, self._source, self._ability, self._amount = board, source, ability, amount
        self.absorbed = self.healed = 0
        self.shown: list[str] = []

    def on(self, ref: Ref) -> Ref | None:
        """Returns what to call the target in the log, or None if nothing happened to it."""
        state = self._board.state
        if ref.kind == "player":
            return ref if self._on_player(ref.seat) else None
        if ref.kind in ("effect", "chain"):
            chain = state.chain(ref)
            return self._on_effect(chain, ref) if chain else None
        unit = state.unit(ref)
        assert unit is not None
        if ref.kind == "equipment":
            self._board.remove_gear(unit, ref, to_hand=self._ability.verb == "return_to_hand")
            return ref
        return ref if self._on_unit(unit) else None

    def _heal(self, missing: int) -> int:
        healed = min(self._amount, missing)
        self.healed = max(self.healed, healed)
        return healed

    def _on_player(self, seat: int) -> bool:
        board, amount = self._board, self._amount
        side = board.state.sides[seat]
        match self._ability.verb:
            case "damage":
                self.absorbed += board.hurt_player(seat, amount)
            case "heal":
                full = board.catalogue.full_kariqo(seat, board.rules.kariqo)
                healed = self._heal(full - side.kariqo)
                side.kariqo += healed
                return healed > 0
            case "shield":
                side.shield += amount
            case "discard":
                if not side.hand:
                    return False
                for card in board.steps.rng.sample(side.hand, min(amount, len(side.hand))):
                    board.take_from_hand(seat, card)
                    side.discards.append(card)
                    self.shown.append(card)
            case "recall":
                find, tribe, own = self._ability.find, self._ability.tribe, self._source.name
                places = board.catalogue.fitting(seat, side.discards, find, tribe, own)
                self.shown = [side.discards.pop(at) for at in reversed(places[-amount:])]
                side.hand += self.shown
                side.known += self.shown
                return bool(self.shown)
        return True

    def _on_unit(self, unit: Unit) -> bool:
        board, amount, ability = self._board, self._amount, self._ability
        put = board.state.put
        match ability.verb:
            case "damage":
                self.absorbed += board.hurt_unit(unit, amount)
            case "heal":
                put(replace(unit, damage=unit.damage - self._heal(unit.damage)))
                return unit.damage > 0
            case "shield":
                put(replace(unit, shield=unit.shield + amount))
            case "modify_attack" | "modify_kariqo":
                put(self._modified(unit))
            case "stun":
                rounds = 2 if ability.duration == "next_round" else 1
                put(replace(unit, stunned=max(unit.stunned, rounds)))
            case "redirect":
                if not unit.attacking:
                    return False
                put(replace(unit, target=unit.seat))
            case "destroy":
                board.remove_unit(unit)
                board.fallen.append(unit)
            case _:
                board.remove_unit(unit, to_hand=True)
        return True

    def _modified(self, unit: Unit) -> Unit:
        for_good = self._ability.duration == "for_good"
        attack, kariqo = unit.lasting if for_good else unit.passing
        if self._ability.verb == "modify_attack":
            bonus = (attack + self._amount, kariqo)
        else:
            bonus = (attack, kariqo + self._amount)
        return replace(unit, lasting=bonus) if for_good else replace(unit, passing=bonus)

    def _on_effect(self, chain: Chain, ref: Ref) -> Ref | None:
        verb = self._ability.verb
        if verb == "reveal":
            if chain.status != "hidden":
                return None
            shown = replace(chain, status="prepared")
            self._board.state.put_chain(shown)
            return shown.ref
        links = [link for link in chain.links if ref.id in (chain.id, link.id)]
        self._board.remove_links(chain, links, to_hand=verb == "return_to_hand")
        return chain.ref if ref.kind == "chain" else chain.link_ref(links[0])
