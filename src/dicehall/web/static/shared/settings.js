// What each reader chooses for themselves. The hall keeps it, so that a page arrives already set.

const settings = document.getElementById("settings");

async function save(name, choice) {
  const request = { method: "POST", body: JSON.stringify({ name, choice }), headers: { "content-type": "application/json" }, keepalive: true };
  const response = await fetch(settings.dataset.address, request).catch(() => null);
  document.getElementById("settings-unsaved").hidden = Boolean(response?.ok);
  if (response?.ok && name === "language") location.reload();
}

settings?.addEventListener("click", ({ target }) => {
  const chosen = target.closest("button[name]");
  if (!chosen) return;
  save(chosen.name, chosen.value);
  if (chosen.name === "language") return;
  document.documentElement.dataset[chosen.name] = chosen.value;
  for (const button of chosen.parentElement.querySelectorAll("button")) button.ariaPressed = String(button === chosen);
  document.dispatchEvent(new Event("settings"));
});
