"""Each event as a line of the story, with the cues that act it out on the board."""

from collections.abc import Callable, Mapping, Sequence
from functools import singledispatchmethod
from typing import Any

from dicehall.display.presenter import Beat, Throw, Tone
from dicehall.engine import Event
from dicehall.games.duel.rules import events as e
from dicehall.games.duel.rules.model.deeds import Bout, Casting, Leaving, Searching, is_answer
from dicehall.games.duel.rules.model.finds import FEATURES, FINDS
from dicehall.games.duel.rules.model.pieces import BEAST, BREEDS, MAGES
from dicehall.games.duel.table.names import FIND_CLAUSES, Names, family, sentence, spell_clause
from dicehall.games.duel.table.placement import Counter, spot

Cue = Mapping[str, Any]

_HARM_CLAUSES = {"bout": "M11", "fire": "M17", "wall": "M30", "spell": None}
_SHIELDS = {
    "ward": ("M16", "ward"),
    "hold": ("M34", "hold"),
    "fire_armour": ("M47", "fire_armour"),
    "talisman": ("M41", "talisman"),
    "dispel": ("M57", "ward"),
    "golem": ("M39", "ward"),
}
_DEED_CLAUSES = {
    "bout": "M11",
    "orb_throw": "M50",
    "powder_throw": "M55",
    "searching": "M40",
    "leaving": "M59",
}


def _flash(piece: int, art: str) -> Cue:
    return {"act": "flash", "piece": piece, "art": art}


def _phase(phase: int) -> Cue:
    return {"act": "phase", "phase": phase}


