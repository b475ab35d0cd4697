// What each reader chooses for themselves. The hall keeps it, so that a page arrives already set.

const settings = document.getElementById("settings");

export async function save(name, choice) {
  if (name !== "language") document.documentElement.dataset[name] = choice;
  const request = { method: "POST", body: JSON.stringify({ name, choice }), headers: { "content-type": "application/json" }, keepalive: true };
  const response = await fetch(settings.dataset.address, request).catch(() => null);
  document.getElementById("settings-unsaved").hidden = Boolean(response?.ok);
  if (response?.ok && name === "language") location.reload();
  return Boolean(response?.ok);
}

settings?.addEventListener("click", ({ target }) => {
  const chosen = target.closest("button[name]");
  if (!chosen) return;
  save(chosen.name, chosen.value);
  if (chosen.name === "language") return;
  for (const button of chosen.parentElement.querySelectorAll("button")) button.ariaPressed = String(button === chosen);
  document.dispatchEvent(new Event("settings"));
});
