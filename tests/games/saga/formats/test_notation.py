import re
from typing import get_args, get_type_hints

import pytest

from dicehall.engine import Refused
from dicehall.games.saga import manifest
from dicehall.games.saga.formats.notation import (
    EFFECTS,
    NEEDS,
    read_effect,
    read_need,
    read_roll,
    read_trap,
    write_need,
)
from dicehall.games.saga.rules.model.almanac import Roll
from dicehall.games.saga.rules.model.campaign import Effect, Need, Trap
from dicehall.i18n.languages import languages


@pytest.mark.parametrize(
    ("written", "roll"),
    [
        ("d4+3", Roll(3, 4)),
        ("3 + D4", Roll(3, 4)),
        ("1k10", Roll(0, 10)),
        ("K6 + 2", Roll(2, 6)),
        ("д6", Roll(0, 6)),
        ("1Д6-1", Roll(-1, 6)),
        ("d6−1", Roll(-1, 6)),
        ("2", Roll(2)),
        (0, Roll(0)),
    ],
)
def test_a_roll(written, roll):
    assert read_roll(written) == roll


@pytest.mark.parametrize(
    ("written", "need"),
    [
        ("bell_home", Need("flag", "bell_home")),
        ("not bell_home", Need("flag", "bell_home", negated=True)),
        ("has rope", Need("has", "rope")),
        ("not has pearl 3", Need("has", "pearl", 3, True)),
        ("coins 1", Need("coins")),
        ("craft locks 2", Need("craft", "locks", 2)),
        ("race delver", Need("race", "delver")),
        ("profession mage", Need("profession", "mage")),
        ("quest bell", Need("quest", "bell")),
        ("done bell", Need("done", "bell")),
        ("day 10", Need("day", amount=10)),
    ],
)
def test_a_need_is_read_and_written_back(written, need):
    assert read_need(written) == need
    assert write_need(need) == written


@pytest.mark.parametrize(
    ("written", "effect"),
    [
        ("set bell_home", Effect("set", "bell_home")),
        ("Give  arrows 2", Effect("give", "arrows", 2)),
        ("earn 20", Effect("earn", amount=20)),
        ("poison", Effect("poison")),
    ],
)
def test_an_effect(written, effect):
    assert read_effect(written) == effect


def test_every_kind_has_a_notation():
    assert {"flag", *NEEDS} == set(get_args(get_type_hints(Need)["kind"]))
    assert set(EFFECTS) == set(get_args(get_type_hints(Effect)["kind"]))


@pytest.mark.rule("W27")
@pytest.mark.parametrize(
    ("written", "trap"),
    [
        ("dexterity/11 crossed/fell", Trap("dexterity", 11, "crossed", "fell")),
        ("obratnost/11 přešel/spadl", Trap("dexterity", 11, "přešel", "spadl")),
        ("Zręczność/9 przeszedł/spadł", Trap("dexterity", 9, "przeszedł", "spadł")),
        ("zrecznosc/9 tak/nie", Trap("dexterity", 9, "tak", "nie")),
        ("сила/12 спас/упустил", Trap("strength", 12, "спас", "упустил")),
        ("mobility / 14 ran through / was hit", Trap("mobility", 14, "ran through", "was hit")),
    ],
)
def test_a_trap_is_accepted_as_typed(written, trap):
    assert read_trap(written) == trap


@pytest.mark.parametrize(
    ("read", "written", "advice"),
    [
        (read_roll, "2d6", "one die"),
        (read_roll, "d0", "2 to 100 sides"),
        (read_roll, "d4-2", "between 0 and 999"),
        (read_need, "hass rope", "did you mean `has`?"),
        (read_need, "has", "must be written `has ITEM [n]`"),
        (read_need, "not", "not a condition"),
        (read_need, "coins many", "must be written `coins N`"),
        (read_need, "craft locks 4", "from 1 to 3"),
        (read_need, "has rope, has pin", "`[has rope, has pin]`"),
        (read_effect, "giv rope", "did you mean `give`?"),
        (read_effect, "poison 3", "must be written `poison`"),
        (read_effect, "pay 0", "from 1 to"),
        (read_effect, "set done", "cannot be called `done`"),
        (read_effect, None, "not an effect"),
        (read_trap, "dexterity 11", "`dexterity/11 crossed/fell`"),
        (read_trap, "dexterity/11 crossed", "not a trap"),
        (read_trap, "obratnots/11 a/b", "did you mean `obratnost`?"),
        (read_trap, "luck/11 a/b", "one of: strength, dexterity"),
        (read_trap, "life/0 a/b", "from 1 to 99"),
    ],
)
def test_a_slip_gets_advice(read, written, advice):
    with pytest.raises(Refused) as refused:
        read(written)
    assert advice in manifest.words("en").explain(refused.value)[0]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("message", "kinds"), [("book-bad-effect", EFFECTS), ("book-bad-need", NEEDS)])
def test_the_refusal_of_an_unknown_word_lists_every_known_one(language, message, kinds):
    assert set(kinds) <= set(re.findall(r"\w+", manifest.words(language)(message, word="x")))
