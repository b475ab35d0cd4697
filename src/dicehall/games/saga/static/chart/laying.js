// Lays the land and the sites of the chunks in sight on the map, from the inert regions of `table/map/regions.py`.

import { drawChunk, drawStamps } from "./drawing.js";
import { CELL, CHUNK } from "./shapes.js";

const ACROSS = 100; // As in `chunk_number`.
const UNKNOWN = " ".repeat(CHUNK * CHUNK);
const SPARE = 2 * CELL;
const PATCH = 4; // Cells across. A stamp is several elements to the browser, so few are laid out of sight.
const FRAME_MS = 6;
const SITES_A_FRAME = 16;

/** What each laid element was made from. */
const sources = new WeakMap();
const later = { land: 0, sites: 0 };

const numberOf = (column, row) => row * ACROSS + column;
const lettersOf = (column, row) => document.getElementById(`chunk-${numberOf(column, row)}`)?.dataset.chunk;

/** The columns and rows of the squares, so many cells across, that a box touches. The middle ones come first. */
function squaresIn({ x, y, width, height }, cells, spare = SPARE) {
  const side = cells * CELL;
  const span = (start, length) => {
    const [first, last] = [start - spare, start + length + spare].map((at) => Math.floor(at / side));
    return Array.from({ length: last - first + 1 }, (_, n) => first + n).filter((n) => n >= 0 && n * cells < ACROSS * CHUNK);
  };
  const away = ([column, row]) => Math.hypot((column + 0.5) * side - x - width / 2, (row + 0.5) * side - y - height / 2);
  return span(x, width).flatMap((column) => span(y, height).map((row) => [column, row])).sort((a, b) => away(a) - away(b));
}

function withMargin(column, row) {
  const bands = [-1, 0, 1].map((south) => [-1, 0, 1].map((east) => lettersOf(column + east, row + south) ?? UNKNOWN));
  return Array.from({ length: CHUNK + 2 }, (_, n) => {
    const [west, own, east] = bands[Math.floor((n + CHUNK - 1) / CHUNK)];
    const start = ((n + CHUNK - 1) % CHUNK) * CHUNK;
    return west[start + CHUNK - 1] + own.slice(start, start + CHUNK) + east[start];
  });
}

/** By its place, what each piece of the land in sight is made from, and how. */
function landIn(box, far) {
  const [wanted, chunks] = [new Map(), new Map()];
  for (const [column, row] of squaresIn(box, CHUNK).filter((at) => lettersOf(...at))) {
    const rows = withMargin(column, row);
    const [given, source] = [[column * CHUNK, row * CHUNK, rows], rows.join("")];
    chunks.set(numberOf(column, row), { given, source });
    wanted.set(`${column},${row}`, { source, draw: () => drawChunk(...given) });
  }
  for (const at of far ? [] : squaresIn(box, PATCH, CELL)) {
    const corner = at.map((n) => n * PATCH);
    const chunk = chunks.get(numberOf(...corner.map((n) => Math.floor(n / CHUNK))));
    if (chunk) wanted.set(`stamps ${at}`, { source: chunk.source, stamps: true, draw: () => drawStamps(...chunk.given, corner, PATCH) });
  }
  return wanted;
}

/** What does not fit into this frame is drawn in the next, so that a wide view never holds up a tap. */
export function layLand(layer, box, far) {
  cancelAnimationFrame(later.land);
  const deadline = performance.now() + FRAME_MS;
  const wanted = landIn(box, far);
  for (const piece of [...layer.children]) if (!wanted.has(piece.dataset.place)) piece.remove();
  const laid = new Map([...layer.children].map((piece) => [piece.dataset.place, piece]));
  let drawn = 0;
  for (const [place, { source, stamps = false, draw }] of wanted) {
    if (sources.get(laid.get(place)) === source) continue;
    if (drawn++ && performance.now() > deadline) {
      later.land = requestAnimationFrame(() => layLand(layer, box, far));
      return;
    }
    const piece = laid.get(place) ?? layer.insertBefore(document.createElementNS(layer.namespaceURI, "g"), stamps ? null : layer.firstChild);
    piece.dataset.place = place;
    piece.toggleAttribute("data-stamps", stamps);
    piece.innerHTML = draw();
    sources.set(piece, source);
  }
}

/** One that is unchanged is left alone, and so keeps the focus. */
export function laySites(layer, box) {
  cancelAnimationFrame(later.sites);
  const holders = squaresIn(box, CHUNK).map((at) => document.getElementById(`sites-${numberOf(...at)}`));
  const marks = holders.flatMap((holder) => [...(holder?.content.firstElementChild.children ?? [])]);
  const wanted = new Map(marks.map((mark) => [mark.dataset.gm, mark]));
  for (const site of [...layer.children]) {
    const mark = wanted.get(site.dataset.gm);
    if (mark?.isEqualNode(sources.get(site))) continue;
    if (!mark) site.remove();
    else {
      const focused = site === document.activeElement;
      const fresh = copyOf(mark);
      site.replaceWith(fresh);
      if (focused) fresh.focus({ preventScroll: true });
    }
  }
  for (const site of layer.children) wanted.delete(site.dataset.gm);
  for (const mark of [...wanted.values()].slice(0, SITES_A_FRAME)) layer.append(copyOf(mark));
  if (wanted.size > SITES_A_FRAME) later.sites = requestAnimationFrame(() => laySites(layer, box));
}

function copyOf(mark) {
  const site = mark.cloneNode(true);
  sources.set(site, mark.cloneNode(true));
  return site;
}
