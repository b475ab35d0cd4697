// How fast things move: by the reader's setting, and never if their system asks for less motion.
const SHARES = { normal: 1, fast: 0.35, off: 0 };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** How long something that usually takes this long should take. */
export const paced = (milliseconds) => (calm.matches || document.hidden ? 0 : milliseconds * SHARES[document.documentElement.dataset.pace]);
