// Shows a game master how a command is likely to turn out, while its form is being filled in.

const PAUSE_MS = 350;

let timer = null;
let latest = 0;
let asking = Promise.resolve();

export function forecast(form, commandOf) {
  const output = form.querySelector(".forecast");
  if (!output) return;
  const mine = ++latest;
  // The numbers matter and the name does not, so one that is yet to be typed holds nothing up.
  const named = [...form.querySelectorAll("[data-kind=text][required]")].map((field) => [field.name, "?"]);
  show(output, [output.dataset.waiting], "", true);
  clearTimeout(timer);
  // One request at a time, and only for the form as it now stands.
  timer = setTimeout(() => {
    asking = asking.then(async () => {
      if (mine !== latest) return;
      const answer = await ask({ ...commandOf(form), ...Object.fromEntries(named) });
      if (mine === latest) show(output, answer.lines ?? answer.reasons ?? [], answer.grade ?? "", false);
    });
  }, PAUSE_MS);
}

function ask(command) {
  const request = { method: "POST", body: JSON.stringify(command), headers: { "content-type": "application/json" } };
  return fetch(`${document.body.dataset.table}/forecast`, request)
    .then((response) => response.json())
    .catch(() => ({}));
}

function show(output, lines, grade, busy) {
  output.replaceChildren(...lines.map((textContent) => Object.assign(document.createElement("span"), { textContent })));
  output.dataset.grade = grade;
  output.setAttribute("aria-busy", busy);
}
