"""The things about a duel that go with winning it, between two turns. A rival's hand may be unseen."""

from functools import lru_cache
from math import sqrt

from dicehall.bots.evaluation import Features
from dicehall.games.duel.bot.equipment import hand_worth, item_worth
from dicehall.games.duel.bot.memory import WOUNDING, known_runes, makes
from dicehall.games.duel.bot.odds import MEAN_D3, lands, wins_bout, works
from dicehall.games.duel.bot.prospects import band, beats_beast
from dicehall.games.duel.rules.ending import standing
from dicehall.games.duel.rules.model.finds import ITEMS, Feature
from dicehall.games.duel.rules.model.house import LAST_ROUND
from dicehall.games.duel.rules.model.pieces import (
    BEAST,
    BREEDS,
    FIREBALL,
    MASTERS,
    TRANSFER_LIFE,
    WILD,
    Piece,
)
from dicehall.games.duel.rules.model.runes import Spell, in_order
from dicehall.games.duel.rules.state import Duel, Hand

Sides = tuple[Features, Features]

_KINDS_OF_SPELL = {
    "wounding": WOUNDING,
    "leeching": (TRANSFER_LIFE,),
    "mending": (Spell("heal", "life"), Spell("summon", "life")),
    "conjuring": (Spell("summon", "dragon"), Spell("summon", "demon")),
    "parrying": (Spell("defence", "fire"), Spell("defence", "rune")),
    "stealing": (Spell("transfer", "item"),),
}
_LONGEST_SHOT = FIREBALL.range + 1
_DRINKS = {"elixir": MEAN_D3, "water_of_life": 4}
_WELLS: tuple[tuple[Feature, int], ...] = (("source", 1), ("fountain", MEAN_D3))
_USUAL_RUNE, _USUALLY_KNOWN = 0.45, 0.3
"""For a hand that is not seen: the worth of each rune, and the chance of a kind of spell."""


def features(duel: Duel, turn_over: bool) -> Sides:
    """As the active side's turn ends, or else as it begins."""
    order = (duel.first_side, 1 - duel.first_side, WILD)
    begun = order.index(duel.active) + turn_over
    coming, shared = order[begun:] + order[:begun], _shared(duel)
    return _Side(duel, 0, coming).features() | shared, _Side(duel, 1, coming).features() | shared


def _shared(duel: Duel) -> Features:
    found = {"round": duel.round / 30, "finds_left": len(duel.face_down) / 8, "allied": duel.allied}
    if (beast := duel.pieces.get(BEAST)) is not None:
        return found | {"awake": 1, "beast_life": beast.life / 10, "beast_frailty": 2 / (1 + beast.life)}
    due = duel.house.beast_due(found=duel.lair is not None) or LAST_ROUND
    return found | {"beast_due": 0.8 ** max(0, due - duel.round)}


