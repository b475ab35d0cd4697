// A large map comes as inert sectors. Only those in sight are laid on it, and in outline if they are many.

const MOST_ROOMS = 260;
const MARGIN = 150; // Map units by which a sector's art may overhang it.

const stage = document.getElementById("region-board");
/** By sector and layer: its markup, and the copies of it that are on the map. */
const laid = new Map();

function sectorsInSight(map) {
  const { x, y, width, height } = map.viewBox.baseVal;
  return [...document.querySelectorAll("template[data-sector]")].filter(({ dataset }) => {
    const [west, north, east, south] = JSON.parse(dataset.sector);
    return west - MARGIN < x + width && east + MARGIN > x && north - MARGIN < y + height && south + MARGIN > y;
  });
}

function layersInSight(map) {
  const sectors = sectorsInSight(map);
  const far = sectors.reduce((rooms, { dataset }) => rooms + Number(dataset.rooms ?? 0), 0) > MOST_ROOMS;
  const layers = sectors.flatMap((sector) =>
    [...sector.content.firstChild.children].map((layer) => [`${sector.parentElement.id} ${layer.dataset.layer}`, layer]),
  );
  return new Map(layers.filter(([, layer]) => (layer.dataset.layer === "overview") === far));
}

function lay(map, layer) {
  const holders = map.querySelectorAll(`[id][data-layer=${layer.dataset.layer}]`);
  return { markup: layer.innerHTML, copies: [...holders].map((holder) => holder.appendChild(layer.cloneNode(true))) };
}

/** `patched` if the sectors themselves may have changed. */
function show(patched) {
  const map = stage.querySelector("#map.large");
  const wanted = map ? layersInSight(map) : new Map();
  const focused = stage.contains(document.activeElement) && document.activeElement.id;
  for (const [key, { markup, copies }] of laid) {
    const stands = wanted.has(key) && copies[0]?.isConnected && !(patched && wanted.get(key).innerHTML !== markup);
    if (stands) continue;
    for (const copy of copies) copy.remove();
    laid.delete(key);
  }
  const missing = [...wanted].filter(([key]) => !laid.has(key));
  for (const [key, layer] of missing) laid.set(key, lay(map, layer));
  if (!missing.length) return;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("laid"));
}

new MutationObserver(() => show(false)).observe(stage, { subtree: true, attributeFilter: ["viewBox"] });
document.addEventListener("shown", () => show(true));
show(true);
