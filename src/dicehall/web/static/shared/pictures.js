// Sending the hall someone's own picture.

import { ask } from "./asking.js";

/** Its id, or null once the refusal has been shown. `control` is busy meanwhile. */
export async function uploadPicture(address, file, control) {
  control.setAttribute("aria-busy", "true");
  const response = await ask(`${address}/pictures`, file);
  control.removeAttribute("aria-busy");
  return response ? (await response.json()).picture : null;
}
