"""The things about a duel that go with winning it, as a turn begins."""

from collections.abc import Iterator
from math import sqrt
from pathlib import Path

from dicehall.bots.evaluation import Features, Weights
from dicehall.games.duel.bot.equipment import hand_worth
from dicehall.games.duel.bot.odds import MEAN_D3, lands, wins_bout, works
from dicehall.games.duel.bot.prospects import SHARED_WIN, band, beats_beast, steps_to_exit
from dicehall.games.duel.rules.ending import standing
from dicehall.games.duel.rules.model.finds import Feature
from dicehall.games.duel.rules.model.pieces import (
    ATTACK_RUNE,
    BEAST,
    BREEDS,
    FIREBALL,
    MASTERS,
    TRANSFER_LIFE,
    Piece,
)
from dicehall.games.duel.rules.model.runes import Spell, in_order
from dicehall.games.duel.rules.state import Duel, Hand

WEIGHTS = Weights(Path(__file__).with_name("weights.json"))

_WOUNDING = (FIREBALL, ATTACK_RUNE, TRANSFER_LIFE)
_MENDING = (Spell("heal", "life"), Spell("summon", "life"), TRANSFER_LIFE)
_DRINKS = {"elixir": MEAN_D3, "water_of_life": 4}
_WELLS: tuple[tuple[Feature, int], ...] = (("source", 1), ("fountain", MEAN_D3))
_USUAL_RUNE, _USUALLY_KNOWN = 0.5, 0.6
"""For a hand that is not seen: the worth of each rune, and the chance of a kind of spell."""

Found = Iterator[tuple[str, float]]


def fortune(duel: Duel, side: int) -> float:
    """The side's likely score, where a draw or a shared win is a half."""
    if duel.outcome is not None:
        return float(side in duel.outcome.winners) if len(duel.outcome.winners) == 1 else SHARED_WIN
    return WEIGHTS.chance(features(duel, side))


def features(duel: Duel, side: int) -> Features:
    """This side's less the other's. Each counts differently once the Beast wakes, and once one has left."""
    stage = "alone" if duel.escaped else "awake" if BEAST in duel.pieces else "asleep"
    total: Features = {}
    for each, sense in ((side, 1), (1 - side, -1)):
        if (master := duel.pieces.get(MASTERS[each])) is not None:
            for name, value in _Side(duel, master).features():
                for key in (name, f"{stage} {name}") if stage != "alone" else (f"alone {name}",):
                    total[key] = total.get(key, 0) + sense * value
    return total


