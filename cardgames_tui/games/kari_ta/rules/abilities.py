"""What each verb does."""

from cardgames_tui.games.kari_ta.rules.board import Board
from cardgames_tui.games.kari_ta.rules.cards import Ability
from cardgames_tui.games.kari_ta.rules.events import Worked
from cardgames_tui.games.kari_ta.rules.pieces import Chain, Ref, Unit
from cardgames_tui.games.kari_ta.rules.targets import Origin, amount_of, reach
from cardgames_tui.games.kari_ta.rules.vocabulary import COUNTED_VERBS

MOST_TRIGGERS = 50
_CHANGE_NO_BONUS = ("damage", "heal", "shield", "draw", "discard", "stun", "reveal", "redirect")


def use(board: Board, source: Ref, ability: Ability, origin: Origin) -> bool:
    """Carry out one ability. False if it had nothing to act on."""
    amount = amount_of(board.state, ability, origin)
    if ability.verb in COUNTED_VERBS and not amount:
        return False
    work = _Work(board, ability, amount)
    done = [work.on(ref) for ref in reach(board.state, ability.target, origin)]
    targets = tuple([ref for ref in done if ref])
    if not targets:
        return False
    if ability.verb not in _CHANGE_NO_BONUS:
        board.recount()
    told = work.healed or amount
    board.emit(Worked(source, ability.verb, targets, told, work.absorbed, tuple(work.shown)))
    if ability.verb == "draw":
        for ref in targets:
            board.draw(ref.seat, amount)
    board.clear_dead()
    return True


def mourn(board: Board) -> None:
    """Fire the on-death abilities of the fallen, and of those that these kill in turn."""
    fired = 0
    while board.fallen:
        wave = sorted(board.fallen, key=lambda unit: board.state.order.index(unit.seat))
        board.fallen = []
        for unit in wave:
            for source, ability in board.catalogue.abilities(unit, "on_death"):
                if fired < MOST_TRIGGERS:
                    fired += 1
                    use(board, source, ability, Origin(unit.seat, unit))


class _Work:
    """One use of an ability, over all that it reaches."""

    def __init__(self, board: Board, ability: Ability, amount: int) -> None:
        self._board, self._ability, self._amount = board, ability, amount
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
                healed = self._heal(board.rules.kariqo - side.kariqo)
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
        return True

    def _on_unit(self, unit: Unit) -> bool:
        board, amount, ability = self._board, self._amount, self._ability
        put = board.state.put
        match ability.verb:
            case "damage":
                self.absorbed += board.hurt_unit(unit, amount)
            case "heal":
                put(unit._replace(damage=unit.damage - self._heal(unit.damage)))
                return unit.damage > 0
            case "shield":
                put(unit._replace(shield=unit.shield + amount))
            case "modify_attack" | "modify_kariqo":
                put(self._modified(unit))
            case "stun":
                rounds = 2 if ability.duration == "next_round" else 1
                put(unit._replace(stunned=max(unit.stunned, rounds)))
            case "redirect":
                if not unit.attacking:
                    return False
                put(unit._replace(target=unit.seat))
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
        return unit._replace(lasting=bonus) if for_good else unit._replace(passing=bonus)

    def _on_effect(self, chain: Chain, ref: Ref) -> Ref | None:
        verb = self._ability.verb
        if verb == "reveal":
            if chain.status != "hidden":
                return None
            shown = chain._replace(status="prepared")
            self._board.state.put_chain(shown)
            return shown.ref
        links = [link for link in chain.links if ref.id in (chain.id, link.id)]
        self._board.remove_links(chain, links, to_hand=verb == "return_to_hand")
        return chain.ref if ref.kind == "chain" else chain.link_ref(links[0])
