// A market basket. The server gives the price of every count, and checks the whole when it is sent.

import { send } from "../../../static/table/sending.js";

const lots = (line) => Number(line.querySelector("output").value);
const prices = (line) => JSON.parse(line.dataset.prices);
const picked = (form, side) => [...form.querySelectorAll(`[data-${side}]`)].filter(lots);
const worth = (lines) => lines.reduce((sum, line) => sum + prices(line)[lots(line)], 0);

function total(form) {
  const [buy, sell] = [picked(form, "buy"), picked(form, "sell")];
  const cost = worth(buy) - worth(sell);
  const button = form.querySelector("footer button");
  const { pay, get, empty, short } = button.dataset;
  button.textContent = buy.length + sell.length ? `${cost < 0 ? get : pay} ${Math.abs(cost)}` : empty;
  const lacking = cost - Number(form.dataset.funds);
  if (lacking > 0) button.textContent = `${short} ${lacking}`;
  button.disabled = !(buy.length + sell.length) || lacking > 0;
}

document.addEventListener("click", ({ target }) => {
  const line = target.closest(".basket .entry");
  if (!line) return;
  const step = Number(target.closest("[data-step]")?.dataset.step ?? (lots(line) ? 0 : 1));
  const count = Math.max(0, Math.min(prices(line).length - 1, lots(line) + step));
  Object.assign(line.querySelector("output"), { value: count }).toggleAttribute("data-some", count > 0);
  total(line.closest("form"));
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches(".basket")) return;
  event.preventDefault();
  form.querySelector("footer button").disabled = true;
  setTimeout(() => total(form), 1000); // It is still here if the trade was refused.
  send({
    type: "trade",
    hero: Number(form.dataset.hero),
    person: form.dataset.person,
    buy: picked(form, "buy").map((line) => [JSON.parse(line.dataset.buy).item, lots(line)]),
    sell: picked(form, "sell").map((line) => [JSON.parse(line.dataset.sell), lots(line) * line.dataset.lot]),
    wear: form.elements.wear.checked,
  });
});

document.addEventListener("shown", () => document.querySelectorAll(".basket").forEach(total));