class Story:
    def __init__(self, names: Names, draw: Callable[[Counter], str]) -> None:
        self.names, self.words, self.view, self.draw = names, names.words, names.view, draw

    def _say(
        self,
        key: str,
        clause: str | None,
        tone: Tone = "plain",
        cues: Sequence[Cue] = (),
        throw: Throw | None = None,
        aside: str = "",
        **facts: Any,
    ) -> Beat:
        return Beat(sentence(self.words(key, **facts)), clause, tone, aside=aside, throw=throw, cues=cues)

    def _luck(self, piece: int, good: bool) -> Tone:
        """Good or bad for the viewer. Monsters change sides, so theirs is neither."""
        if self.view.seat is None or piece > BEAST:
            return "plain"
        return "good" if good == (piece in MAGES[self.view.seat]) else "bad"

    @singledispatchmethod
    def beat(self, event: Event) -> Beat:
        raise NotImplementedError(event.tag)

    # Setting up, and the turn.

    @beat.register
    def _(self, event: e.Dealt) -> Beat:
        return self._say("told-dealt", "M4")

    @beat.register
    def _(self, event: e.HandShown) -> Beat:
        runes = self.words.listed(self.words(f"rune-{rune}") for rune in event.runes)
        return self._say("told-hand-shown", "M4", side=self.names.side(event.side), runes=runes)

    @beat.register
    def _(self, event: e.Arranged) -> Beat:
        return self._say("told-arranged", None, "quiet", side=self.names.side(event.side))

    @beat.register
    def _(self, event: e.FirstDrawn) -> Beat:
        text = self.words("told-first", side=self.names.side(event.side))
        return Beat(text, "M4", show=("handout", "sides"))

    @beat.register
    def _(self, event: e.TurnBegan) -> Beat:
        side = self.names.side(event.side)
        cue = {"act": "turn", "side": event.side, "text": self.names.turn(event.side)}
        return self._say("told-turn", None, "chapter", [cue], round=event.round, side=side)

    @beat.register
    def _(self, event: e.PowerChanged) -> Beat:
        cues = [{"act": "power", "side": event.side, "change": event.change}]
        side, change = self.names.side(event.side), event.change
        sign = "gain" if change > 0 else "loss" if change else "none"
        text = self.words(f"told-power-{event.cause}", side=side, sign=sign, amount=abs(change))
        throw = Throw(event.face) if event.face else None
        return Beat(text, FIND_CLAUSES.get(event.cause), throw=throw, minor=True, cues=cues)

    @beat.register
    def _(self, event: e.UpkeepPaid) -> Beat:
        cues = [{"act": "power", "side": event.side, "change": -1}]
        side, piece = self.names.side(event.side), self.names.piece(event.piece)
        return self._say("told-upkeep", "M29", "quiet", cues, side=side, piece=piece)

    @beat.register
    def _(self, event: e.Walked) -> Beat:
        fields, last = self.view.board.fields, event.path[-1]
        points = [*(fields[at].middle for at in event.path[1:-1]), spot(self.view, event.piece, last)]
        cues = [_phase(2), {"act": "walk", "piece": event.piece, "points": points}]
        piece, field = self.names.piece(event.piece), self.names.field(last)
        return self._say("told-walked", None, "quiet", cues, piece=piece, field=field)

    @beat.register
    def _(self, event: e.WallTried) -> Beat:
        cues = [{"act": "bump", "piece": event.piece, "at": self.view.board.fields[event.field].middle}]
        return self._say("told-wall-tried", "M30", cues=cues, piece=self.names.piece(event.piece))

    # Deeds.

    @beat.register
    def _(self, event: e.Announced) -> Beat:
        deed = event.deed
        cues = [_phase(4 if is_answer(deed) else 3)]
        if not isinstance(deed, Casting):
            if event.insiders != (self.view.seat,):
                art = {Bout: "clash", Searching: "tokens", Leaving: "exit"}.get(type(deed), "spark")
                cues.append(_flash(deed.actor, art))
            return Beat(self.names.deed(deed), _DEED_CLAUSES[deed.tag], cues=cues)
        runes = [(rune, family(rune)) for rune in deed.spell.runes]
        cues.append({"act": "chant", "piece": deed.actor, "runes": runes})
        if deed.cost:
            cues.append({"act": "power", "side": deed.side, "change": -deed.cost})
        return Beat(self.names.deed(deed), spell_clause(deed.spell), cues=cues)

    @beat.register
    def _(self, event: e.Lapsed) -> Beat:
        deed = event.deed
        spell = self.names.spell(deed.spell) if isinstance(deed, Casting) else ""
        return self._say("told-lapsed", "M8", actor=self.names.piece(deed.actor), deed=deed.tag, spell=spell)

    @beat.register
    def _(self, event: e.MagicRolled) -> Beat:
        caster, works = event.casting.actor, event.face <= event.magic
        throw = Throw(event.face, need=event.magic, good=works, at_most=True)
        tone, name = self._luck(caster, works), self.names.piece(caster)
        return self._say("told-magic", "M13", tone, [_phase(5)], throw, caster=name, works=works)

    @beat.register
    def _(self, event: e.Countered) -> Beat:
        key, clause = ("told-reflected", "M37") if event.reflected else ("told-countered", "M34")
        return self._say(
            key,
            clause,
            self._luck(event.piece, True),
            [_flash(event.piece, "ward" if event.reflected else "hold")],
            piece=self.names.piece(event.piece),
            caster=self.names.piece(event.casting.actor),
            spell=self.names.spell(event.casting.spell.pair),
        )

    @beat.register
    def _(self, event: e.TrapSprung) -> Beat:
        caster, victim = self.names.piece(event.trap.caster), self.names.piece(event.victim)
        tone = self._luck(event.victim, False)
        return self._say(
            "told-trap", "M36", tone, [_flash(event.victim, "trap")], caster=caster, victim=victim
        )

    @beat.register
    def _(self, event: e.Struck) -> Beat:
        cues = [{"act": "fly", "art": "spark", "piece": event.caster, "victim": event.victim}]
        spell, victim = self.names.spell(event.spell), self.names.piece(event.victim)
        return self._say("told-struck", spell_clause(event.spell), "quiet", cues, spell=spell, victim=victim)

    @beat.register
    def _(self, event: e.FireballLanded) -> Beat:
        at, field = self.view.board.fields[event.field].middle, self.names.field(event.field)
        cues = [{"act": "fly", "art": "fireball", "piece": event.caster, "at": at, "burst": True}]
        if event.lured_by is None:
            return self._say("told-fireball", "M17", cues=cues, field=field)
        return self._say("told-lured", "M22", cues=cues, field=field, piece=self.names.piece(event.lured_by))

    @beat.register
    def _(self, event: e.Fizzled) -> Beat:
        spell, victim = self.names.spell(event.spell), self.names.piece(event.victim)
        return self._say("told-fizzled", spell_clause(event.spell), spell=spell, victim=victim)

    @beat.register
    def _(self, event: e.Shielded) -> Beat:
        clause, art = _SHIELDS[event.by]
        throw = Throw(event.face, good=event.spared) if event.face else None
        cues = [_flash(event.piece, art)] if event.spared else []
        tone, piece = self._luck(event.piece, event.spared), self.names.piece(event.piece)
        return self._say(f"told-{event.by}", clause, tone, cues, throw, piece=piece, spared=event.spared)

    @beat.register
    def _(self, event: e.BoutFought) -> Beat:
        ours, theirs = (Throw(face, bonus) for face, bonus in zip(event.faces, event.bonuses, strict=True))
        lead, speared = event.lead, event.speared is not None
        return self._say(
            "told-bout-speared" if speared else "told-bout",
            "M54" if speared else "M19" if event.ranged else "M11",
            cues=[_phase(5), {"act": "clash", "piece": event.attacker, "victim": event.defender}],
            throw=ours._replace(
                good=lead > 0,
                who=self.names.title(event.attacker),
                against=theirs._replace(good=lead < 0, who=self.names.title(event.defender)),
            ),
            attacker=self.names.piece(event.attacker),
            defender=self.names.piece(event.defender),
            result="won" if lead > 0 else "tied" if not lead else "missed" if event.ranged else "lost",
        )

    # Life, and pieces that come and go.

    @beat.register
    def _(self, event: e.Wounded) -> Beat:
        cues = [{"act": "life", "piece": event.piece, "life": event.life, "change": -event.loss}]
        clause = _HARM_CLAUSES.get(event.cause, FIND_CLAUSES.get(event.cause))
        piece, tone = self.names.piece(event.piece), self._luck(event.piece, False)
        return self._say(
            "told-wounded",
            clause,
            tone,
            cues,
            piece=piece,
            loss=event.loss,
            life=event.life,
            cause=event.cause,
        )

    @beat.register
    def _(self, event: e.Healed) -> Beat:
        cues = [{"act": "life", "piece": event.piece, "life": event.life, "change": event.gain}]
        piece, tone = self.names.piece(event.piece), self._luck(event.piece, True)
        clause = FIND_CLAUSES.get(event.cause)
        return self._say(
            "told-healed",
            clause,
            tone,
            cues,
            piece=piece,
            gain=event.gain,
            life=event.life,
            cause=event.cause,
        )

    @beat.register
    def _(self, event: e.Fell) -> Beat:
        who = "mage" if event.piece < BEAST else "beast" if event.piece == BEAST else "monster"
        clause = {"mage": "M2", "beast": "M59", "monster": "M29"}[who]
        cues, tone = [{"act": "leave", "pieces": [event.piece]}], self._luck(event.piece, False)
        return self._say("told-fell", clause, tone, cues, piece=self.names.piece(event.piece), who=who)

    @beat.register
    def _(self, event: e.Appeared) -> Beat:
        id, names = event.piece, self.names
        at = spot(self.view, id, event.field)
        counter = Counter(
            id, event.side, names.art(id), event.field, at, BREEDS[event.kind].life, names.title(id)
        )
        cues = [{"act": "appear", "piece": id, "markup": self.draw(counter)}]
        field = names.field(event.field)
        if id == BEAST:
            aside = self.words("told-beast.aside")
            return self._say("told-beast", "M57", "bad", cues, aside=aside, field=field, cause=event.cause)
        clause, side = "M29" if event.cause == "summoned" else "M40", names.side(event.side)
        return self._say("told-appeared", clause, cues=cues, piece=names.piece(id), field=field, side=side)

    @beat.register
    def _(self, event: e.Pulled) -> Beat:
        cues = [{"act": "walk", "piece": event.piece, "points": [spot(self.view, event.piece, event.field)]}]
        piece, field = self.names.piece(event.piece), self.names.field(event.field)
        if event.new_side is None:
            return self._say("told-pulled", None, cues=cues, piece=piece, field=field)
        return self._say(
            "told-turned", "M25", cues=cues, piece=piece, field=field, side=self.names.side(event.new_side)
        )

    @beat.register
    def _(self, event: e.SpellLasts) -> Beat:
        spell, names = event.lasting, self.names
        facts = {
            "caster": names.piece(spell.caster),
            "side": names.side(spell.side),
            "piece": "" if spell.piece is None else names.piece(spell.piece),
            "field": "" if spell.field is None else names.field(spell.field),
            "subject": spell.spell.subject,
        }
        text = sentence(self.words(f"told-lasts-{spell.form}", **facts))
        return Beat(text, spell_clause(spell.spell), "quiet" if spell.form == "monster" else "plain")

    @beat.register
    def _(self, event: e.SpellEnded) -> Beat:
        spell, gone = event.lasting, event.lasting.form == "monster"
        cues = [{"act": "leave", "pieces": [spell.piece]}] if gone else []
        what = self.names.piece(spell.piece) if gone and spell.piece else self.names.lasting(spell)
        clause = "M32" if event.fate == "exposed" else "M29" if gone else None
        key = "told-exposed" if event.fate == "exposed" else "told-vanished" if gone else "told-ended"
        return self._say(key, clause, cues=cues, what=what, fate=event.fate, form=spell.form)

    @beat.register
    def _(self, event: e.Dazzled) -> Beat:
        piece, tone = self.names.piece(event.piece), self._luck(event.piece, False)
        return self._say("told-dazzled", "M33", tone, [_flash(event.piece, "blaze")], piece=piece)

    # Searching, runes and items.

    @beat.register
    def _(self, event: e.Searched) -> Beat:
        things = self.words.listed(map(self.names.token, event.tokens))
        return self._say(
            "told-searched", "M40", cues=[_phase(5)], piece=self.names.piece(event.piece), things=things
        )

    @beat.register
    def _(self, event: e.Found) -> Beat:
        token, piece = event.token, self.names.piece(event.piece)
        if token not in FINDS:
            cues: list[Cue] = [{"act": "chant", "piece": event.piece, "runes": [(token, family(token))]}]
            return self._say("told-took", None, "quiet", cues, piece=piece, thing=self.names.token(token))
        key = "told-lair" if token == "beast" else "told-feature" if token in FEATURES else "told-took"
        aside = "" if token == "beast" else self.names.find_about(token, self.names.view.house)
        thing = self.names.token(token)
        cues = [{"act": "reveal", "piece": event.piece, "art": token, "text": sentence(thing)}]
        return self._say(key, FIND_CLAUSES[token], cues=cues, aside=aside, piece=piece, thing=thing)

    @beat.register
    def _(self, event: e.FoundAsleep) -> Beat:
        text = sentence(self.names.token("beast"))
        cues = [{"act": "reveal", "piece": event.piece, "art": "beast", "text": text}]
        piece = self.names.piece(event.piece)
        return self._say("told-found-asleep", "M56", cues=cues, piece=piece, round=event.round)

    @beat.register
    def _(self, event: e.MonsterRolled) -> Beat:
        throw, rune = Throw(event.face, good=not event.real), self.words(f"rune-{event.rune}")
        return self._say("told-monster-rolled", "M40", throw=throw, rune=rune, real=event.real)

    @beat.register
    def _(self, event: e.ItemUsed) -> Beat:
        cues = [{"act": "fly", "art": event.item, "piece": event.piece, "victim": event.victim}]
        piece, victim, item = self.names.piece(event.piece), self.names.piece(event.victim), event.item
        return self._say(
            "told-item-used",
            FIND_CLAUSES[item],
            cues=cues,
            piece=piece,
            victim=victim,
            item=self.names.token(item),
        )

    @beat.register
    def _(self, event: e.ItemPassed) -> Beat:
        return self._passed(event.holder, event.taker, self.names.token(event.item), event.freely)

    @beat.register
    def _(self, event: e.RunePassed) -> Beat:
        rune = self.words("some-rune") if event.rune == "unknown" else self.names.token(event.rune)
        if event.taker is not None:
            return self._passed(event.holder, event.taker, rune, event.freely)
        holder, tone = self.names.piece(event.holder), self._luck(event.holder, False)
        return self._say("told-rune-lost", "M18", tone, holder=holder, thing=rune)

    def _passed(self, holder: int, taker: int, thing: str, freely: bool) -> Beat:
        giver, getter = self.names.piece(holder), self.names.piece(taker)
        if freely:
            return self._say("told-given", "M10", "quiet", holder=giver, taker=getter, thing=thing)
        return self._say("told-taken", None, self._luck(taker, True), holder=giver, taker=getter, thing=thing)

    # The Beast, and the end.

    @beat.register
    def _(self, event: e.BeastStayed) -> Beat:
        return self._say("told-beast-stayed", "M57", cause=event.cause)

    @beat.register
    def _(self, event: e.BeastChose) -> Beat:
        text = self.words("told-beast-chose", spell=self.names.spell(event.spell), near=event.in_range)
        return Beat(text, "M57", "quiet", throw=Throw(event.face), minor=True)

    @beat.register
    def _(self, event: e.AllianceOffered) -> Beat:
        return self._say("told-offered", "M58", side=self.names.side(event.side))

    @beat.register
    def _(self, event: e.AllianceAnswered) -> Beat:
        return self._say("told-answered", "M58", side=self.names.side(event.side), accepted=event.accepted)

    @beat.register
    def _(self, event: e.Escaped) -> Beat:
        cues = [{"act": "leave", "pieces": event.pieces}]
        return self._say("told-escaped", "M59", cues=cues, side=self.names.side(event.side))

    @beat.register
    def _(self, event: e.Ended) -> Beat:
        winners, loser = event.winners, event.resigning_side
        if loser is None:
            loser = 1 - winners[0] if winners else 1
        facts = {
            "count": len(winners),
            "winner": self.names.side(winners[0] if winners else 0),
            "loser": self.names.side(loser),
        }
        clause = "M60" if event.reason in ("compared", "resigned") else "M59"
        text, heading = self.words(f"ending-{event.reason}", **facts), self.words("ending", **facts)
        return Beat(text, clause, heading=heading)
