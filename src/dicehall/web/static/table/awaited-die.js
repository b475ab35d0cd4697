// While a die is awaited, the hall refuses all commands but the few that its prompt lists.
// The others' buttons are disabled rather than removed, so that a half-filled form outlasts the wait.

const SUBMIT = "button:not([type=button])";

function* commandButtons() {
  for (const button of document.querySelectorAll("button[data-command]")) yield [button, button.dataset.command];
  for (const form of document.querySelectorAll("form[data-form], form[data-decree], form.basket")) {
    for (const button of form.querySelectorAll(SUBMIT)) yield [button, form.dataset.form ?? form.dataset.decree ?? "{}"];
  }
}

function update() {
  const open = document.getElementById("die-wanted")?.dataset.openCommands.split(" ");
  if (!open) {
    for (const button of document.querySelectorAll("[data-awaits-die]")) {
      button.removeAttribute("data-awaits-die");
      button.disabled = false;
    }
    return;
  }
  for (const [button, command] of commandButtons()) {
    if (button.disabled || open.includes(JSON.parse(command).type)) continue;
    button.disabled = true;
    button.setAttribute("data-awaits-die", "");
  }
}

// A patch puts back what the hall sent, so this runs again after each.
new MutationObserver(update).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
update();
