// The outlines of the chart's regions, drawn as if by hand.
// Every wobble comes from a hash of its place, so two chunks agree on a line that crosses between them.
// An edge is a side of a cell, [x, y, dx, dy]: the corner where it starts, and its direction. The region is on its right.

export const CELL = 48;
export const CHUNK = 16;

export const half = (length) => Math.floor(length / 2);

/** 32 well-mixed bits. */
export function scatter(x, y, salt) {
  let bits = (Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca77) + Math.imul(salt, 0xc2b2ae3d) + 0x27d4eb2f) | 0;
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function jitter(bits, reach) {
  const spread = (byte) => (((byte & 255) * (2 * reach + 1)) >> 8) - reach;
  return [spread(bits), spread(bits >>> 8)];
}

/** Up to 11 units each way. It leans to each side in turn, which a smooth curve does not average away. */
export function wobble(x, y, salt) {
  const [jx, jy] = jitter(scatter(x, y, salt), 7);
  return [jx + (y & 1 ? 4 : -4), jy + (x & 1 ? 4 : -4)];
}

/** The cell on an edge's left. */
export const outside = ([x, y, dx, dy]) => [x + half(dx + dy - 1), y + half(dy - dx - 1)];

function loops(has, left, top) {
  const edges = new Map();
  const key = (x, y, dx, dy) => ((x - left) * 2 * CHUNK + y - top) * 9 + dx * 3 + dy;
  const add = (...edge) => edges.set(key(...edge), edge);
  for (let x = left - 1; x <= left + CHUNK; x++) {
    for (let y = top - 1; y <= top + CHUNK; y++) {
      if (!has(x, y)) continue;
      if (!has(x, y - 1)) add(x, y, 1, 0);
      if (!has(x + 1, y)) add(x + 1, y, 0, 1);
      if (!has(x, y + 1)) add(x + 1, y + 1, -1, 0);
      if (!has(x - 1, y)) add(x, y + 1, 0, -1);
    }
  }
  const found = [];
  for (const first of edges.values()) {
    const loop = [];
    let edge = first;
    do {
      loop.push(edge);
      const [x, y, dx, dy] = edge;
      const onward = (ex, ey) => edges.get(key(x + dx, y + dy, ex, ey));
      // Left first joins cells that touch at a corner, as water that bars the way does.
      edge = onward(dy, -dx) ?? onward(dx, dy) ?? onward(-dy, dx);
      edges.delete(key(...edge));
    } while (edge !== first);
    found.push(loop);
  }
  return found;
}

/** Closed curves round the cells that `has` picks, as bends: each rounds a corner, between the middles of two edges. */
export function outline(has, left, top) {
  return loops(has, left, top).flatMap((loop) => {
    const turns = loop.map(([, , bx, by], i) => loop.at(i - 1)[2] * by - loop.at(i - 1)[3] * bx);
    const points = loop.map(([x, y, bx, by], i) => {
      const [, , ax, ay] = loop.at(i - 1);
      const [jx, jy] = wobble(x, y, 0);
      // Stairs are eased into a slope, but not by the border, where the neighbour cannot see them.
      const inner = [x - left, y - top].every((at) => at > 1 && at < CHUNK - 1);
      const ease = inner && [turns.at(i - 1), turns[(i + 1) % loop.length]].includes(-turns[i]) ? 9 : 0;
      return [x * CELL + jx + ease * (bx - ax), y * CELL + jy + ease * (by - ay)];
    });
    const middles = points.map((point, i) => point.map((at, axis) => half(at + points[(i + 1) % loop.length][axis])));
    return loop.map((after, i) => ({ start: middles.at(i - 1), control: points[i], end: middles[i], before: loop.at(i - 1), after }));
  });
}

/** The same curve, further into its region. */
export function offset({ start, control, end, before: [, , ax, ay], after: [, , bx, by] }, depth) {
  const corner = ax === bx && ay === by ? depth / 2 : (depth * 3) / 4;
  return {
    start: [start[0] - ay * depth, start[1] + ax * depth],
    control: [control[0] - (ay + by) * corner, control[1] + (ax + bx) * corner],
    end: [end[0] - by * depth, end[1] + bx * depth],
  };
}

/** Path data. The pen is lifted wherever one bend does not lead into the next. */
export function trace(bends) {
  let [data, pen] = ["", []];
  for (const { start: [x, y], control, end } of bends) {
    data += x === pen[0] && y === pen[1] ? " " : `M${x} ${y}q`;
    data += `${control[0] - x} ${control[1] - y} ${end[0] - x} ${end[1] - y}`;
    pen = end;
  }
  return data;
}
