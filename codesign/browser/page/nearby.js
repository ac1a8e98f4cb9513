// What stands beside a label.
const nearby = (() => {
  const { boxOf, childrenOf, parentOf, style } = tree;
  const { pieces, textOf } = visibility;
  const { within } = names;

  const isCaption = (element) => !element.closest("thead, nav, [role=columnheader]");

  const holdsField = (node) => within([node]).some((each) => (fields.isField(each) || each.role === "radio") && (style(each).display !== "none" || each.labels?.length));

  // The nearest ancestor that says more than `element` does, and its child that holds `element`.
  function widened(element) {
    let branch = element;
    while (parentOf(branch) !== document.documentElement && pieces(parentOf(branch)).length === pieces(element).length && !holdsField(parentOf(branch))) {
      branch = parentOf(branch);
    }
    return { branch, container: parentOf(branch) };
  }

  // What stands beside a label: what follows it, up to the next label of its kind; then what precedes it.
  function beside(label) {
    const { branch, container } = widened(label);
    const siblings = childrenOf(container).filter((node) => pieces(node).length || holdsField(node));
    const [before, after] = [siblings.slice(0, siblings.indexOf(branch)), siblings.slice(siblings.indexOf(branch) + 1)];
    const drawn = (node) => (node.childElementCount === 1 && style(node).display === "contents" ? drawn(node.firstElementChild) : node);
    const isLabel = (node) => drawn(node).tagName === drawn(branch).tagName && drawn(node).className === drawn(branch).className && (drawn(node).matches("dt") || !/\d/.test(textOf(node)));
    const next = after.findIndex((node, index) => index > 0 && isLabel(node));
    const isList = next > 0 || (before.some(isLabel) && after.length > 0);
    return { container, after: next > 0 ? after.slice(0, next) : after, before: isList ? [] : before.reverse() };
  }

  // In a drawing, what comes next in the markup may be anywhere, as an axis is to a legend.
  function closeBy(label, { container, after, before }) {
    const own = boxOf(label);
    const isFar = ({ element, rects: [box] }) => element.ownerSVGElement && (Math.abs(box.top - own.top) > 4 * own.height || box.left > own.right + 200 || box.right < own.left - 200);
    const isClose = (node) => pieces(node).filter(isFar).length <= (label.ownerSVGElement ? 0 : 2); // a dial has its number in its middle
    return { container, after: after.filter(isClose), before: before.filter(isClose) };
  }

  return { beside, closeBy, isCaption, widened };
})();
