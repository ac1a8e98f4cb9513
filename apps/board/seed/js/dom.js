class Markup {
  constructor(text) {
    this.text = text;
  }
}

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function serialise(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(serialise).join('');
  if (value === null || value === undefined || value === false) return '';
  return String(value).replace(/[&<>"']/g, (char) => ENTITIES[char]);
}

/** Values are escaped unless they came from `html`. Null, undefined and false print nothing. */
export function html(strings, ...values) {
  return new Markup(strings.reduce((text, part, i) => text + serialise(values[i - 1]) + part));
}

export const byId = (id) => document.getElementById(id);
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function options(pairs, current) {
  return pairs.map(([value, text]) =>
    html`<option value="${value}" ${String(value) === String(current ?? '') && 'selected'}>${text}</option>`);
}

/** Updates `root` in place, keeping focus, scroll positions and half-typed text. Siblings are matched by id. */
export function patch(root, markup) {
  const template = document.createElement('template');
  template.innerHTML = serialise(markup);
  patchChildren(root, template.content);
}

const keyOf = (node) => `${node.nodeName}#${node.getAttribute?.('id') ?? ''}`;

function patchChildren(parent, model) {
  const spare = [...parent.childNodes];
  const nodes = [...model.childNodes].map((next) => {
    const at = spare.findIndex((node) => keyOf(node) === keyOf(next));
    return at < 0 ? next : patchNode(spare.splice(at, 1)[0], next);
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, i) => {
    // Moving the focused node would blur it, so its siblings go round it instead.
    while (node.contains(document.activeElement) && parent.childNodes[i] !== node) parent.append(parent.childNodes[i]);
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
  });
}

function patchNode(node, next) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== next.data) node.data = next.data;
    return node;
  }
  // A field with data-change saves at once, so it never holds a draft.
  const field = node.matches('input, select, textarea');
  const overwrite = field && (next.hasAttribute('data-change') || !node.isEqualNode(next));
  const { value, checked } = next;
  for (const { name } of [...node.attributes]) {
    if (!next.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const attribute of next.attributes) {
    if (node.getAttribute(attribute.name) !== attribute.value) node.setAttribute(attribute.name, attribute.value);
  }
  patchChildren(node, next);
  if (overwrite && ['checkbox', 'radio'].includes(node.type)) node.checked = checked;
  else if (overwrite && node.value !== value) node.value = value;
  return node;
}
