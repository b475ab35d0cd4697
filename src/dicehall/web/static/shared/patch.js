// Brings a region up to date in place, so that focus, scrolling and motion survive.
// Elements are matched by id, and otherwise by position. `data-keep` names what the browser owns:
// attributes, or `children`.

export function patch(region, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(region, template.content);
}

function patchChildren(parent, wanted) {
  const wantedTags = new Map([...wanted.children].map((child) => [child.id, child.nodeName]));
  const byId = new Map();
  for (const child of [...parent.children]) {
    if (child.id && wantedTags.get(child.id) === child.nodeName) byId.set(child.id, child);
    else if (child.id) drop(child);
  }
  let next = parent.firstChild;
  for (const node of [...wanted.childNodes]) {
    const match = node.id ? byId.get(node.id) : firstAlike(next, node);
    byId.delete(node.id);
    if (!match) {
      parent.insertBefore(node, next);
      continue;
    }
    // What lies before the match is dropped, since moving the match itself would restart its animations.
    while (next && next !== match && match.parentNode) next = drop(next);
    if (next === match) next = match.nextSibling;
    else parent.insertBefore(match, next);
    patchNode(match, node);
  }
  while (next) next = drop(next);
}

function firstAlike(candidate, node) {
  return candidate && !candidate.id && candidate.nodeName === node.nodeName ? candidate : null;
}

function drop(node) {
  const after = node.nextSibling;
  node.parentNode.removeChild(node); // A form's field named "remove" hides that method.
  return after;
}

function patchNode(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  // Most of a region is as it was. The comparison does not look into templates.
  if (node.isEqualNode(wanted) && !wanted.matches("template") && !wanted.querySelector("template")) return;
  const kept = wanted.dataset.keep?.split(" ") ?? [];
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && !kept.includes(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value && !kept.includes(name)) node.setAttribute(name, value);
  }
  if (node instanceof HTMLTemplateElement) patchChildren(node.content, wanted.content);
  else if (!kept.includes("children")) patchChildren(node, wanted);
}
