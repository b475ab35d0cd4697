"""Coasts, mountains, rivers and what grows between them.

Only arithmetic and square roots are used, since other functions round differently between machines.
"""

from heapq import heapify, heappop, heappush

from dicehall.games.saga.generator.chance import Chance
from dicehall.games.saga.generator.land import Land
from dicehall.games.saga.rules.model.almanac import Terrain

SEA_SHARE = 0.37


def shape_land(size: int, chance: Chance) -> Land:
    height = _heights(size, chance)
    land = Land(size, ["plain"] * (size * size))
    _flood_sea(land, height)
    downhill, depth = _drain(land, height, chance)
    _cover(land, height, chance)
    _fill_lakes(land, depth)
    _run_rivers(land, downhill)
    return land


def noise(size: int, span: float, chance: Chance) -> list[float]:
    """Smooth values from -1 to 1, with features about `span` cells across."""
    count = int(size / span) + 3
    lattice = [[chance.fraction() * 2 - 1 for _ in range(count)] for _ in range(count)]
    shift = chance.fraction()
    parts = [divmod(i / span + shift, 1) for i in range(size)]
    steps = [(int(whole), t * t * (3 - 2 * t)) for whole, t in parts]
    rows = [[row[i] + (row[i + 1] - row[i]) * t for i, t in steps] for row in lattice]
    return [a + (b - a) * t for i, t in steps for a, b in zip(rows[i], rows[i + 1], strict=True)]


def _fractal(size: int, span: float, chance: Chance, roughness: float = 0.55) -> list[float]:
    total = noise(size, span, chance)
    weight = 1.0
    while (span := span / 2.1) > 1.7:
        weight *= roughness
        total = [a + b * weight for a, b in zip(total, noise(size, span, chance), strict=True)]
    return total


def _level(values: list[float], share: float) -> float:
    """The value that this share of them is below."""
    return sorted(values)[int(len(values) * share)]


def _heights(size: int, chance: Chance) -> list[float]:
    """Above the sea, which is at 0."""
    rolling = _fractal(size, size / 4, chance, 0.6)
    folds = _fractal(size, 12 + size / 8, chance, 0.45)
    across = [(2 * i / (size - 1) - 1) for i in range(size)]
    rounds = [x * x + y * y for y in across for x in across]
    # The land plunges just before the rim, which would otherwise cut a straight coast.
    plunge = [max(0.0, abs(x) - 0.8) * max(0.0, abs(x) - 0.8) * 25 for x in across]
    base = [
        value - out * (0.6 + out * 0.9) - plunge[i % size] - plunge[i // size]
        for i, (value, out) in enumerate(zip(rolling, rounds, strict=True))
    ]
    shore = _level(base, SEA_SHARE)
    heights = []
    for value, fold in zip(base, folds, strict=True):
        above = value - shore
        # Ranges follow the lines where the second noise changes sign, and sink towards the coast.
        ridge = max(0.0, 1 - abs(fold) * 2.4)
        heights.append(above if above <= 0 else above * 0.4 + ridge * ridge * min(above, 0.7) * 1.2)
    return heights


def _flood_sea(land: Land, height: list[float]) -> None:
    size = land.size
    queue = [i for i in range(size * size) if {i % size, i // size} & {0, size - 1}]
    for cell in queue:
        land.terrain[cell] = "sea"
    for cell in queue:
        for near in land.sides(cell):
            if 0 <= near < len(height) and height[near] <= 0 and land.terrain[near] != "sea":
                land.terrain[near] = "sea"
                queue.append(near)


def _drain(land: Land, height: list[float], chance: Chance) -> tuple[dict[int, int], dict[int, float]]:
    """Where each cell's rain goes, from the coast upwards, and how deep it stands before it spills."""
    downhill: dict[int, int] = {}
    depth: dict[int, float] = {}
    heap = [(-9.0, cell) for cell, terrain in enumerate(land.terrain) if terrain == "sea"]
    heapify(heap)
    bumps = [(1 + value) * (0.015 + 1.5 / land.size) for value in noise(land.size, 2.7, chance)]
    while heap:
        level, cell = heappop(heap)
        for near in land.sides(cell):
            if 0 <= near < len(height) and near not in downhill and land.terrain[near] != "sea":
                downhill[near] = cell
                depth[near] = level - height[near] - bumps[near]
                # The bumps make rivers wander on even slopes and flats.
                ground = height[near] + bumps[near] * (1 + chance.fraction() * 0.6)
                heappush(heap, (max(ground, level + chance.fraction() * 1e-6), near))
    return downhill, depth


def _cover(land: Land, height: list[float], chance: Chance) -> None:
    size = land.size
    dry = [cell for cell, terrain in enumerate(land.terrain) if terrain != "sea"]
    damp = _fractal(size, 6 + size / 14, chance, 0.65)
    bogs = _fractal(size, 5 + size / 20, chance)
    heat = _fractal(size, size / 3, chance)
    heat = [value * 0.3 + cell // size * 2 / size for cell, value in enumerate(heat)]
    cold = [height[cell] * 0.75 - value for cell, value in enumerate(heat)]
    arid = [value - damp[cell] * 0.35 for cell, value in enumerate(heat)]
    boggy = [value - height[cell] * 2 for cell, value in enumerate(bogs)]
    # The first that fits a cell takes it, each with a share of the dry land so that no world lacks one.
    layers: tuple[tuple[Terrain, list[float], float], ...] = (
        ("peak", height, 0.09),
        ("snow", cold, 0.07),
        ("hills", height, 0.24),
        ("waste", arid, 0.08),
        ("marsh", boggy, 0.07),
        ("forest", damp, 0.4),
    )
    for terrain, values, share in reversed(layers):
        least = _level([values[cell] for cell in dry], 1 - share)
        for cell in dry:
            if values[cell] >= least:
                land.terrain[cell] = terrain


def _fill_lakes(land: Land, depth: dict[int, float]) -> None:
    least = max(0.04, _level(list(depth.values()), 0.975))
    for cell, deep in depth.items():
        if deep > least:
            land.terrain[cell] = "lake"


def _run_rivers(land: Land, downhill: dict[int, int]) -> None:
    """Each runs from its spring until it touches other water, so that no two lie side by side."""
    flow = dict.fromkeys(downhill, 1)
    length: dict[int, int] = {}
    for cell, below in downhill.items():
        length[cell] = length.get(below, 0) + 1
    for cell, below in reversed(downhill.items()):
        if below in flow:
            flow[below] += flow[cell]
    least = 2 + land.size // 16
    fed = {downhill[cell] for cell in flow if flow[cell] >= least}
    springs = [cell for cell in flow if flow[cell] >= least and cell not in fed]
    spare = len(downhill) // 19
    for cell in sorted(springs, key=lambda spring: -length[spring]):
        course: list[int] = []
        while land.terrain[cell] not in ("sea", "lake", "river"):
            course.append(cell)
            if any(land.terrain[near] in ("sea", "lake", "river") for near in land.sides(cell)):
                break
            cell = downhill[cell]
        if len(course) >= 5 + land.size // 24 and spare > 0:
            spare -= len(course)
            for cell in course:
                land.terrain[cell] = "river"