class _Side:
    """Each feature is scaled to about 1, so that the fit doubts them all alike."""

    def __init__(self, duel: Duel, side: int, coming: tuple[int, ...]) -> None:
        self.duel, self.side, self.found = duel, side, Features()
        self.own = duel.pieces_of(side)
        self.mages = [piece for piece in self.own if piece.is_mage]
        self.when = "now" if coming.index(side) < coming.index(1 - side) else "next"
        self.beast_when = "now" if coming.index(WILD) < coming.index(side) else "next"
        self.power, fields = duel.power[side], [mage.field for mage in self.mages]
        self.income = duel.house.income + sum(["ring" in mage.items for mage in self.mages])
        self.income += sum([gives for well, gives in _WELLS if duel.features.get(well) in fields])
        self.fuel = sqrt(min(16, self.power + 4 * self.income)) / 2

    def features(self) -> Features:
        duel = self.duel
        if (left_with := duel.escaped.get(self.side)) is not None:
            return {"left": 1, "left_with": left_with[0] / 4, "left_with_in_all": left_with[1] / 12}
        if (master := duel.pieces.get(MASTERS[self.side])) is None:
            return {"fallen": 1}
        self.found[f"moves_{self.when}"] = 1
        self._health(master)
        self._magic(master)
        self._reach(master)
        if (rival := duel.pieces.get(MASTERS[1 - self.side])) is not None and not duel.allied:
            self._threats(master, rival)
        if (beast := duel.pieces.get(BEAST)) is not None:
            self._hunt(master, beast)
            self._way_out(master)
        return self.found

    def _add(self, name: str, value: float) -> None:
        self.found[name] = self.found.get(name, 0) + value

    def _health(self, master: Piece) -> None:
        found, steps = self.found, self.duel.content.distances(master.field)
        found["life"], found["frailty"] = master.life / 4, 2 / master.life
        found["wounds"] = max(0, self.duel.full_life(master) - master.life) / 4
        for item in master.items:
            found[f"holds_{item}"] = 1
            self._add("drinks", min(_DRINKS.get(item, 0) / 4, found["wounds"]))
        for piece in self.own:
            if piece is not master:
                self._helper(piece, master, steps[piece.field])

    def _helper(self, piece: Piece, master: Piece, steps: int) -> None:
        duel, add = self.duel, self._add
        add("escort", piece.life / (1 + steps) / 5)
        add("beside", (steps == 0) / 2)
        if piece.is_mage:
            add("apprentices", 0.5)
            add("apprentices_life", piece.life / 8)
            add("apprentices_frailty", 1 / piece.life)
            hand = _hand(known_runes(duel, piece), piece.runes.count("unknown"))
            add("other_hands", hand["hand"] * self.fuel * works(duel, piece))
            for item in piece.items:
                add(f"brings_{item}", 1)
                add("deliveries", (item_worth(item, master) - item_worth(item, piece)) / 3 * 0.8**steps)
        elif (summons := duel.bears(piece, "monster")) is None or not summons.is_illusion:
            kept = 1 if summons is None else min(1, (self.power + 3 * self.income) / 4)
            add("casters" if BREEDS[piece.kind].free_spells else "monsters", kept)

    def _magic(self, master: Piece) -> None:
        duel, found, power = self.duel, self.found, self.power
        unseen = master.runes.count("unknown")
        hand = _hand(known_runes(duel, master) if unseen else duel.all_runes(master), unseen)
        force = self.fuel * works(duel, master)
        found.update({name: value * force for name, value in hand.items()})
        found["runes"], found["unseen"] = hand["hand"], bool(unseen)
        found["fuel"], found["force"], found["income"] = self.fuel, force, self.income / 2
        found["power"], found["powerless"] = sqrt(min(power, 16)) / 2, max(0, 1 - power / 2)
        found["mending_wounds"] = found["mending"] * found["wounds"]
        found["reflects_now"] = hand["reflect"] * (power > 1) * works(duel, master)
        for spell in duel.lasting:
            if spell.side == self.side and spell.form in ("suspended", "ward", "trap", "wall", "hold"):
                self._add(spell.form, 1)

    def _reach(self, master: Piece) -> None:
        duel, add = self.duel, self._add
        ways = [duel.content.distances(mage.field) for mage in self.mages]
        for well, gives in _WELLS:
            if (field := duel.features.get(well)) is not None:
                add("wells_near", gives * 0.75 ** min([steps[field] for steps in ways]))
        if duel.face_down:
            rows = [[steps[field] for field in duel.face_down] for steps in ways]
            add("finds_near", sum([0.75 ** min(column) for column in zip(*rows, strict=True)]) / 2)
            for mage, row in zip(self.mages, rows, strict=True):
                add(
                    "master_near_find" if mage is master else "others_near_finds", 0.7 ** max(0, min(row) - 1)
                )
        for field, tokens in duel.face_up.items():
            near = 0.75 ** min([steps[field] for steps in ways])
            add("loot_near", len(tokens) / 6 * near)
            add("items_near", sum([item_worth(t, master) for t in tokens if t in ITEMS]) / 5 * near)

    def _threats(self, master: Piece, rival: Piece) -> None:
        duel, found, steps = self.duel, self.found, self.duel.content.distances(rival.field)
        blows, fire, chase = self._blows(rival), 0.0, 0.0
        for piece in self.own:
            chase += wins_bout(duel.strength(piece) + 1 - duel.strength(rival)) * 0.75 ** steps[piece.field]
            if steps[piece.field] <= _LONGEST_SHOT:
                fire += works(duel, piece) * self._shot(piece, rival, steps[piece.field])
        found[f"blows_{self.when}"], found[f"fire_{self.when}"], found["chase"] = blows, fire, chase
        found[f"kill_{self.when}"] = min(1.5, 2 * (blows + fire) / rival.life)
        spears = ("spear" in master.items) - ("spear" in rival.items)
        edge = duel.strength(master) - duel.strength(rival) + 3 * spears
        found["rival_near"] = near = 0.8 ** steps[master.field]
        found["edge_near"] = max(0, min(edge, 5)) / 3 * near
        others = [mage for mage in duel.mages_of(rival.side) if mage is not rival]
        found[f"bullying_{self.when}"] = sum([self._blows(mage) / mage.life for mage in others]) * 2

    def _shot(self, piece: Piece, victim: Piece, steps: int) -> float:
        """That it has a wounding spell in range after a step, and that the spell is not resisted."""
        duel, spells, best = self.duel, BREEDS[piece.kind].free_spells, 0.0
        if piece.is_mage and self.power + self.income:
            runes = known_runes(duel, piece)
            spells = tuple([spell for spell in WOUNDING if makes(runes, spell)])
            best = _USUALLY_KNOWN * (not spells and "unknown" in piece.runes)
        return max([best, *[lands(duel, victim, spell) for spell in spells if steps <= spell.range + 1]])

    def _hunt(self, master: Piece, beast: Piece) -> None:
        duel, found, steps = self.duel, self.found, self.duel.content.distances(beast.field)
        slays, close = 2 * beats_beast(duel, band(duel, self.side)), 0.8 ** steps[master.field]
        nearest = min([steps[piece.field] for piece in duel.pieces.values() if piece is not beast])
        prey = [piece for piece in self.own if steps[piece.field] == nearest]
        reach = (beast.life + 4) / 14 / (1 + 2.5 ** (min(nearest, 12) - 4))
        hunted = (steps[master.field] == nearest) * reach
        found["slays"], found["slays_near"], found["beast_near"] = slays, slays * close, close
        found["hurt_beast_near"] = (BREEDS["beast"].life - beast.life) / 5 * close
        found["band_near"] = sum([piece.life / 8 * 0.75 ** steps[piece.field] for piece in self.own])
        found[f"last_blow_{self.when}"] = min(1.5, 2 * self._blows(beast) / beast.life)
        for mage in self.mages:
            if "spear" in mage.items:
                found["spear_near"] = 0.8 ** steps[mage.field] * mage.life / 6
        found[f"hunted_{self.beast_when}"], found["hunted_and_frail"] = hunted, hunted * 3 / master.life
        found["others_hunted"] = reach * sum([piece is not master for piece in prey])
        found["near_and_frail"] = close * 3 / master.life
        if steps[master.field] == nearest <= BREEDS["beast"].steps:
            crowd = len(duel.on(master.field)) - 1
            mauled = wins_bout(beast.life - crowd - duel.strength(master))
            found[f"mauled_{self.beast_when}"] = mauled * 3 / master.life

    def _way_out(self, master: Piece) -> None:
        duel, found, rival = self.duel, self.found, 1 - self.side
        steps = min(map(duel.content.distances(master.field).__getitem__, duel.content.exits))
        ours, theirs = standing(duel, self.side), duel.escaped.get(rival) or standing(duel, rival)
        found["way_out"] = way = 0.85**steps
        found["ahead"], found["ahead_near_exit"] = ours > theirs, (ours > theirs) * way
        found["lead_near_exit"] = min(3, max(0, ours[0] - theirs[0])) / 2 * way
        found[f"could_leave_{self.when}"] = (ours > theirs) * (steps <= 1)
        if duel.escaped:
            found["overtakes"], found["overtakes_near_exit"] = ours > theirs, (ours > theirs) * way
            found["short_by"] = max(0, theirs[0] - ours[0]) / 3
            found["beyond_reach"] = theirs > (duel.full_life(master), ours[1] + 4 * found["wounds"])
        elif MASTERS[rival] in duel.pieces:
            found["leaves_a_weakling"] = (
                (ours > theirs) * way * (1 - beats_beast(duel, duel.pieces_of(rival)))
            )

    def _blows(self, victim: Piece) -> float:
        """The Life that those within a step could take in one turn."""
        duel, steps, blows = self.duel, self.duel.content.distances(victim.field), 0.0
        gang = [piece for piece in self.own if steps[piece.field] <= BREEDS[piece.kind].steps_to_act]
        for piece in gang:
            lead = duel.strength(piece) + len(gang) - 1 - duel.strength(victim)
            blows += wins_bout(lead) + ("spear" in piece.items) + ("orb" in piece.items)
            if piece.kind == "master" and victim.is_mage:
                blows -= wins_bout(-lead) + ("spear" in victim.items)
        return max(0, blows)


@lru_cache(maxsize=1 << 10)
def _hand(known: Hand, unseen: int) -> Features:
    """`unseen` is the size of a hand of which only what it has shown is known."""
    doubt = _USUALLY_KNOWN * (unseen > len(known))
    found = {kind: any(makes(known, s) for s in spells) or doubt for kind, spells in _KINDS_OF_SPELL.items()}
    found |= {overlay: overlay in known or doubt for overlay in ("reflect", "interrupt")}
    worth = hand_worth(in_order(known))
    return found | {"hand": max(worth, worth / 2 + _USUAL_RUNE * unseen) / 3}
