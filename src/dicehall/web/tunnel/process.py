"""A child process whose output is read by the line, and which cannot outlive the hall."""

import asyncio
import os
import re
import signal
import sys
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

_WATCHDOG = str(Path(__file__).with_name("watchdog.py"))
_END_SECONDS = 4
_ESCAPES = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")


@asynccontextmanager
async def running(
    command: Sequence[str], environment: Mapping[str, str]
) -> AsyncIterator[AsyncIterator[str]]:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", "-S", _WATCHDOG, *command),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        env=environment,
        start_new_session=True,  # With no terminal, the program cannot stop to ask a question there.
    )
    assert process.stdout is not None
    try:
        yield _lines(process.stdout)
    finally:
        ending = asyncio.create_task(_end(process))
        try:
            await asyncio.shield(ending)
        finally:
            await ending  # Even if cancelled meanwhile: the caller counts on the program being gone.


async def _lines(output: asyncio.StreamReader) -> AsyncIterator[str]:
    while not output.at_eof():
        with suppress(ValueError):  # A line too long for the buffer is dropped.
            if line := _ESCAPES.sub("", (await output.readline()).decode(errors="replace")).strip():
                yield line


async def _end(process: asyncio.subprocess.Process) -> None:
    assert process.stdin is not None
    process.stdin.close()
    try:
        await asyncio.wait_for(process.communicate(), _END_SECONDS)
    except TimeoutError:  # Something still holds the output open, so the watchdog has failed.
        with suppress(OSError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)
