// Rivers and roads, as lines from cell to cell.
// Each cell draws only its own stretch, and hands over at a point on which both cells agree.

import { CELL, half, wobble } from "./shapes.js";

export const WAYS = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/** The directions in which a line leaves a cell, less those that would close a triangle or a square. */
export function links([x, y], has) {
  return WAYS.filter(([dx, dy]) => {
    if (!has(x + dx, y + dy)) return false;
    if (dx && dy) return !has(x + dx, y) && !has(x, y + dy);
    return dy !== 0 || !(has(x, y + 1) && has(x + dx, y + 1));
  });
}

/** Where lines aim for in this cell. */
export function middle(cell) {
  return wobble(...cell, 1).map((sway, axis) => cell[axis] * CELL + CELL / 2 + Math.floor((sway * 3) / 4));
}

/** Where the line passes to the next cell. */
export function joint([x, y], [dx, dy]) {
  const [[ax, ay], [bx, by]] = [middle([x, y]), middle([x + dx, y + dy])];
  return [dy ? half(ax + bx) : Math.max(x, x + dx) * CELL, dx ? half(ay + by) : Math.max(y, y + dy) * CELL];
}

/** The two directions that make the straightest line. */
export function through(ways) {
  const bend = ([[ax, ay], [bx, by]]) => ax * bx + ay * by;
  const pairs = ways.flatMap((way, i) => ways.slice(i + 1).map((other) => [way, other]));
  return pairs.reduce((best, pair) => (bend(pair) < bend(best) ? pair : best));
}

const curve = ([x, y], control, end) => `M${x} ${y}q${control[0] - x} ${control[1] - y} ${end[0] - x} ${end[1] - y}`;

/** Path data for one cell. A `pinned` line keeps to the middle, and a loose end has an `overrun`. */
export function stretch(cell, ways, pinned, overrun = 0) {
  const centre = middle(cell);
  const [x, y] = centre;
  if (!ways.length) return `M${x - 14} ${y + 4}q7-12 14-4t14-4`;
  if (ways.length === 1) {
    const [[dx, dy], sway] = [ways[0], Math.floor(overrun / 3)];
    return curve(joint(cell, ways[0]), centre, [x - dx * overrun + dy * sway, y - dy * overrun - dx * sway]);
  }
  const main = through(ways);
  const [from, to] = main.map((way) => joint(cell, way));
  const path = pinned ? `M${from.join(" ")}L${x} ${y} ${to.join(" ")}` : curve(from, centre, to);
  const fork = pinned ? centre : centre.map((at, axis) => Math.floor((from[axis] + to[axis] + 2 * at) / 4));
  const branches = ways.filter((way) => !main.includes(way));
  return path + branches.map((way) => curve(joint(cell, way), centre, fork)).join("");
}

/** The end of a river that comes from that direction into this cell of open water. */
export function mouth(cell, [dx, dy]) {
  const reach = dx && dy ? 20 : 15;
  return `M${joint(cell, [dx, dy]).join(" ")}l${-dx * reach} ${-dy * reach}`;
}
