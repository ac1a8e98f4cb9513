// The page as it is drawn: one tree, through slots, shadow roots and the app's own frames.
const tree = (() => {
  let memo = new Map();
  // Until `forget`, which each look begins with.
  const remembered = (name, compute) => (node) => {
    if (!memo.has(name)) memo.set(name, new Map());
    const known = memo.get(name);
    if (!known.has(node)) known.set(node, compute(node));
    return known.get(node);
  };
  const forget = () => (memo = new Map());

  const style = remembered("style", (element) => getComputedStyle(element));
  const frameOf = (node) => (node.ownerDocument === document ? null : (node.ownerDocument.defaultView?.frameElement ?? null));
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host ?? frameOf(node);
  const childrenOf = (node) => {
    if (node.localName === "iframe") return [node.contentDocument?.documentElement].filter(Boolean);
    const slotted = node.assignedNodes?.() ?? [];
    return [...(slotted.length ? slotted : (node.shadowRoot ?? node).childNodes)];
  };
  const ancestry = function* (node) {
    for (let each = node.nodeType === 1 ? node : parentOf(node); each; each = parentOf(each)) yield each;
  };
  const contains = (outer, node) => outer.contains(node) || (node.getRootNode() !== outer.getRootNode() && [...ancestry(node)].includes(outer));
  const closest = (node, selector) => ancestry(node).find((each) => each.matches(selector)) ?? null;

  // An input that is not displayed can still be worked through its label.
  const elementsUnder = remembered("elements", (node) =>
    node.nodeType === 1 && (style(node).display !== "none" || node.matches("input, select, textarea")) ? [node, ...childrenOf(node).flatMap(elementsUnder)] : [],
  );

  const originOf = (frame) => {
    const [box, css] = [boxOf(frame), style(frame)];
    return [box.left + frame.clientLeft + parseFloat(css.paddingLeft), box.top + frame.clientTop + parseFloat(css.paddingTop)];
  };
  // A rectangle of the node's own frame, as it lies in the window.
  function inWindow(rect, node) {
    if (!frameOf(node)) return rect;
    const [left, top] = originOf(frameOf(node));
    return new DOMRect(rect.x + left, rect.y + top, rect.width, rect.height);
  }
  const boxOf = remembered("box", (element) => inWindow(element.getBoundingClientRect(), element));
  const rectsOf = (element) => [...element.getClientRects()].map((rect) => inWindow(rect, element));

  function topmostAt(x, y) {
    let hit = document.elementFromPoint(x, y);
    while (hit) {
      const frame = hit.contentDocument ? hit : frameOf(hit);
      const [left, top] = frame ? originOf(frame) : [0, 0];
      const inner = (hit.contentDocument ?? hit.shadowRoot)?.elementFromPoint(x - left, y - top);
      if (!inner || inner === hit) break;
      hit = inner;
    }
    return hit;
  }

  function focused() {
    let element = document.activeElement;
    for (let inner; (inner = (element?.shadowRoot ?? element?.contentDocument)?.activeElement); ) element = inner;
    return element === document.body ? null : element;
  }

  return { ancestry, boxOf, childrenOf, closest, contains, elementsUnder, focused, forget, frameOf, inWindow, parentOf, rectsOf, remembered, style, topmostAt };
})();
