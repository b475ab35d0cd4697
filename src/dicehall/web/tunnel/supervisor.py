"""Keeping one tunnel program running, and the hall's public address in step with it."""

import asyncio
import logging
import re
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from dicehall.engine import Refused
from dicehall.files.atomic_write import write_over
from dicehall.i18n.messages import Words
from dicehall.web.addresses import Addresses
from dicehall.web.tunnel.process import running
from dicehall.web.tunnel.programs import PROGRAMS, Cause, Program, environment, installed

State = Literal["off", "starting", "waiting", "on", "retrying", "failed"]

CONNECT_SECONDS = 60.0
FIRST_DELAY, LONGEST_DELAY = 1.0, 300.0
_STEADY_SECONDS = 120
"""A program that ran this long starts again after the shortest delay."""
_FINAL: tuple[Cause, ...] = ("denied", "host-key")
"""Trying again cannot help until the operator has done something."""
_CHOICE_FILE = "tunnel.txt"
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Status:
    state: State = "off"
    cause: Cause | Literal["missing"] | None = None
    said: str = ""
    """The program's last line, when it failed."""
    action: str | None = None
    """The link that the operator must open, while waiting."""


class TunnelSupervisor:
    def __init__(self, data: Path, addresses: Addresses) -> None:
        self._data, self._addresses = data, addresses
        self._task: asyncio.Task[None] | None = None
        self._lock = asyncio.Lock()
        self.status = Status()
        self.program: Program | None = None
        """The one that runs, or else the last that was tried or that worked."""
        with suppress(OSError, ValueError):
            self.program = PROGRAMS.get((data / _CHOICE_FILE).read_text(encoding="utf-8").strip())

    async def resume(self) -> None:
        """A fixed address that was left on comes back by itself, since friends still hold links to it."""
        if self.program and self.program.fixed and self._addresses.recalled:
            await self.start(self.program.name)
        elif self._addresses.public:
            self._addresses.own_tunnel = True

    async def start(self, name: str | None = None) -> None:
        """Returns at once. With no name it takes the last one used, or else the best that is installed."""
        if name is not None and name not in PROGRAMS:
            raise Refused("unknown-tunnel", options=", ".join(PROGRAMS))
        async with self._lock:
            program = PROGRAMS.get(name or self.preferred())
            if program is self.program and self.status.state in ("starting", "waiting", "on"):
                return
            if program is None or (file := program.find()) is None:
                if self._task is None or self._task.done():
                    self.status = Status("failed", "missing")
                    return
                raise Refused("tunnel-not-installed")
            ours = self._addresses.public
            await self._end()
            if self.program and self.program is not program and self.program.address_in(ours or ""):
                self._addresses.public = None  # A fixed address outlasts a drop, but not a change of tunnel.
            self.program, self.status = program, Status("starting")
            self._task = asyncio.create_task(self._supervise(program, file))

    async def stop(self) -> None:
        async with self._lock:
            await self._end()

    async def use_own(self, public: str) -> None:
        """Gives way to a tunnel or proxy that the operator runs."""
        async with self._lock:
            if public == self._addresses.public and self.status.state == "on":
                return
            await asyncio.to_thread(self._addresses.remember, self._data, public)
            self._addresses.own_tunnel = True
            await self._end()
            self._addresses.public, self.program = public, None
            with suppress(OSError):
                (self._data / _CHOICE_FILE).unlink()

    async def withdraw(self) -> None:
        async with self._lock:
            await self._end()
            await asyncio.to_thread(self._addresses.remember, self._data, None)

    def report(self, words: Words) -> dict[str, object]:
        status, name = self.status, self.program.name if self.program else None
        program = words(f"tunnel-{name}") if name else ""
        cause = status.cause and words(f"tunnel-cause.{status.cause}", program=program, said=status.said)
        return {
            "state": status.state,
            "sentence": words(f"tunnel-state.{status.state}", program=program, cause=cause or ""),
            "address": self._addresses.public,
            "action": status.action,
            "program": name,
            "installed": installed(),
        }

    def preferred(self) -> str:
        """Empty if none is installed."""
        names = installed()
        return self.program.name if self.program and self.program.name in names else next(iter(names), "")

    async def _end(self) -> None:
        if self._task is not None:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._task, self.status = None, Status()

    async def _supervise(self, program: Program, file: str) -> None:
        delay, command = FIRST_DELAY, program.command(file, self._addresses.port)
        self._addresses.tunnel_running = True
        try:
            while True:
                began = time.monotonic()
                try:
                    async with running(command, environment()) as lines:
                        await self._follow(program, lines)
                except OSError as error:
                    self.status = Status("retrying", "other", str(error.strerror))
                if self.status.state == "failed":
                    return
                if time.monotonic() - began > _STEADY_SECONDS:
                    delay = FIRST_DELAY
                await asyncio.sleep(delay)
                delay = min(delay * 2, LONGEST_DELAY)
        finally:
            self._addresses.tunnel_running = False

    async def _follow(self, program: Program, lines: AsyncIterator[str]) -> None:
        """Reads one run, until the program ends or is of no more use, and leaves the reason in `status`."""
        address, published, line = None, None, ""
        cause: Cause | None = None
        try:
            async with asyncio.timeout(CONNECT_SECONDS) as deadline:
                async for line in lines:
                    if announced := program.address_in(line):
                        address = announced
                    if address and (_says(program.ready, line) if program.ready else announced):
                        deadline.reschedule(None)
                        if address != published:
                            published = address
                            self._publish(program, address)
                        self.status, cause = Status("on"), None
                    elif _says(program.approval, line):
                        deadline.reschedule(None)
                        self.status = Status("waiting", action=line)
                    elif published and _says(program.reconnecting, line):
                        self.status = Status("retrying", "unreachable")
                    elif (cause := program.cause_in(line) or cause) == "expired":
                        break  # The service has forgotten the address, but the program would try for ever.
        except TimeoutError:
            cause = cause or "unreachable"
        finally:
            if published and not program.fixed and self._addresses.public == published:
                self._addresses.public = None
        if cause is None and published:
            cause = "unreachable"
        self.status = Status("failed" if cause in _FINAL else "retrying", cause or "other", line[:300])

    def _publish(self, program: Program, address: str) -> None:
        try:
            self._addresses.remember(self._data, address if program.fixed else None)
            write_over(self._data / _CHOICE_FILE, f"{program.name}\n".encode())
        except Refused:
            _log.warning("The tunnel works, but could not be noted in %s for the next start", self._data)
        self._addresses.public = address


def _says(pattern: str | None, line: str) -> bool:
    return pattern is not None and re.search(pattern, line, re.ASCII) is not None
