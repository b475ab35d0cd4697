// Two who share a screen have no side to choose, and a Beast that never wakes has no round.

const form = document.getElementById("setup");

function refresh() {
  document.getElementById("sides").hidden = form.elements.opponent.value === "screen";
  form.elements.beast_wakes.disabled = form.elements.beast_never.checked;
}

for (const type of ["change", "followed"]) form.addEventListener(type, refresh);
refresh();
