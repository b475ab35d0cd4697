"""What someone who rolls by hand is told."""

from dicehall.display.stakes import by_face, prompt, to_reach
from dicehall.engine import Question
from dicehall.games.delve.rules.model.content import WANDERERS, Monster, Obstacle, Parley, Trap
from dicehall.games.delve.rules.stakes import Shot, Stake
from dicehall.games.delve.table.names import Names


def stake(names: Names, roll: Question) -> str:
    words = names.words
    if isinstance(roll, Stake):
        situation = _situation(names, roll)
        needed = to_reach(words, roll, roll.bonus, roll.difficulty)
        return prompt(words, roll, situation[:1].upper() + situation[1:], needed)
    if roll.why == "wanderers":
        anyone = words("wanderer")  # Their looks go by the room, which the roll does not name.
        faces = ([Monster(anyone, each.strength) for each in band] for band in WANDERERS.values())
        bands = by_face(words, map(names.monsters, faces))
        return prompt(words, roll, words("at-stake-wanderers"), bands, words("at-stake-wanderers.otherwise"))
    return prompt(words, roll)


def _situation(names: Names, roll: Stake) -> str:
    words, who = names.words, names.figure(roll.figure)
    match roll.against:
        case Monster() as monster:
            return words("at-stake-blow", who=who, monster=names.monster(monster))
        case Shot(monster):
            return words("at-stake-shot", who=who, monster=names.monster(monster))
        case Trap(name=name):
            return words("at-stake-trap", who=who, named=name is not None, name=words.text(name))
        case Obstacle(name=name):
            return words("at-stake-obstacle", who=who, named=name is not None, name=words.text(name))
        case Parley() as parley:
            foes = names.view.rooms[names.view.heroes[roll.figure.hero].room].foes
            return words(
                "at-stake-parley", who=who, host=names.host(parley, foes[0].monster if foes else None)
            )
    return words(f"at-stake-{roll.against}", who=who)
