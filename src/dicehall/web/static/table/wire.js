// Rebuilds the HTML in one socket's messages. `web/live/wire.py` and `differences.py` say how it is sent.

const MASK_BYTES = 4;

class Rebuilder {
  known = [];
  last = new Map();

  html(name, difference) {
    if (difference === null) {
      this.last.delete(name);
      return null;
    }
    const [tags, last] = [[], this.last.get(name)];
    let [number, copied] = [0, 0];
    for (const item of difference) {
      if (typeof item === "string") {
        for (const tag of item.split("<")) {
          this.known.push(tag);
          tags.push(tag);
        }
      } else if (Array.isArray(item)) {
        const start = copied + item[0];
        copied = start + item[1];
        for (let at = start; at < copied; at++) tags.push(last[at]);
      } else if (item >= 0) {
        number = item;
        tags.push(this.known[number]);
      } else {
        for (let more = 1; more <= -item; more++) tags.push(this.known[number + more]);
      }
    }
    this.last.set(name, tags);
    return tags.join("<");
  }

  regions(pairs, forget) {
    if (forget) this.known = [];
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
