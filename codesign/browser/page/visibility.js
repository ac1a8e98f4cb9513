// What a person can see. A "thing" is a list of nodes: one element, or a run of siblings under a heading.
const visibility = (() => {
  let memo = new Map();
  const remembered = (name, compute) => (node) => {
    if (!memo.has(name)) memo.set(name, new Map());
    const known = memo.get(name);
    if (!known.has(node)) known.set(node, compute(node));
    return known.get(node);
  };
  const forget = () => (memo = new Map());

  const style = remembered("style", (element) => getComputedStyle(element));
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host ?? null;
  const childrenOf = (node) => {
    const slotted = node.assignedNodes?.() ?? [];
    return [...(slotted.length ? slotted : (node.shadowRoot ?? node).childNodes)];
  };
  const ancestry = function* (node) {
    for (let each = node.nodeType === 1 ? node : parentOf(node); each; each = parentOf(each)) yield each;
  };
  const contains = (outer, node) => outer.contains(node) || (node.getRootNode() !== outer.getRootNode() && [...ancestry(node)].includes(outer));

  let pen;
  const rgba = remembered("colour", (colour) => {
    const simple = colour.match(/^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/);
    if (simple) return [...simple.slice(1, 4).map(Number), 255 * (simple[4] ?? 1)];
    pen ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    return [...pen.getImageData(0, 0, 1, 1).data];
  });

  // Null where the background is a picture, or may be another element's.
  const backdrop = remembered("backdrop", (element) => {
    const css = style(element);
    if (css.backgroundImage !== "none") return null;
    const colour = rgba(css.backgroundColor);
    if (colour[3] > 250) return colour;
    if (colour[3] > 25 || css.position !== "static" || element instanceof SVGElement) return null;
    return parentOf(element) ? backdrop(parentOf(element)) : [255, 255, 255, 255];
  });

  const opacity = remembered("opacity", (element) => style(element).opacity * (parentOf(element) ? opacity(parentOf(element)) : 1));
  const boxOf = remembered("box", (element) => element.getBoundingClientRect());
  const isRendered = remembered("rendered", (element) =>
    style(element).display === "contents"
      ? isRendered(parentOf(element))
      : element.checkVisibility({ visibilityProperty: true }) && opacity(element) >= 0.1,
  );

  // Whether `rect`, drawn by `element`, is in view or can be scrolled into view.
  function isReachable(rect, element) {
    let { left, right, top, bottom } = rect;
    let escapes = false;
    for (const each of ancestry(element)) {
      if (each === document.body || each === document.documentElement) break;
      const css = style(each);
      if (css.display === "contents" || (escapes && css.position === "static" && css.transform === "none")) continue;
      const box = boxOf(each);
      if (/^inset\((50|100)%|^circle\(0/.test(css.clipPath) || /^rect\((?:[01]px,? ?){4}\)/.test(css.clip)) return false;
      if (css.display !== "inline") {
        if (/auto|scroll/.test(css.overflowX)) {
          if (right + each.scrollLeft <= box.left) return false;
          [left, right] = [box.left, box.right];
        } else if (css.overflowX !== "visible") [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
        if (/auto|scroll/.test(css.overflowY)) {
          if (bottom + each.scrollTop <= box.top) return false;
          [top, bottom] = [box.top, box.bottom];
        } else if (css.overflowY !== "visible") [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
      }
      if (right - left < 2 || bottom - top < 2) return false;
      if (css.position === "fixed") return right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
      escapes = css.position === "absolute";
      if (escapes || css.position === "relative" || css.transform !== "none") {
        const home = boxOf(parentOf(each));
        if (home.width && (box.left > home.right + innerWidth || box.top > home.bottom + innerHeight)) return false;
      }
    }
    return right - left >= 2 && bottom - top >= 2 && right + scrollX > 0 && bottom + scrollY > 0;
  }

  const isVisible = remembered("visible", (element) =>
    style(element).display === "contents"
      ? pieces(element).length > 0
      : isRendered(element) && (isReachable(boxOf(element), element) || pieces(element).length > 0),
  );

  function isLegible(element) {
    const css = style(element);
    if (parseFloat(css.fontSize) < 5 && !(element instanceof SVGElement)) return false;
    if ([...ancestry(element)].slice(0, 3).some((each) => style(each).backgroundClip === "text")) return true;
    if (element instanceof SVGElement) return css.fill !== "none";
    const ink = rgba(css.webkitTextFillColor);
    const paper = backdrop(element);
    return ink[3] >= 25 && !(paper && [0, 1, 2].every((index) => Math.abs(ink[index] - paper[index]) <= 8));
  }

  // The visible runs of text under a node, in reading order.
  const pieces = remembered("pieces", (node) => {
    if (node.nodeType === 1) {
      if (style(node).display === "none" || node.matches("select, textarea")) return [];
      const folded = node.matches("details:not([open])");
      return childrenOf(node).flatMap((child) => (folded && !child.matches?.("summary") ? [] : pieces(child)));
    }
    const element = parentOf(node);
    if (node.nodeType !== 3 || !node.data.trim() || !isRendered(element) || !isLegible(element)) return [];
    const range = document.createRange();
    range.selectNodeContents(node);
    const rects = [...range.getClientRects()].filter((rect) => rect.height >= 4 && isReachable(rect, element));
    return rects.length ? [{ node, element, rects, size: parseFloat(style(element).fontSize) }] : [];
  });

  // Joined by where they are drawn: "$" and "12" in two touching spans are one word, and two cells are not.
  function joined(runs) {
    let text = "";
    runs.forEach((run, index) => {
      const [before, after] = [runs[index - 1]?.rects.at(-1), run.rects[0]];
      if (before) {
        const gap = after.left - before.right;
        if (after.top >= before.bottom - 2 || after.bottom <= before.top + 2 || gap < -run.size) text += "\n";
        else if (gap > run.size * 0.18) text += " ";
      }
      text += run.node.data.replace(/\s+/g, " ");
    });
    return text.replace(/ *\n */g, "\n").replace(/ +/g, " ").trim();
  }

  const textOf = remembered("text", (node) => joined(pieces(node)));
  // An input that is not displayed can still be worked through its label.
  const elementsUnder = remembered("elements", (node) =>
    node.nodeType === 1 && (style(node).display !== "none" || node.labels?.length) ? [node, ...childrenOf(node).flatMap(elementsUnder)] : [],
  );

  function boundsOf(thing) {
    const rects = thing.flatMap((node) =>
      node.nodeType === 1 && boxOf(node).width ? [boxOf(node)] : pieces(node).flatMap((piece) => piece.rects),
    );
    if (!rects.length) return { x: 0, y: 0, width: 0, height: 0 };
    const [x, y] = [Math.min(...rects.map((each) => each.left)), Math.min(...rects.map((each) => each.top))];
    const [right, bottom] = [Math.max(...rects.map((each) => each.right)), Math.max(...rects.map((each) => each.bottom))];
    return { x, y, width: right - x, height: bottom - y };
  }

  function focused() {
    let element = document.activeElement;
    while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element === document.body ? null : element;
  }

  return { ancestry, backdrop, boundsOf, boxOf, childrenOf, contains, elementsUnder, focused, forget, isVisible, joined, opacity, parentOf, pieces, rgba, style, textOf };
})();
