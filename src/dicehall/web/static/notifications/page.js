// The notifications page's switch and test button.

import { isOn, obstacle, refresh, sendTest, switchOff, switchOn } from "./push.js";

const box = document.getElementById("push-switch");
const test = document.getElementById("push-test");
const state = document.getElementById("push-state");
const texts = document.getElementById("push-problems").dataset;

function show(outcome) {
  box.checked = isOn();
  test.hidden = !isOn();
  state.textContent = texts[outcome ?? obstacle()] ?? "";
}

box.addEventListener("change", async () => show(await (box.checked ? switchOn() : switchOff())));
test.addEventListener("click", async () => show(await sendTest()));
show();
refresh().then(show);
