// One chunk of a chart, in ink and watercolour. The hall sends only its letters, a hundredth of this markup.

import { links, middle, mouth, stretch, through } from "./lines.js";
import { CELL, CHUNK, jitter, offset, outline, outside, scatter, trace } from "./shapes.js";

/** Each terrain's letter, and its letter with a road. */
const LETTERS = { plain: ".=", farmland: ",;", forest: "fF", hills: "hH", marsh: "mM", waste: "wW", snow: "sS", peak: "^A", lake: "oO", river: "rR", sea: "~" };
const GROUNDS = new Map(Object.entries(LETTERS).flatMap(([terrain, letters]) => [...letters].map((letter, i) => [letter, { terrain, road: i === 1 }])));
const WASHES = ["plain", "farmland", "waste", "marsh", "hills", "forest", "snow", "peak"];
const STAMPS = {
  plain: ["grass1", "grass2", null, null, null],
  farmland: ["furrows1", "furrows2", "furrows3"],
  forest: ["trees1", "trees2", "trees3", "trees4"],
  hills: ["hills1", "hills2", "hills3"],
  marsh: ["reeds1", "reeds2"],
  waste: ["dunes1", "dunes2"],
  snow: ["drifts1", "drifts2"],
  peak: ["peaks1", "peaks2", "peaks3"],
  lake: ["ripples", null],
  river: [null],
  sea: ["waves1", "waves2", null, null, null, null],
};
const CORNERS = [[-1, -1], [1, -1], [-1, 1], [1, 1]];

const path = (name, data) => (data ? `<path class="ink-${name}" d="${data}"/>` : "");

/** `rows` has the chunk with a margin of one cell, and a space for each cell that is not known. */
export function drawChunk(left, top, rows) {
  const chunk = new Chunk(left, top, rows);
  if (!chunk.own.length) return "";
  return chunk.paint() + chunk.rivers() + chunk.highways();
}

/** The trees, hills and waves that stand on a square of that chunk's cells. */
export function drawStamps(left, top, rows, [west, north], side) {
  const chunk = new Chunk(left, top, rows);
  return chunk.stamps(chunk.own.filter(([x, y]) => x >= west && x < west + side && y >= north && y < north + side));
}

class Chunk {
  constructor(left, top, rows) {
    const grounds = rows.map((row) => [...row].map((letter) => GROUNDS.get(letter)));
    const ground = (x, y) => grounds[y - top + 1]?.[x - left + 1];
    this.left = left;
    this.top = top;
    this.terrain = (x, y) => ground(x, y)?.terrain;
    this.road = (x, y) => ground(x, y)?.road;
    this.known = grounds.flatMap((row, y) => row.flatMap((each, x) => (each ? [[left + x - 1, top + y - 1]] : [])));
    this.own = this.known.filter(([x, y]) => x >= left && x < left + CHUNK && y >= top && y < top + CHUNK);
  }

  anyOf(...terrains) {
    return (x, y) => terrains.includes(this.terrain(x, y));
  }

  bends(has) {
    return outline(has, this.left, this.top);
  }

  shows({ after: [x, y] }) {
    return x >= this.left && x <= this.left + CHUNK && y >= this.top && y <= this.top + CHUNK;
  }

  /** The tints and coasts, which run on into the margin and are cut off at the chunk's border. */
  paint() {
    const present = new Set(this.known.map((cell) => this.terrain(...cell)));
    const washes = WASHES.map((name) => {
      const tinted = name === "plain" ? [name, "river"] : [name];
      return tinted.some((each) => present.has(each)) ? path(`wash ink-${name}`, trace(this.bends(this.anyOf(...tinted)))) : "";
    });
    const shore = this.bends(this.anyOf("sea", "lake"));
    const coast = shore.filter((bend) => this.shows(bend) && this.terrain(...outside(bend.before)) && this.terrain(...outside(bend.after)));
    const body = [
      ...washes,
      path("water", trace(shore)),
      this.blooms(),
      path("shallows", trace(coast.map((bend) => offset(bend, 4)))),
      path("ripple", trace(coast.map((bend) => offset(bend, 8)))),
      path("coast", trace(coast)),
    ].join("");
    const [fade, name] = [this.fade(), `ink-fade-${this.left}-${this.top}`];
    const [x, y, side] = [this.left * CELL, this.top * CELL, CHUNK * CELL];
    const faded = fade ? `<mask id="${name}">${fade}</mask><g mask="url(#${name})">${body}</g>` : body;
    return `<svg x="${x}" y="${y}" width="${side}" height="${side}" viewBox="${x} ${y} ${side} ${side}">${faded}</svg>`;
  }

