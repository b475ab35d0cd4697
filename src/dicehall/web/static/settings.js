// What each reader chooses for their own browser.

const settings = document.getElementById("settings");
const KEPT_SECONDS = 400 * 86400;

settings?.addEventListener("click", ({ target }) => {
  const language = target.closest("[data-language]")?.dataset.language;
  if (!language) return;
  document.cookie = `dicehall_language=${language}; path=${settings.dataset.root}; max-age=${KEPT_SECONDS}; samesite=lax`;
  location.reload();
});
