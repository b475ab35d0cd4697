import pytest

from dicehall.engine import Refused
from dicehall.engine.dice_notation import read_roll


@pytest.mark.parametrize(
    ("line", "dice", "bonus", "about"),
    [
        *(
            (line, (6, 6), 1, "")
            for line in ("/roll 2d6+1", "/hod 2k6 + 1", "/Rzut 2K6+1", "2к6+1", "/r2d6+1")
        ),
        ("/бросок 2д6−3 на удачу", (6, 6), -3, "на удачу"),
        ("k10", (10,), 0, ""),
        ("/roll d%, for luck", (100,), 0, "for luck"),
        ("/roll 3 + d20 - d4 - 1 sneak", (20, -4), 2, "sneak"),
        ("/roll d7", (7,), 0, ""),
    ],
)
def test_dice_are_read_as_people_type_them(line, dice, bonus, about):
    assert read_roll(line)[1:] == (dice, bonus, about)


@pytest.mark.parametrize("line", ["d7", "12", "2+2", "k10 or k6?", "I roll d6", "/rolling", "/shrug", "99d6"])
def test_talk_stays_talk(line):
    assert read_roll(line) is None


@pytest.mark.parametrize(
    ("key", "lines"),
    [
        ("roll-unreadable", ["", "5", "dice", "2d", "2d6+", "2d6*2", "d6 * 2", "2d6 + 1x", "4d6kh3"]),
        ("roll-too-big", ["31d6", "20d6+20d6", "0d6", "d1", "d0", "d1001", "d6+" + "9" * 400]),
    ],
)
def test_a_roll_that_cannot_be_made_as_typed_is_refused(key, lines):
    for line in lines:
        with pytest.raises(Refused) as refusal:
            read_roll(f"/roll {line}".strip())
        assert refusal.value.key == key, line
