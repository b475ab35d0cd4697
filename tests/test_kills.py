import asyncio

import pytest

from bench import kills


@pytest.mark.slow
def test_killing_the_hall_loses_nothing_that_anyone_was_told(tmp_path):
    tally = asyncio.run(kills.run(tmp_path, 2, longest_life=0.8))
    assert tally["kills"] == 2
    assert tally["moves over HTTP"] + tally["moves over sockets"] > 0
