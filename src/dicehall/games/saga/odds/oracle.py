"""What a character's deed puts at stake. Each rule is tried in a sandbox of only what the seat sees."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import prod

from msgspec.structs import replace

from dicehall.display.oracle import Odds, Oracle, Stake
from dicehall.engine import Dice, Move
from dicehall.engine.branching import chances
from dicehall.games.saga.bot.features import fortune
from dicehall.games.saga.odds.rolls import at_least, losses, mean, try_at_lock
from dicehall.games.saga.odds.sandbox import BARE, DUMMY, Rule, sandbox, told
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.sheet import Sheet
from dicehall.games.saga.rules.combat.fighting import Attack, Flee
from dicehall.games.saga.rules.combat.foes import begin_fight
from dicehall.games.saga.rules.combat.knacks import UseKnack, swept
from dicehall.games.saga.rules.combat.magic import HARMFUL, Cast
from dicehall.games.saga.rules.combat.standoff import Charge
from dicehall.games.saga.rules.model.campaign import Lock
from dicehall.games.saga.rules.model.fight import Foe, Who
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import SETTLEMENTS
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.games.saga.rules.travel.locks import Force, PickLock
from dicehall.games.saga.rules.travel.searching import Search
from dicehall.games.saga.rules.travel.sleep import Camp
from dicehall.games.saga.rules.travel.traps import try_trap
from dicehall.games.saga.rules.travel.wanderers import NIGHTLY, draw_prowler
from dicehall.games.saga.rules.view import Fighter, SagaView
from dicehall.games.saga.table import attack_numbers
from dicehall.games.saga.table.names import Names
from dicehall.games.saga.table.talents import topic_of

_LOSSES = ("holds", "jams", "breaks", "caught", "fails", "second", "woken")


class SagaOracle(Oracle[SagaView]):
    def odds(self, view: SagaView, moves: Sequence[Move]) -> Iterator[Odds]:
        names = Names(self.words, view)
        for move in moves:
            yield self._odds(names, move) if view.party else Odds()

    def fortune(self, view: SagaView) -> float | None:
        return fortune(view)

    def _odds(self, names: Names, move: Move) -> Odds:
        view, party, words = names.view, names.party, self.words
        overruled = [words("caveat-gm")] * (view.gm is not None)
        match move:
            case Attack():
                number = attack_numbers.with_weapon(names, move.hero)
                return self._blows(number, [names.fighter(Who("foe", move.foe))], "wounds")
            case Cast() if (spell := view.spells[move.spell]).effect in HARMFUL and party.fight:
                number = attack_numbers.with_spell(names, move)
                foes = (
                    [names.fighter(move.target)] if move.target else [f for f in party.fight.foes if f.life]
                )
                return self._blows(number, foes, "stuns" if spell.effect == "stun" else "wounds")
            case UseKnack():
                return self._knack(names, move)
            case Force() | PickLock():
                lock = next(lock for lock in party.scene.locks if lock.to == move.to)
                found = try_at_lock(_sandbox(names, ()), move, Lock(lock.strength, lock.resistance))
                return Odds(
                    self._stakes({key: found.get(key, Fraction()) for key in ("opens", "jams", "breaks")})
                )
            case Flee() if party.fight:
                saga = _sandbox(names, party.fight.foes)
                passes = _passes(saga, lambda s, p, d: move.do(s, p, s.heroes[move.hero], d))
                return Odds(self._stakes({"flees": passes, "caught": 1 - passes}))
            case Ask() if (trap := topic_of(names, move).trap) is not None:
                passes = _passes(
                    _sandbox(names, ()), lambda s, p, d: try_trap(s, p, s.heroes[move.hero], "", trap, d)
                )
                return Odds(self._stakes({"passes": passes, "fails": 1 - passes}))
            case Charge() if party.standoff:
                saga = _sandbox(names, party.standoff.foes)
                first = _passes(saga, lambda s, p, d: begin_fight(s, p, p.fight.foes if p.fight else [], d))
                return Odds(self._stakes({"first": first, "second": 1 - first}), overruled)
            case Camp() if not party.warded and not _is_settled(names):
                saga = _sandbox(names, ())
                woken = chances(lambda dice: [draw_prowler(saga, saga.parties[0], NIGHTLY, dice)])["prowler"]
                return Odds(self._stakes({"woken": woken}), [words("caveat-prowlers"), *overruled])
            case Search():
                return Odds(notes=[words("caveat-search")])
        return Odds()

    def _knack(self, names: Names, move: UseKnack) -> Odds:
        fight, number = names.party.fight, attack_numbers.with_knack(names, move)
        if fight is None or number is None or move.target is None:
            return Odds()
        effect, ids = attack_numbers.knack_of(names, move).effect, [move.target.id]
        if effect == "sweep":
            ranged = Sheet(names.member(move.hero), names.view.items).ranged
            within_reach = [foe.who.id for foe in fight.foes if foe.life and (ranged or not foe.aloft)]
            ids = list(swept(within_reach, move.target.id))
        return self._blows(
            number, [fight.foes[id] for id in ids], "stuns" if effect == "distract" else "wounds"
        )

    def _blows(self, number: int, foes: list[Fighter], effect: str) -> Odds:
        if any("defence" in foe.guessed for foe in foes):
            return Odds(notes=[self.words("caveat-defence")])
        open_to_it = [foe for foe in foes if not (effect == "stuns" and foe.stunned)]
        spreads = [(foe, losses(number, foe.defence, foe.defences > 0)) for foe in open_to_it]
        several = "-any" * (len(foes) > 1)
        found = {
            effect + several: 1 - prod((1 - at_least(each, 1) for _, each in spreads), start=Fraction(1))
        }
        if effect == "stuns":
            return Odds(self._stakes(found), [self.words("caveat-wary")] * (len(foes) > 1))
        if any("life" in foe.guessed for foe in foes):
            return Odds(self._stakes(found), [self.words("caveat-life")])
        spared = prod((1 - at_least(each, foe.life) for foe, each in spreads), start=Fraction(1))
        taken = round(float(sum(mean(each) for _, each in spreads)), 1)
        return Odds(
            self._stakes(found | {"slays" + several: 1 - spared}), [self.words("caveat-mean", mean=taken)]
        )

    def _stakes(self, found: dict[str, Fraction]) -> list[Stake]:
        """The chief one is told even when it cannot happen."""
        return [
            Stake(chance, self.words(f"stake-{key}"), key not in _LOSSES)
            for place, (key, chance) in enumerate(found.items())
            if chance or not place
        ]


def _sandbox(names: Names, foes: Sequence[Fighter]) -> Saga:
    view, creatures = names.view, {"prowler": replace(DUMMY, danger=1, haunts=("plain",))}
    for foe in foes:
        if foe.creature and foe.life:
            creatures[foe.who.key] = replace(
                DUMMY, pursuit=foe.creature.pursuit, initiative=foe.creature.initiative
            )
    almanac = replace(
        BARE, items=dict(view.items), crafts=dict(view.crafts), creatures=creatures, weights=view.weights
    )
    return sandbox(
        almanac, names.party.heroes, [Foe(id, 1, 1, 0) for id in creatures if id != "prowler"]
    ).clone()


def _passes(saga: Saga, rule: Rule) -> Fraction:
    def rolls(dice: Dice) -> Iterator[bool]:
        for event in told(saga, rule, dice):
            if isinstance(event, events.FleeTried | events.TrapTried | events.InitiativeRolled):
                yield event.roll.passed

    return chances(rolls).get(True, Fraction())


def _is_settled(names: Names) -> bool:
    site = names.party.sites.get(names.party.scene.site or "")
    return site is not None and site.kind in SETTLEMENTS
