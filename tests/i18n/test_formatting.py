from dicehall.engine import Refused
from dicehall.i18n.messages import words_for


def test_a_refusal_is_explained_with_what_to_write_instead():
    refusal = Refused("unknown-bot", word="clever", choices=["random", "normal"])
    assert words_for().explain(refusal) == ["this game has no bot `clever`; write one of: random, normal"]


def test_a_remembered_message_is_not_mistaken_for_one_with_equal_facts():
    words = words_for()
    assert ["yes" in words("die-shows", face=face) for face in (1, True, 1)] == [False, True, False]


def test_a_fact_that_can_change_is_read_each_time():
    words, faces = words_for(), [1]
    before = words("die-shows", face=faces)
    faces.append(2)
    assert before != words("die-shows", face=faces)


def test_an_authors_longest_text_fits_in_a_message():
    assert "x" * 10_000 in words_for()("check-file", file="f", problem="x" * 10_000)
