// A list too long to send with every move has only its likeliest choices. The rest are fetched as its form opens.

async function complete(group) {
  const address = `${document.body.dataset.table}/options?of=${encodeURIComponent(group.dataset.rest)}`;
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) return;
  const all = await response.json();
  const list = group.parentElement;
  if (!list) return;
  const chosen = list.value && JSON.stringify(JSON.parse(list.value));
  group.replaceChildren(...all.map(([each, name]) => new Option(name, each)));
  list.selectedIndex = [...list.options].findIndex(({ value }) => JSON.stringify(JSON.parse(value)) === chosen);
}

export function completeLists(form) {
  for (const group of form.querySelectorAll("optgroup[data-rest]")) complete(group);
}