  /** Paler patches, as where water has dried in a wash. */
  blooms() {
    const dabs = ["", ""];
    for (const [x, y] of this.known) {
      const bits = scatter(x, y, 3);
      if (bits >>> 30) continue;
      const [[jx, jy], [dx, dy]] = [jitter(bits, 14), jitter(bits >>> 13, 14)];
      dabs[bits >>> 29] += `M${x * CELL + 24 + jx} ${y * CELL + 24 + jy}l${dx * 2} ${dy}`;
    }
    return path("bloom-wide", dabs[0]) + path("bloom-thin", dabs[1]);
  }

  /** A mask that thins the paint towards the unknown, in uneven dabs. */
  fade() {
    const known = this.bends(this.terrain);
    const edge = known.filter((bend) => this.shows(bend));
    if (!edge.length) return "";
    const dabs = ["", ""];
    for (const { start, control, end, after: [x, y, dx, dy] } of edge) {
      for (const [salt, [a, b]] of [[9, 1], [4, 4], [1, 9]].entries()) {
        const bits = scatter(x, y, 4 + salt + 3 * dx + 9 * dy);
        const along = (axis) => Math.floor((a * start[axis] + (16 - a - b) * control[axis] + b * end[axis]) / 16);
        dabs[(bits >>> 20) & 1] += `M${jitter(bits, 9).map((sway, axis) => along(axis) + sway).join(" ")}h0`;
      }
    }
    return path("known", trace(known)) + path("fade-wide", dabs[0]) + path("fade-edge", trace(edge)) + path("fade-thin", dabs[1]);
  }

  rivers() {
    const [river, wet] = [this.anyOf("river"), this.anyOf("river", "sea", "lake")];
    let [course, mouths] = ["", ""];
    for (const cell of this.own.filter((each) => wet(...each))) {
      const ways = links(cell, wet);
      if (river(...cell)) course += stretch(cell, ways, this.road(...cell), 14);
      else for (const [dx, dy] of ways) if (river(cell[0] + dx, cell[1] + dy)) mouths += mouth(cell, [dx, dy]);
    }
    return path("banks", course) + path("stream", course + mouths);
  }

  highways() {
    const bridged = this.anyOf("river", "lake");
    let [course, bridges] = ["", ""];
    for (const cell of this.own.filter((each) => this.road(...each))) {
      const ways = links(cell, this.road);
      course += stretch(cell, ways, bridged(...cell));
      if (!bridged(...cell)) continue;
      const [[ax, ay], [bx, by]] = ways.length > 1 ? through(ways) : [ways[0] ?? [1, 0], [0, 0]];
      const turn = Math.round((Math.atan2(ay - by, ax - bx) * 180) / Math.PI);
      bridges += `<use href="#stamp-bridge" transform="translate(${middle(cell).join(" ")}) rotate(${turn})"/>`;
    }
    return path("roadbed", course) + path("road", course) + bridges;
  }

  stamps(cells) {
    const stamp = ([x, y]) => {
      const [bits, choices] = [scatter(x, y, 2), STAMPS[this.terrain(x, y)]];
      const name = choices[(bits >>> 16) % choices.length];
      if (!name) return "";
      if (this.road(x, y)) return this.wayside([x, y], name);
      const [jx, jy] = jitter(bits, 4);
      return `<use href="#stamp-${name}" x="${x * CELL + jx}" y="${y * CELL + jy}"/>`;
    };
    return cells.map(stamp).join("");
  }

  /** A stamp at half size, in the corner that the road leaves most room in. */
  wayside(cell, name) {
    const linked = links(cell, this.road);
    const ways = linked.length ? linked : [[1, 0]];
    // The nearest way counts for more than all the others together.
    const crowding = ([cx, cy]) => ways.reduce((sum, [x, y]) => sum + 10 ** (2 + cx * x + cy * y), 0);
    const corner = CORNERS.reduce((best, each) => (crowding(each) < crowding(best) ? each : best));
    const at = cell.map((place, axis) => place * CELL + 12 + 14 * corner[axis]);
    return `<use href="#stamp-${name}" transform="translate(${at.join(" ")}) scale(.5)"/>`;
  }
}