class _Side:
    """Each feature is scaled to about 1, so that the fit doubts them all alike."""

    def __init__(self, duel: Duel, master: Piece) -> None:
        self.duel, self.master, self.side = duel, master, master.side
        self.own = duel.pieces_of(self.side)
        self.mages = [piece for piece in self.own if piece.is_mage]
        self.fields = [mage.field for mage in self.mages]
        self.power, self.when = duel.power[self.side], "now" if duel.active == self.side else "next"
        self.income = duel.house.income + sum(["ring" in mage.items for mage in self.mages])
        self.income += sum([gives for well, gives in _WELLS if duel.features.get(well) in self.fields])
        self.fuel = sqrt(min(16, self.power + 4 * self.income)) / 2

    def features(self) -> Found:
        duel = self.duel
        yield f"moves_{self.when}", 0.5
        yield from self._health()
        yield from self._magic()
        yield from self._reach()
        if (rival := duel.pieces.get(MASTERS[1 - self.side])) is not None and not duel.allied:
            yield from self._threats(rival)
        if (beast := duel.pieces.get(BEAST)) is not None:
            yield from self._hunt(beast)
            yield from self._way_out()

    def _health(self) -> Found:
        master, steps = self.master, self.duel.content.distances(self.master.field)
        yield "life", master.life / 4
        yield "frailty", 2 / master.life
        yield "drinks", min(sum([_DRINKS.get(item, 0) for item in master.items]), self._wounds()) / 3
        for piece in self.own:
            for item in piece.items:
                yield f"holds_{item}" if piece is master else f"brings_{item}", 1
            if piece is not master:
                yield "escort", piece.life / (1 + steps[piece.field]) / 5
                yield from self._helper(piece)

    def _helper(self, piece: Piece) -> Found:
        if piece.is_mage:
            yield "apprentices", 0.5
            yield "apprentices_life", piece.life / 5
            yield "other_hands", _worth(piece.runes) / 3 * self.fuel
        elif (summons := self.duel.bears(piece, "monster")) is None or not summons.is_illusion:
            kept = 1 if summons is None else min(1, (self.power + 3 * self.income) / 4)
            yield "casters" if BREEDS[piece.kind].free_spells else "monsters", kept

    def _magic(self) -> Found:
        runes, fuel = self.duel.all_runes(self.master), self.fuel
        hand, mends = _worth(runes) / 3, _knows(runes, _MENDING) * fuel
        yield "fuel", fuel
        yield "power", sqrt(min(self.power, 12)) / 2
        yield "hand", hand
        yield "hand_with_fuel", hand * fuel * works(self.duel, self.master)
        yield "wounding", _knows(runes, _WOUNDING) * fuel
        yield "mending", mends
        yield "mending_wounds", mends * self._wounds() / 4
        yield (
            "prepared",
            sum([s.side == self.side and s.form in ("suspended", "ward") for s in self.duel.lasting]),
        )

    def _reach(self) -> Found:
        duel = self.duel
        for well, gives in _WELLS:
            if (field := duel.features.get(well)) is not None:
                yield "wells_near", gives * self._nearness(field)
        yield "finds_near", sum([self._nearness(field) for field in duel.face_down]) / 2
        yield "loot_near", sum([len(tokens) / 6 * self._nearness(at) for at, tokens in duel.face_up.items()])

    def _threats(self, rival: Piece) -> Found:
        duel, master, steps = self.duel, self.master, self.duel.content.distances(rival.field)
        blows, fire = self._blows(rival), 0.0
        for piece in self.own:
            spells = BREEDS[piece.kind].free_spells or [
                s for s in _WOUNDING if self.power and _makes(piece.runes, s)
            ]
            near = [lands(duel, rival, spell) for spell in spells if steps[piece.field] <= spell.range + 1]
            fire += works(duel, piece) * max(near, default=0)
        yield f"blows_{self.when}", blows
        yield f"fire_{self.when}", fire
        yield f"kill_{self.when}", min(1.5, 2 * (blows + fire) / rival.life)
        edge = (
            duel.strength(master)
            - duel.strength(rival)
            + 3 * (("spear" in master.items) - ("spear" in rival.items))
        )
        yield "edge_near", max(0, min(edge, 5)) / 3 * 0.8 ** steps[master.field]

    def _hunt(self, beast: Piece) -> Found:
        duel, master, steps = self.duel, self.master, self.duel.content.distances(beast.field)
        slays, close = 2 * beats_beast(duel, band(duel, self.side)), 0.8 ** steps[master.field]
        nearest = min([steps[piece.field] for piece in duel.pieces.values() if piece is not beast])
        hunted = (steps[master.field] == nearest) * 0.85**nearest * beast.life / 10
        yield "slays", slays
        yield "slays_near", slays * close
        yield "hurt_beast_near", (BREEDS["beast"].life - beast.life) / 5 * close
        yield f"last_blow_{self.when}", min(1.5, 2 * self._blows(beast) / beast.life)
        yield (
            "spear_near",
            sum([0.8 ** steps[m.field] * m.life / 6 for m in self.mages if "spear" in m.items]),
        )
        yield "hunted", hunted
        yield "hunted_and_frail", hunted * 4 / master.life
        yield "near_and_frail", close * 4 / master.life
        if duel.escaped:
            yield "beast_life", beast.life / 5

    def _way_out(self) -> Found:
        duel, rival = self.duel, 1 - self.side
        way = 0.85 ** steps_to_exit(duel, self.master.field)
        ours, theirs = standing(duel, self.side), duel.escaped.get(rival) or standing(duel, rival)
        yield "way_out", way
        yield "ahead", ours > theirs
        yield "ahead_near_exit", (ours > theirs) * way
        yield "lead_near_exit", min(3, max(0, ours[0] - theirs[0])) / 2 * way
        if duel.escaped:
            yield "finds_left", len(duel.face_down) / 4
            yield "to_beat", theirs[0] / 4
        elif MASTERS[rival] in duel.pieces:
            yield "leaves_a_weakling", (ours > theirs) * way * (1 - beats_beast(duel, duel.pieces_of(rival)))

    def _blows(self, victim: Piece) -> float:
        """The Life that those within a step could take in one turn."""
        duel, steps, blows = self.duel, self.duel.content.distances(victim.field), 0.0
        gang = [piece for piece in self.own if steps[piece.field] <= BREEDS[piece.kind].steps_to_act]
        for piece in gang:
            lead = duel.strength(piece) + len(gang) - 1 - duel.strength(victim)
            blows += wins_bout(lead) + ("spear" in piece.items) + ("orb" in piece.items)
            if piece is self.master and victim.is_mage:
                blows -= wins_bout(-lead) + ("spear" in victim.items)
        return max(0, blows)

    def _wounds(self) -> int:
        return max(0, self.duel.full_life(self.master) - self.master.life)

    def _nearness(self, field: int) -> float:
        steps = self.duel.content.distances(field)
        return 0.75 ** min([steps[own] for own in self.fields])


def _worth(runes: Hand) -> float:
    return _USUAL_RUNE * len(runes) if "unknown" in runes else hand_worth(in_order(runes))


def _knows(runes: Hand, spells: tuple[Spell, ...]) -> float:
    return _USUALLY_KNOWN if "unknown" in runes else any(_makes(runes, spell) for spell in spells)


def _makes(runes: Hand, spell: Spell) -> bool:
    return spell.action in runes and spell.target in runes
