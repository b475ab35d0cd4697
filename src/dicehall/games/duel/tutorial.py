"""The guided start: three rounds, with a search, a fireball and a parry."""

from dicehall.display.tutorial import Guide, Step
from dicehall.games.duel.rules.choices import DONE, END_TURN
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.deeds import Aim
from dicehall.games.duel.rules.model.pieces import FIREBALL
from dicehall.games.duel.rules.model.runes import Spell
from dicehall.games.duel.rules.phases.answers import Answer
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.setup.dealing import HandOut

RIVAL = 1
MASTER, APPRENTICE, RIVAL_MASTER = 0, 1, 3


def _pick(piece: int) -> list[str]:
    return [f"#piece-{piece}"]


def _compose(spell: Spell) -> list[str]:
    runes = [f'#sheet-{MASTER} [data-rune="{rune}"]:not([aria-pressed="true"])' for rune in spell.runes]
    return [*runes, *_pick(MASTER)]


GUIDE = Guide(
    seats=["human", "bot:easy"],
    options={},
    seed=441,
    steps=[
        Step(
            HandOut(
                ("defence", "attack", "illusion", "fire", "item", "monster", "reach"),
                ("summon", "life", "wall", "demon"),
                ("summon", "item", "monster", "trap"),
            ),
            "guide-hand-out",
            via=["#ready:enabled", "#arrange"],
        ),
        Step(
            HandOut(
                ("attack", "transfer", "illusion", "hold", "fire", "rune", "dragon"),
                ("defence", "hold", "mage", "golem"),
                ("transfer", "wall", "wraith", "interrupt"),
            ),
            faces=[1],
            seat=RIVAL,
        ),
        Step(Walk(MASTER, (1, 3)), "guide-walk", via=_pick(MASTER)),
        Step(Walk(APPRENTICE, (1, 3)), "guide-second-walk", via=_pick(APPRENTICE)),
        Step(END_TURN, "guide-end-turn"),
        Step(Walk(RIVAL_MASTER, (55, 53)), seat=RIVAL),
        Step(END_TURN, seat=RIVAL),
        Step(Walk(MASTER, (9, 12)), "guide-advance", via=_pick(MASTER)),
        Step(Walk(APPRENTICE, (4,)), "guide-short-step", via=_pick(APPRENTICE)),
        Step(Search(APPRENTICE), "guide-search", via=_pick(APPRENTICE)),
        Step(END_TURN, "guide-resolve"),
        Step(DONE, seat=RIVAL),
        Step(Walk(RIVAL_MASTER, (47, 44)), seat=RIVAL),
        Step(END_TURN, seat=RIVAL),
        Step(Walk(MASTER, (24,)), "guide-into-range", via=_pick(MASTER)),
        Step(DONE, "guide-stop-moving"),
        Step(Cast(MASTER, FIREBALL, Aim(field=44), 1), "guide-cast", via=_compose(FIREBALL)),
        Step(END_TURN, "guide-roll"),
        Step(DONE, faces=[3], seat=RIVAL),
        Step(DONE, seat=RIVAL),
        Step(Cast(RIVAL_MASTER, FIREBALL, Aim(field=24), 1), seat=RIVAL),
        Step(END_TURN, seat=RIVAL),
        Step(Answer(MASTER, Spell("defence", "fire"), Aim(piece=MASTER), 1), "guide-answer", [2, 4]),
    ],
)
