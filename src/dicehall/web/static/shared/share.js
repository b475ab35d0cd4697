// A click on `[data-share="TEXT"][data-url]` opens the device's share sheet. Without one, its `data-copy` copies.

import "./copy.js";

document.documentElement.classList.toggle("can-share", "share" in navigator);

document.addEventListener(
  "click",
  async (event) => {
    const button = event.target.closest("[data-share]");
    if (!button || !event.isTrusted || !navigator.share) return;
    event.stopPropagation();
    try {
      await navigator.share({ text: button.dataset.share, url: button.dataset.url });
    } catch (error) {
      // The first means that the sheet was closed, and the second that it is still open.
      if (!["AbortError", "InvalidStateError"].includes(error.name)) button.click();
    }
  },
  true,
);
