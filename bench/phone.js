// What bench/phone.py measures inside a page. It runs before the page's own scripts.

const LOOKS = ["opacity", "filter", "transform", "scale", "backgroundColor", "fill", "stroke", "outlineStyle"];
const bench = { feedback: [], frames: [] };
window.bench = bench;

/** Calls back once the next frame has been painted. */
function afterFrame(callback) {
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = callback;
    port2.postMessage(null);
  });
}

bench.ready = new Promise((resolve, reject) => {
  const observer = new MutationObserver(() => {
    if (document.getElementById("table")?.ariaBusy !== "false") return;
    observer.disconnect();
    afterFrame(() => resolve(performance.now()));
  });
  observer.observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  setTimeout(() => reject(new Error("the table never became ready")), 60000);
});

new PerformanceObserver((list) => bench.frames.push(...list.getEntries().map(({ duration }) => duration))).observe({
  type: "long-animation-frame",
});

const looksOf = (element) => (element.isConnected ? LOOKS.map((name) => getComputedStyle(element)[name]).join() : "");

/** The middle of a move that a finger can reach. The time until it looks different is noted, from the next touch. */
bench.aim = (chance) => {
  const moves = [...document.querySelectorAll("#table [data-move]:not(:disabled)")].filter((each) => each.checkVisibility());
  while (moves.length) {
    const [move] = moves.splice(Math.floor(chance * moves.length), 1);
    if (move.matches("button")) move.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = move.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    if (!move.contains(document.elementFromPoint(x, y))) continue;
    const before = looksOf(move);
    const watch = (since) => (looksOf(move) === before ? afterFrame(() => watch(since)) : bench.feedback.push(performance.now() - since));
    addEventListener("pointerdown", ({ timeStamp }) => afterFrame(() => watch(timeStamp)), { once: true, capture: true });
    return { x, y };
  }
  return null;
};
