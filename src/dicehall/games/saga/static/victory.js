// At an endless table the victory stays on the page, hidden. Each player is shown it once, even one who was away.

const key = `victory ${location.pathname}`;

document.addEventListener("shown", () => {
  const victory = document.getElementById("victory");
  if (document.body.classList.contains("replaying")) return;
  if (victory && !localStorage.getItem(key)) victory.hidden = false;
  // The party is there and has not won, so it was taken back.
  if (!victory && document.querySelector(".scene")) localStorage.removeItem(key);
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("#victory [data-toggle]")) localStorage.setItem(key, "seen");
});
