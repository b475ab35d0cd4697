// Panels of which one shows at a time. `data-open="group:id"` shows one, and `data-open="group"` none.

import { isComposing } from "../../../static/shared/keyboard.js";

const chosen = new Map();
let opener = null;

function refresh() {
  const groups = new Map();
  for (const panel of document.querySelectorAll("[data-panel]")) {
    groups.set(panel.dataset.panel, [...(groups.get(panel.dataset.panel) ?? []), panel]);
  }
  for (const [group, panels] of groups) {
    const shown = panels.find((panel) => panel.id === chosen.get(group)) ?? (group === "desk" ? null : panels[0]);
    chosen.set(group, shown?.id);
    for (const panel of panels) panel.toggleAttribute("hidden", panel !== shown);
  }
  for (const button of document.querySelectorAll(".tabs [data-open]")) {
    const [group, id] = button.dataset.open.split(/:(.*)/);
    button.setAttribute("aria-current", chosen.get(group) === id);
  }
  for (const said of document.querySelectorAll(".desk:not([hidden]) [data-follow]")) said.scrollTop = said.scrollHeight;
}

export function open(group, id) {
  chosen.set(group, id);
  refresh();
  if (group === "desk") (document.getElementById(id) ?? opener)?.focus();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-open]");
  if (!button) return;
  const [group, id] = button.dataset.open.split(/:(.*)/);
  if (group === "desk" && id) opener = button;
  open(group, id);
});

document.addEventListener("keydown", (event) => event.key === "Escape" && !isComposing(event) && open("desk"));
document.addEventListener("covering", ({ target }) => target.closest(".desk") && open("desk"));
document.addEventListener("shown", refresh);
refresh();
