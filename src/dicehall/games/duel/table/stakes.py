"""What a player who rolls by hand is told."""

from dicehall.display.stakes import prompt, signed, to_reach
from dicehall.engine import Question
from dicehall.games.duel.rules.model.runes import Spell
from dicehall.games.duel.rules.stakes import Opponent, Stake
from dicehall.games.duel.table.names import Names, sentence


def stake(names: Names, roll: Question) -> str:
    words = names.words
    if not isinstance(roll, Stake):
        return prompt(words, roll)
    if isinstance(roll.about, Opponent):
        return _bout(names, roll, roll.about)
    match roll.about:
        case Spell() as spell:
            other = names.spell(spell.as_seen())  # Rivals at one screen both watch the dice.
        case str(rune):
            other = words(f"rune-{rune}")
        case int(piece):
            other = names.piece(piece)
        case _:
            other = ""
    least = roll.cuts[0] if roll.cuts else 0
    situation = words(f"at-stake-{roll.why}", who=names.piece(roll.piece), other=other)
    result = words(
        f"at-stake-{roll.why}.result", least=least, most=least - 1, drains=names.view.house.draining_ring
    )
    return prompt(words, roll, sentence(situation), result)


def _bout(names: Names, roll: Stake, foe: Opponent) -> str:
    words, sides = names.words, {"who": names.piece(roll.piece), "other": names.piece(foe.piece)}
    if foe.face is None:
        sums = words("at-stake-bout.result", ours=signed(foe.ours), theirs=signed(foe.theirs))
        return prompt(words, roll, sentence(words("at-stake-bout", **sides)), sums)
    total = foe.face + foe.theirs
    situation = sentence(words("at-stake-bout.defence", total=total, **sides))
    return prompt(words, roll, situation, to_reach(words, roll, foe.ours, total))
