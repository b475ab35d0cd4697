import json
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from dicehall.display.render_cache import joined
from dicehall.web.live import differences
from dicehall.web.live.differences import Differ
from tests.web.wire import Rebuilder

HTML = st.lists(st.sampled_from(["<", "<b>", "</b>", "<i>1", "<i>2", "<p>🎲", "ż", "\n"]), max_size=40).map(
    "".join
)
ROWS = [f"<li>{number}" for number in range(500)]


@given(
    st.lists(
        st.tuples(st.sampled_from("ab"), st.none() | HTML | st.lists(HTML, max_size=6).map(joined)),
        max_size=12,
    ),
    st.integers(0, 40),
    st.integers(0, 8),
)
def test_a_page_rebuilds_exactly_what_was_drawn(drawings, most_known, scenery):
    differ, page = Differ(), Rebuilder()
    with patch.multiple(differences, MOST_PIECES=most_known, _SCENERY=scenery):
        for name, html in drawings:
            forget = differ.forget_if_full()
            sent = differ.drop(name) if html is None else differ.difference(name, html)
            assert page.regions(json.loads(json.dumps([(name, sent)])), forget) == {name: html}


def test_only_the_tag_that_changed_is_sent():
    differ = Differ()
    differ.difference("list", "".join(ROWS))
    changed = "".join([*ROWS[:100], "<li>new", *ROWS[101:]])
    assert differ.difference("list", changed) == ([(1,)], [(0, 101), (1,), (1, 399)], "li>new")


def test_what_went_and_comes_back_is_not_sent_again():
    differ = Differ()
    differ.difference("list", "".join(ROWS))
    differ.difference("list", "<p>none")
    assert differ.difference("list", "".join(ROWS)) == ([0],)
    assert differ.difference("list", "".join(ROWS[:-1])) == ([(1,)], [0, -499], "")


def test_only_the_parts_that_are_new_are_cut_into_tags():
    differ = Differ()
    differ.difference("list", joined(ROWS))
    assert differ.difference("list", joined([*ROWS, "<hr>"])) == ([(0, 500), (1,)], [0, (1,)], "hr>")


def test_the_tags_of_a_big_picture_are_not_remembered():
    differ = Differ()
    differ.difference("art", "".join(f"<path {number}>" for number in range(900)))
    assert differ.difference("other", "<path 7>")[2] == "<path 7>"
