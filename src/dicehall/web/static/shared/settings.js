// What each reader chooses for their own browser. It is kept in cookies, so that a page arrives already set.

const settings = document.getElementById("settings");
const KEPT_SECONDS = 400 * 86400;

settings?.addEventListener("click", ({ target }) => {
  const chosen = target.closest("button");
  if (!chosen) return;
  document.cookie = `dicehall_${chosen.name}=${chosen.value}; path=${settings.dataset.root}; max-age=${KEPT_SECONDS}; samesite=lax`;
  if (chosen.name === "language") return location.reload();
  document.documentElement.dataset[chosen.name] = chosen.value;
  for (const button of chosen.parentElement.querySelectorAll("button")) button.ariaPressed = String(button === chosen);
  document.dispatchEvent(new Event("settings"));
});
