// Rebuilds the HTML in one socket's messages. `web/live/wire.py` and `differences.py` say how it is sent.

const MASK_BYTES = 4;
const BETWEEN_PARTS = "<!>";

class Pieces {
  known = [];
  last = new Map();

  follow(name, plan, fresh) {
    const [pieces, last] = [[], this.last.get(name)];
    const add = (from, start, count) => {
      for (let at = start; at < start + count; at++) pieces.push(from[at]);
      return start + count;
    };
    let [next, number, copied] = [this.known.length, 0, 0];
    for (const piece of fresh) this.known.push(piece);
    for (const item of plan) {
      if (item.length === 1) next = add(this.known, next, item[0]);
      else if (item.length === 2) copied = add(last, copied + item[0], item[1]);
      else if (item >= 0) number = add(this.known, item, 1);
      else add(this.known, number, -item);
    }
    this.last.set(name, pieces);
    return pieces;
  }
}

class Rebuilder {
  parts = new Pieces();
  tags = new Pieces();

  html(name, difference) {
    if (difference === null) {
      for (const { last } of [this.parts, this.tags]) last.delete(name);
      return null;
    }
    const [plan, tagPlan, text] = difference;
    const tags = tagPlan && this.tags.follow(name, tagPlan, tagPlan.some((item) => item.length === 1) ? text.split("<") : []);
    return this.parts.follow(name, plan, tags?.join("<").split(BETWEEN_PARTS) ?? []).join("");
  }

  regions(pairs, forget) {
    if (forget) this.parts.known.length = this.tags.known.length = 0;
    return Object.fromEntries(pairs.map(([name, difference]) => [name, this.html(name, difference)]));
  }
}

function unmasked(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const plain = bytes.subarray(MASK_BYTES).map((byte, at) => byte ^ bytes[at % MASK_BYTES]);
  return JSON.parse(new TextDecoder().decode(plain));
}

/** Returns a function that reads each of a new socket's messages in turn. */
export function reader() {
  const [game, people] = [new Rebuilder(), new Rebuilder()];
  return (text) => {
    const message = JSON.parse(text);
    const { around } = message;
    if (message.regions) message.regions = game.regions(message.regions, message.forget);
    for (const beat of message.beats ?? []) {
      beat.line = game.html("<line", beat.line);
      beat.throw &&= game.html("<throw", beat.throw);
    }
    if (around?.regions) {
      const pairs = around.regions.map(([name, masked]) => [name, unmasked(masked)]);
      around.regions = people.regions(pairs, around.forget);
    }
    return message;
  };
}
