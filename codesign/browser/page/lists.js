// Long lists that draw only the rows in view. They are read as a person reads them, by scrolling.
const lists = (() => {
  const { boxOf, childrenOf, contains, elementsUnder, remembered, style } = tree;
  const SHORTEST_PX = 60;
  const LONGEST_DRAW_FRAMES = 20;
  const unchanging = new WeakMap(); // scrollers that proved to be merely empty, with their heights

  const isWindow = (scroller) => scroller === document.scrollingElement;
  const topOf = (scroller) => (isWindow(scroller) ? 0 : boxOf(scroller).top);
  const hasOwnText = (element) => (element.localName === "input" && element.type === "text" && element.value) || childrenOf(element).some((node) => node.nodeType === 3 && node.data.trim());
  const linesIn = (scroller) => elementsUnder(scroller).filter((each) => hasOwnText(each) && style(each).visibility === "visible").map(boxOf).filter((box) => box.height && box.height < scroller.clientHeight);

  const contentOf = (scroller) => [...scroller.children].reduce((most, each) => (boxOf(each).height > boxOf(most).height ? each : most));
  const lastRowIn = remembered("last row", (grid) => [...grid.querySelectorAll("[aria-rowindex]")].filter((each) => each.role === "row" && boxOf(each).height).sort((a, b) => a.ariaRowIndex - b.ariaRowIndex).at(-1));
  const isWheeled = (scroller) => scroller.clientHeight >= SHORTEST_PX && !isWindow(scroller) && style(scroller).overflowY === "hidden" && scroller.firstElementChild && boxOf(contentOf(scroller)).height >= 2 * scroller.clientHeight;
  const isLong = (each) => isWheeled(each) || (each.scrollHeight > 2 * each.clientHeight && /auto|scroll/.test(style(each).overflowY));
  const isNumbered = remembered("numbered", (grid) => grid.ariaRowCount > 0 && !!lastRowIn(grid) && !elementsUnder(grid).some(isLong) && !tree.ancestry(grid).take(4).some(isLong));

  // The ways that a list moves. `wheelOn` is what takes the wheel, where the list does not scroll by itself.
  const SCROLLED = { position: (list) => list.scrollTop, length: (list) => list.scrollHeight, wheelOn: () => null };
  // Its rows are moved as the wheel turns.
  const WHEELED = {
    position: (list) => topOf(list) + list.clientTop - boxOf(contentOf(list)).top,
    length: (list) => list.scrollHeight + WHEELED.position(list) - list.scrollTop,
    wheelOn: (list) => (style(contentOf(list)).position === "absolute" ? contentOf(list) : null),
  };
  // Nothing in it is as long as the list, and only its rows' numbers tell.
  const NUMBERED = {
    position: (grid) => lastRowIn(grid).ariaRowIndex * boxOf(lastRowIn(grid)).height - (boxOf(lastRowIn(grid)).bottom - topOf(grid)),
    length: (grid) => grid.ariaRowCount * boxOf(lastRowIn(grid)).height,
    wheelOn: lastRowIn,
  };
  const kindOf = (scroller) => (isNumbered(scroller) ? NUMBERED : isWheeled(scroller) ? WHEELED : SCROLLED);
  const positionOf = (scroller) => kindOf(scroller).position(scroller);
  const lengthOf = (scroller) => kindOf(scroller).length(scroller);

  // Most of what it scrolls over is blank.
  function isPartlyDrawn(scroller) {
    const [height, length] = [scroller.clientHeight, lengthOf(scroller)];
    if (height < SHORTEST_PX || length < 2 * height || unchanging.get(scroller) === length) return false;
    if (!isWindow(scroller) && !isNumbered(scroller) && (scroller.matches("html, body, textarea") || /visible|clip/.test(style(scroller).overflowY))) return false;
    const lines = linesIn(scroller);
    const span = lines.reduce((most, box) => Math.max(most, box.bottom), -Infinity) - lines.reduce((least, box) => Math.min(least, box.top), Infinity);
    const share = scroller.querySelector("[role=option]") ? 0.25 : 0.8; // nothing but choices takes up room among choices
    return lines.length >= 3 && length - span > (isWindow(scroller) ? Math.max(2 * height, span) : share * height);
  }

  function partlyDrawn() {
    const found = document.body ? [...elementsUnder(document.body), document.scrollingElement].filter((each) => each && isPartlyDrawn(each)) : [];
    return found.filter((each) => !found.some((grid) => grid !== each && contains(grid, each) && isNumbered(grid)));
  }
  const overlaps = (scroller, thing) => thing.some((node) => contains(scroller, node) || contains(node, scroller));
  // Those that may hide more of what was found; or any, if nothing was.
  const hiding = (things) => partlyDrawn().filter((each) => !things.length || things.some((thing) => overlaps(each, thing)));

  async function scrollTo(scroller, top) {
    if (kindOf(scroller) === WHEELED && Math.abs(top - positionOf(scroller)) < 1) return;
    const wheel = new WheelEvent("wheel", { deltaY: top - positionOf(scroller), bubbles: true, cancelable: true, composed: true });
    const isTaken = kindOf(scroller).wheelOn(scroller)?.dispatchEvent(wheel) === false;
    if (!isTaken) scroller.scrollTo({ top, behavior: "instant" });
    for (let frame = 0; frame < LONGEST_DRAW_FRAMES; frame++) {
      await drawing.catchUp({ always: true });
      tree.forget();
      const middle = topOf(scroller) + scroller.clientHeight / 2;
      const lines = linesIn(scroller);
      const hasArrived = !isNumbered(scroller) || Math.abs(positionOf(scroller) - Math.min(top, lengthOf(scroller) - scroller.clientHeight)) < 20;
      if (hasArrived && lines.some((box) => box.top > middle) && lines.some((box) => box.bottom < middle && box.bottom > topOf(scroller) + scroller.clientHeight / 4)) return;
    }
  }

  // Nearly to the end of what is drawn, which is often well past the end of what is in view.
  function stride(scroller) {
    const drawn = linesIn(scroller).reduce((most, box) => Math.max(most, box.bottom), 0) - topOf(scroller);
    const hasFrozenPane = !isWindow(scroller) && childrenOf(tree.parentOf(scroller)).some((each) => each !== scroller && each.nodeType === 1 && isWheeled(each)); // which shows only what is in view
    return Math.min(Math.max(drawn, scroller.clientHeight), (hasFrozenPane ? 1 : 2) * scroller.clientHeight) - 0.2 * scroller.clientHeight;
  }

  // One screen for each call of `next`, so that the judge keeps its deadlines. `read` gives the matches, as {thing, seen}.
  // It ends with the match of that `index` in view, and gives them all.
  async function* sweep(scrollers, read, { untilFound, index }) {
    const kept = [];
    for (const scroller of scrollers) {
      const [start, startText] = [positionOf(scroller), visibility.textOf(scroller)];
      const end = () => lengthOf(scroller) - scroller.clientHeight;
      await scrollTo(scroller, start < end() / 2 ? end() : 0);
      const isFrozenPane = kindOf(scroller) === WHEELED && !visibility.textOf(scroller); // which is drawn only as its neighbour scrolls
      if (isFrozenPane || visibility.textOf(scroller) === startText) unchanging.set(scroller, lengthOf(scroller));
      for (let gone = 0, isLast = unchanging.get(scroller) === lengthOf(scroller); !isLast; gone += stride(scroller)) {
        isLast = gone >= end();
        await scrollTo(scroller, gone);
        yield;
        const matches = read();
        if (untilFound && matches.length) return matches;
        for (const match of matches) keep(kept, match, scroller);
        if (index >= 0 && kept.length > index) break;
      }
      const wanted = kept.at(index ?? 0);
      await scrollTo(scroller, wanted?.scroller === scroller ? wanted.scrolledTo : start);
    }
    return kept.length ? kept : read();
  }

  // A row is known by its place in the list, since its element is used again for others.
  function keep(kept, { thing, seen }, scroller) {
    const isInside = thing.every((node) => !contains(node, scroller) && contains(scroller, node)) && !thing.includes(document.body);
    const depth = seen.box.y + (isWindow(scroller) ? 0 : positionOf(scroller) - scrollY);
    const distance = (other) => Math.abs(other.depth - depth);
    // Rows shift a little as their heights become known, and a heading may stay put in the window.
    const isUnmoved = (other) => distance(other) < seen.box.height / 2 || (other.thing[0] === thing[0] && (distance(other) < scroller.clientHeight / 2 || other.seen.box.y === seen.box.y));
    const isSame = (other) => (isInside ? other.seen.text === seen.text && Math.abs(other.seen.box.x - seen.box.x) < 3 && isUnmoved(other) : other.thing[0] === thing[0]);
    const known = kept.find(isSame);
    if (!known) kept.splice(isInside ? kept.findLastIndex((other) => other.depth <= depth) + 1 : kept.length, 0, { thing, seen: { ...seen, list_y: isInside ? depth : null }, depth, scroller: isInside && scroller, scrolledTo: positionOf(scroller) });
    else if (!known.seen.text.endsWith(seen.text)) known.seen.text += `\n${seen.text}`;
  }

  return { hiding, sweep };
})();
