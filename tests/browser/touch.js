// What a person can see and touch on a page, for `touch.py`.

window.touch = (() => {
  const TARGET = 43.5;
  const SPOTS = [[0.5, 0.5], [0.25, 0.5], [0.75, 0.5], [0.5, 0.25], [0.5, 0.75]];
  const QUESTIONS = "#question, #desk .question, #closers, .reward, .doings:has(.turn), #ruling, #die-wanted, .ask, #curtain, #handout footer, .ending .exits";
  const BADGES = ".bar .badge, .member .portrait, .level, .news, .rune i";
  const TOOLS = ".bar :is(.brand, .tool, .menu > summary), #gm-bar > :is(button, a), #gm-bar summary, #replay .tool, .zoom button";

  /** The step of the game that the page last came to rest at. */
  let step = null;
  document.addEventListener("settled", ({ detail }) => (step = detail.step));

  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const drawn = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const named = (element) => `${element.tagName}#${element.id}.${element.getAttribute("class")} "${element.textContent.trim().slice(0, 30)}"`;
  const topmost = (x, y) => document.elementsFromPoint(x, y).find((each) => each.id !== "repeat-guard");

  /** A point at which a finger would land on it, if there is one. */
  function spotOn(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const spots = SPOTS.map(([x, y]) => [left + x * width, top + y * height]);
    return spots.find(([x, y]) => element.contains(topmost(x, y))) ?? null;
  }

  /** Scrolls the list that holds it, as a finger could: only if that list is itself in view. */
  function swipeTo(element) {
    const scrolls = (each) => /auto|scroll/.test(getComputedStyle(each).overflowY) && (each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth);
    for (let list = element.parentElement; list && !spotOn(element); list = list.parentElement) {
      if (!scrolls(list) || !spotOn(list)) continue;
      const [own, its] = [element.getBoundingClientRect(), list.getBoundingClientRect()];
      list.scrollBy(own.left + own.width / 2 - its.left - its.width / 2, own.top + own.height / 2 - its.top - its.height / 2);
    }
  }

  function find(elements, swiping) {
    const usable = elements.filter((each) => drawn(each) && !each.disabled);
    if (swiping && usable.length && !usable.some(spotOn)) swipeTo(usable.find((each) => !each.closest("svg")) ?? usable[0]);
    const element = usable.find(spotOn);
    if (!element) return null;
    const [x, y] = spotOn(element);
    const { width, height } = element.getBoundingClientRect();
    const small = element.matches("button:not(.portrait, .prompts *, .member)") && Math.min(width, height) < TARGET;
    return { x, y, small: small && named(element), guarded: document.elementFromPoint(x, y).id === "repeat-guard" };
  }

  function* numbersUnder(badge, within, own = null) {
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      if (!drawn(texts.currentNode.parentElement) || own?.contains(texts.currentNode)) continue;
      for (const { index, 0: number } of texts.currentNode.data.matchAll(/\d+/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + number.length);
        const { left, right, top, bottom } = range.getBoundingClientRect();
        const margin = (bottom - top) / 5; // Digits do not fill their line.
        if (left < badge.right && right > badge.left && top + margin < badge.bottom && bottom - margin > badge.top) yield number;
      }
    }
  }

  function* faults() {
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) yield "the page scrolls";
    for (const tool of all(TOOLS).filter(drawn)) {
      const { width, height } = tool.getBoundingClientRect();
      if (Math.min(width, height) < TARGET) yield `${named(tool)} is ${width}×${height}`;
      if (tool.closest(".bar, #replay") && !spotOn(tool)) yield `${named(tool)} cannot be reached`;
    }
    const asked = all(QUESTIONS).filter((each) => drawn(each) && all("button, a", each).some(drawn));
    // A die or a ruling lies over the other choices, which wait for it.
    const first = asked.filter((each) => each.matches("#ruling, #die-wanted, .ending *, #handout *"));
    for (const question of first.length ? first : asked) {
      if (!all("button, a", question).filter(drawn).some(spotOn)) yield `${named(question)} is out of sight`;
    }
    for (const choice of all("#table button[data-odds]").filter(drawn)) {
      const [box, style] = [choice.getBoundingClientRect(), getComputedStyle(choice, "::after")];
      if (style.position !== "absolute") continue;
      const [top, right] = [box.top + parseFloat(style.top), box.right - parseFloat(style.right)];
      const badge = { top, right, bottom: top + parseFloat(style.height) + 2, left: right - parseFloat(style.width) };
      for (const number of numbersUnder(badge, choice.closest(".region"))) yield `the odds of ${named(choice)} cover ${number}`;
    }
    for (const badge of all(BADGES).filter(drawn)) {
      const others = [...numbersUnder(badge.getBoundingClientRect(), badge.closest(".region, .bar"), badge)];
      if (others.length) yield `${named(badge)} covers ${others}`;
    }
    if (all(".ending, .making, #handout").some(drawn)) return;
    const log = document.getElementById("log");
    if (log.clientHeight < 40 || !log.contains(topmost(log.getBoundingClientRect().left + 30, log.getBoundingClientRect().bottom - 12))) yield "the story is out of sight";
    if (document.getElementById("region-board").clientHeight < 70) yield "the map has no room";
  }

  /** The table's markup, without what the browser owns: the viewport, the selection, drafts and advice. */
  function markup() {
    const table = document.createElement("div");
    table.append(...all("#region-goal, #table, #around-asks, #around-roll").map((each) => each.cloneNode(true)));
    for (const each of all("#tray, #marks, [data-keep~=children]", table)) each.replaceChildren();
    for (const each of all("#log", table)) each.remove();
    for (const each of all("*", table)) {
      const selection = each.matches("[data-sheet], [data-spell], [data-hint], [data-rune], [data-piece], #board *") ? ["hidden", "aria-pressed", "data-move", "data-mark"] : [];
      for (const name of [...(each.dataset.keep?.split(" ") ?? []), ...selection, "data-odds", "data-loss", "aria-description"]) each.removeAttribute(name);
      if (each.hasAttribute("class")) each.setAttribute("class", [...each.classList].filter((name) => name !== "selected").join(" "));
    }
    table.querySelector("#unfold-story").removeAttribute("aria-expanded");
    const lines = (node) => {
      if (!node.tagName) return node.data.trim() ? [node.data.trim()] : [];
      const attributes = [...node.attributes].map(({ name, value }) => `${name}="${value}"`).sort();
      const children = [...(node.content ?? node).childNodes];
      // Regions that a game adds as it goes come last, and are laid out by their ids.
      if (node.id === "table") children.sort((one, other) => (one.id ?? "").localeCompare(other.id ?? ""));
      return [`<${node.tagName} ${attributes.join(" ")}>`, ...children.flatMap(lines), `</${node.tagName}>`];
    };
    const story = all("#log > .line").map((line) => line.textContent.replace(/\s+/g, " ").trim());
    const busy = document.getElementById("table").getAttribute("aria-busy") !== "false";
    return { step: busy ? null : step, table: lines(table), story };
  }

  return { find, markup, faults: () => [...faults()] };
})();
