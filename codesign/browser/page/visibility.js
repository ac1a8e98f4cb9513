// What a person can see. A "thing" is a list of nodes: one element, or a run of siblings under a heading.
const visibility = (() => {
  const { ancestry, boxOf, childrenOf, frameOf, inWindow, parentOf, rectsOf, remembered, style } = tree;
  // Soft hyphens, spaces of no width and marks of direction.
  const UNSEEN = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
  const isDrawing = (element) => element.namespaceURI === "http://www.w3.org/2000/svg";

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
    if (colour[3] > 25 || css.position !== "static" || isDrawing(element)) return null;
    return parentOf(element) ? backdrop(parentOf(element)) : [255, 255, 255, 255];
  });

  const opacity = remembered("opacity", (element) => style(element).opacity * (parentOf(element) ? opacity(parentOf(element)) : 1));
  const isRendered = remembered("rendered", (element) =>
    style(element).display === "contents"
      ? style(element).visibility === "visible" && isRendered(parentOf(element))
      : element.checkVisibility({ visibilityProperty: true }) && opacity(element) >= 0.1 && (!frameOf(element) || isRendered(frameOf(element))),
  );

  // Whether `rect`, drawn by `element`, is in view or can be scrolled into view.
  function isReachable(rect, element) {
    let { left, right, top, bottom } = rect;
    let escapes = false;
    for (const each of ancestry(element)) {
      if (each === document.body || each === document.documentElement) break;
      if (each.matches("html, body")) continue; // a frame scrolls for them
      const css = style(each);
      const scroller = each.contentDocument?.scrollingElement;
      if (scroller) escapes = false;
      if (css.display === "contents" || (escapes && css.position === "static" && css.transform === "none")) continue;
      const box = boxOf(each);
      if (/^inset\((50|100)%|^circle\(0/.test(css.clipPath) || /^rect\((?:[01]px,? ?){4}\)/.test(css.clip)) return false;
      if (css.display !== "inline" || scroller) {
        if (scroller || /auto|scroll/.test(css.overflowX)) {
          if (right + (scroller ?? each).scrollLeft <= box.left) return false;
          [left, right] = [box.left, box.right];
        } else if (css.overflowX !== "visible") [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
        if (scroller || /auto|scroll/.test(css.overflowY)) {
          if (bottom + (scroller ?? each).scrollTop <= box.top) return false;
          [top, bottom] = [box.top, box.bottom];
        } else if (css.overflowY !== "visible") [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
      }
      if (right - left < 2 || bottom - top < 2) return false;
      if (css.position === "fixed") return right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
      escapes = css.position === "absolute";
      if (escapes || (css.position === "relative" && (parseFloat(css.top) || parseFloat(css.left))) || css.transform !== "none") {
        const home = boxOf(parentOf(each));
        const isSentAway = home.width && (box.left > home.right + innerWidth || box.top > home.bottom + innerHeight);
        if (isSentAway && (box.left >= innerWidth || box.top >= innerHeight)) return false; // and not moved to where a long list has scrolled
      }
    }
    return right - left >= 2 && bottom - top >= 2 && right + scrollX > 0 && bottom + scrollY > 0;
  }

  const isVisible = remembered("visible", (element) =>
    style(element).display === "contents"
      ? pieces(element).length > 0
      : isRendered(element) && (isReachable(boxOf(element), element) || pieces(element).length > 0),
  );

  function isLegible(element, css = style(element)) {
    if (parseFloat(css.fontSize) < 5 && !isDrawing(element)) return false;
    if (ancestry(element).take(3).some((each) => style(each).backgroundClip === "text")) return true;
    if (isDrawing(element)) return css.fill !== "none";
    const ink = rgba(css.webkitTextFillColor);
    const own = rgba(css.backgroundColor);
    const paper = own[3] > 250 ? own : backdrop(element);
    return ink[3] >= 25 && !(paper && [0, 1, 2].every((index) => Math.abs(ink[index] - paper[index]) <= 8));
  }

  // The visible runs of text under a node, in reading order.
  const pieces = remembered("pieces", (node) => {
    if (node.nodeType === 1) {
      if (style(node).display === "none" || node.matches("select, textarea")) return [];
      const folded = node.matches("details:not([open])");
      return withGenerated(node, childrenOf(node).flatMap((child) => (folded && !child.matches?.("summary") ? [] : pieces(child))));
    }
    const element = parentOf(node);
    if (node.nodeType !== 3 || !node.data.trim() || !isRendered(element) || !isLegible(element)) return [];
    const range = document.createRange();
    range.selectNodeContents(node);
    const rects = [...range.getClientRects()].map((rect) => inWindow(rect, node)).filter((rect) => rect.height >= 4 && isReachable(rect, element));
    return rects.length ? [{ node, element, rects, size: parseFloat(style(element).fontSize) }] : [];
  });

  // A script cannot measure such words, so they take their element's box, and their style says what parts them from its text.
  function withGenerated(element, runs) {
    for (const { side, text, css } of generated.wordsOf(element)) {
      const rects = rectsOf(element).filter((rect) => isReachable(rect, element));
      const margin = side === "before" ? parseFloat(css.marginRight) + parseFloat(css.paddingRight) : parseFloat(css.marginLeft) + parseFloat(css.paddingLeft);
      const gap = !css.display.startsWith("inline") ? "\n" : margin >= 2 || css.display !== "inline" ? " " : "";
      const isBullet = /^[-−]$/.test(text) && (gap || side === "after" || !/^[\p{Sc}\d]/u.test(runs[0]?.node.data ?? ""));
      if (!rects.length || isBullet || !isRendered(element) || !isLegible(element, css)) continue;
      const run = { node: { nodeType: 3, data: text, parentElement: element }, element, rects, size: parseFloat(css.fontSize), isGenerated: true };
      if (runs.length) run[side === "before" ? "gapAfter" : "gapBefore"] = gap;
      runs = side === "before" ? [run, ...runs] : [...runs, run];
    }
    return runs;
  }

  const controlOf = (run) => run.element.closest("label, button");

  // Joined by where they are drawn: "$" and "12" in two touching spans are one word. Two cells, or two controls, are not.
  function joined(runs) {
    let text = "";
    runs.forEach((run, index) => {
      const [before, after] = [runs[index - 1]?.rects.at(-1), run.rects[0]];
      const known = runs[index - 1]?.gapAfter ?? run.gapBefore;
      if (known !== undefined) text += known;
      else if (before) {
        const gap = after.left - before.right;
        if (after.top >= before.bottom - 2 || after.bottom <= before.top + 2 || gap < -run.size) text += "\n";
        else if (gap > run.size * 0.18 || controlOf(run) !== controlOf(runs[index - 1])) text += " ";
      }
      text += run.node.data.replace(UNSEEN, "").replace(/\s+/g, " ");
    });
    return text.replace(/ *\n */g, "\n").replace(/ +/g, " ").trim();
  }

  const textOf = remembered("text", (node) => joined(pieces(node)));

  function boundsOf(thing) {
    const rects = thing.flatMap((node) =>
      node.nodeType === 1 && boxOf(node).width ? [boxOf(node)] : pieces(node).flatMap((piece) => piece.rects),
    );
    if (!rects.length) return { x: 0, y: 0, width: 0, height: 0 };
    const [x, y] = [Math.min(...rects.map((each) => each.left)), Math.min(...rects.map((each) => each.top))];
    const [right, bottom] = [Math.max(...rects.map((each) => each.right)), Math.max(...rects.map((each) => each.bottom))];
    return { x, y, width: right - x, height: bottom - y };
  }

  return { UNSEEN, backdrop, boundsOf, isReachable, isVisible, joined, opacity, pieces, rgba, textOf };
})();
