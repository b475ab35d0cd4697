"""Reading a file takes time and memory in proportion to its size, and one past a limit is refused quickly."""

import time
import tracemalloc

from dicehall.catalog import read_content
from dicehall.files.text import SIZE_LIMIT


def dungeon(rooms: int) -> bytes:
    """About 4 KB a room, in Windows-1250, which is the slowest to decode."""
    text = "Voda kape někde v hloubce a páchne to tu plísní. " * 80
    lines = ["format: dicehall/dungeon/1", "title: Dlouhá chodba", "entrance: r0", "rooms:"]
    for number in range(rooms):
        lines += [f"  r{number}:", f"    text: {text}", "    monsters: [{name: Krysa, strength: 2}]"]
    lines += ["    treasure: {kind: relic}", "passages:"]
    lines += [f"  - [r{number // 2}, r{number}]" for number in range(1, rooms)]
    return "\n".join(lines).encode("cp1250")


def measure(name: str, data: bytes) -> None:
    began = time.process_time()
    _, report = read_content(data)
    seconds = time.process_time() - began
    tracemalloc.start()
    read_content(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    result = report.problems[0].key if report.problems else "read"
    print(f"{name:<24}{len(data) / 2**20:6.1f} MB {seconds:6.2f} s {peak / 2**20:6.0f} MB peak  {result}")


def main() -> None:
    read_content(dungeon(2))
    for rooms in (500, 1000, 2000):
        measure(f"{rooms} rooms", dungeon(rooms))
    laughs = "a: &a [x, x, x, x, x, x, x, x]\n" + "".join(
        f"{new}: &{new} [{f'*{old}, ' * 8}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
    )
    measure("too large", b"#" * (SIZE_LIMIT + 1))
    measure("too deep", b"a: " + b"[" * 10**6)
    measure("too many values", b"a: [" + b"1," * 10**6 + b"]")
    measure("aliases of aliases", laughs.encode())


if __name__ == "__main__":
    main()
