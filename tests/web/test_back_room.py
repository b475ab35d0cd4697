import asyncio
import os
import time

import pytest

from dicehall.engine import Refused
from dicehall.files.document import read_document
from dicehall.files.problems import Problem
from dicehall.tables.limits import Limits
from dicehall.web.back_room import BackRoom


@pytest.mark.anyio
async def test_the_back_room_passes_on_refusals_turns_away_a_crowd_and_outlives_a_worker():
    room = BackRoom(Limits(back_room=1))
    try:
        with pytest.raises(Problem) as raised:
            await room.run(read_document, b"a: 1\nb: *c")
        assert (raised.value.line, raised.value.key, raised.value.details) == (
            2,
            "unknown-alias",
            {"word": "c"},
        )

        first = asyncio.create_task(room.run(time.sleep, 0.01))
        await asyncio.sleep(0)
        with pytest.raises(Refused, match="hall busy"):
            await room.run(os.getpid)
        await first

        with pytest.raises(Refused, match="hall busy"):
            await room.run(os._exit, 1)
        assert await room.run(os.getpid) != os.getpid()
    finally:
        room.close()
