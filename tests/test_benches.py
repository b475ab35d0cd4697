"""The benches that reach furthest into the product, played small, so that none breaks unseen."""

import asyncio

from bench import duel_bots, hall_idle


def test_the_idle_halls_front_page_lists_its_visitors_tables(tmp_path):
    own = asyncio.run(hall_idle.open_own(tmp_path))
    first, later = hall_idle.visit(tmp_path, own)
    assert len(own) == 6
    assert min(first, later) > 0


def test_hard_and_ismcts_play_a_duel_to_its_end():
    score, ours, theirs = duel_bots.against_ismcts(0)
    assert score in (0, 0.5, 1)
    assert min(ours, theirs) > 0
