// The page's connections, one for each seat. Updates wait in `updates` until they are shown, and a lost socket is
// reopened. This runs ahead of the table's other scripts.

import { reader } from "./wire.js";

const RETRY_MS = { first: 1000, longest: 20000 };
/** The hall closes with this code if it has been upgraded since the page was loaded. */
const OUTDATED = 4000;
const PING_MS = 15000;
const ANSWER_MS = 5000;

class Line {
  updates = [];
  /** The step of what is on the screen, or null while that may be stale. */
  step = null;
  /** By the latest news, whether the game waits for this seat, and whether the game is over. */
  waitedFor = false;
  over = false;
  lost = false;
  /** What this seat last saw, for when it has the screen again. */
  regions = {};
  log = "";
  /** The latest news of the people around the table. */
  around = { regions: {} };
  /** Why the hall closed it for good, if it did. */
  closed = null;
  /** Called with the line and its message. */
  changed = () => {};
  #silence = null;
  #retry = null;
  #failures = 0;

  constructor(page) {
    this.page = page;
    this.seat = Number(page.split("/").at(-1));
    this.address = new URL(`${page}/live`, location.href);
    this.address.protocol = this.address.protocol.replace("http", "ws");
    this.#connect();
    // A socket can die unnoticed, as when a phone sleeps, and the board must not look live then.
    setInterval(() => this.#ping(), PING_MS);
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#ping() : this.#wake()));
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#ping());
  }

  /** Whether the table waits for this seat: for a move, a die, a ruling or a vote. */
  get called() {
    return Boolean(this.around.called);
  }

  /** While a die is asked for, the table waits for nothing else but votes. */
  get owesDie() {
    return this.called && !this.owesVote && Boolean(this.around.regions.roll?.trim());
  }

  get owesVote() {
    return Boolean(this.around.voters?.includes(this.seat));
  }

  #connect() {
    // The hall calls those who are not looking, so it is told whenever the page is out of sight.
    const hidden = document.hidden;
    const query = [hidden && "hidden", this.lost && `version=${document.body.dataset.version}`].filter(Boolean);
    clearTimeout(this.#retry);
    this.#retry = null;
    this.socket = new WebSocket(query.length ? `${this.address}?${query.join("&")}` : this.address);
    this.socket.onopen = () => hidden !== document.hidden && this.#ping();
    const read = reader();
    this.socket.onmessage = ({ data }) => this.#hear(read(data));
    this.socket.onclose = ({ code }) => {
      this.#lose();
      if (code === OUTDATED) location.reload();
    };
  }

  /** Someone is looking, or the network is back, so there is no waiting for the next try. */
  #wake() {
    this.#failures = 0;
    if (this.#retry === null) this.#ping();
    else this.#connect();
  }

  /** Each wait is twice the last. Chance spreads the pages of a hall that has just restarted. */
  #retryLater() {
    const wait = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#connect(), (wait * (1 + Math.random())) / 2);
  }

  #hear(message) {
    clearTimeout(this.#silence);
    this.#silence = null;
    if (message.closed) return this.#lose(message);
    this.lost = false;
    this.#failures = 0;
    if (message.around) {
      this.around = { ...this.around, ...message.around, regions: { ...this.around.regions, ...message.around.regions } };
    }
    if (message.step) {
      this.updates.push(message);
      this.waitedFor = message.waited_for;
      this.over = message.over;
    }
    if (Object.keys(message).length || this.updates.length) this.changed(this, message);
  }

  #lose(message = {}) {
    clearTimeout(this.#silence);
    this.#silence = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.updates.length = 0;
    this.step = null;
    this.lost = true;
    this.closed = message.closed ?? null;
    if (!this.closed) this.#retryLater();
    this.changed(this, message);
  }

  #ping() {
    if (this.socket.readyState > WebSocket.OPEN) return;
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(document.hidden ? "hidden" : "ping");
    this.#expectAnswer();
  }

  #expectAnswer() {
    this.#silence ??= setTimeout(() => this.#lose(), ANSWER_MS);
  }

  send(move) {
    this.socket.send(JSON.stringify({ step: this.step, move }));
    this.#expectAnswer();
  }

  /** Take note of an update that has been shown, or that need not be. */
  saw({ step, regions, beats, log, whole }) {
    this.regions = { ...(whole ? {} : this.regions), ...regions };
    this.log = (log ?? this.log) + beats.map((beat) => beat.line).join("");
    if (!this.lost) this.step = step;
  }
}

export const home = new Line(document.body.dataset.table);
/** The lines of rivals who share this screen, by their cards on the curtain. */
export const sharers = new Map([...document.querySelectorAll("#curtain [data-seat]")].map((card) => [card, new Line(card.dataset.seat)]));
