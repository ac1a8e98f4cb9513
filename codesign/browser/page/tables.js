// Rows and their cells, whether they are built as a table, a list or cards.
const tables = (() => {
  const { ancestry, boxOf, childrenOf, closest, contains, parentOf, remembered } = tree;
  const { pieces, textOf } = visibility;
  const { deepest, firstOf, hasWords, holding, labelled, named, ownText, same, singles, visible, within } = names;

  const NOTICES = "[role=alert], [role=status], [class*=flash], [class*=toast], [class*=snackbar]";
  const ROWS = "tr, li, article, [role=row], [role=listitem]";
  const LINES = "tr, [role=row]";

  // A grid with frozen columns draws each row in pieces, which touch or overlap.
  const linesByTop = remembered("lines", (body) => Map.groupBy(within([body], LINES), (each) => Math.round(boxOf(each).top)));
  const wholeLine = remembered("whole line", (element) => {
    const own = boxOf(element);
    const touches = (box) => Math.abs(box.height - own.height) < 2 && box.left <= own.right + 2 && box.right >= own.left - 2;
    const isPiece = (each) => each === element || (touches(boxOf(each)) && pieces(each).length && !contains(each, element) && !contains(element, each) && partOf(each) === partOf(element) && isData(each));
    return element.matches(LINES) && own.height ? linesByTop(document.body).get(Math.round(own.top)).filter(isPiece) : [element];
  });
  // Tables that merely stand side by side are in different ones.
  const partOf = (line) => closest(line, `${names.DIALOGS}, section, article, figure, fieldset, table:has(> caption)`);

  const twinsOf = (element) => childrenOf(parentOf(element)).filter((each) => each.tagName === element.tagName && each.classList[0] === element.classList[0]);
  // A row built from plain elements: several texts, repeated or named as a row.
  const isCard = (element) =>
    element.matches("div, a") && pieces(element).length > 1 && !element.querySelector("table, ul, ol, h1, h2") &&
    (twinsOf(element).length > 1 || /(^|[-_ ])(row|item|entry)( |$)/.test(element.className));
  const isData = (element) => !closest(element, `thead, nav, ${NOTICES}`) && !element.querySelector("[role=columnheader]");

  // As in a spreadsheet, where every cell is a box. A form's boxes have labels of their own.
  const boxesIn = (element) => within([element], "input").filter((each) => /^(text|number)$/.test(each.type) && !each.labels.length && visibility.isVisible(each));
  function linesOfBoxes(thing) {
    const lines = new Set(thing.flatMap(boxesIn).map((box) => ancestry(box).take(4).find((each) => boxesIn(each).length > 1)));
    return [...lines].filter((line) => line && twinsOf(line).filter((each) => lines.has(each)).length > 2);
  }

  function row(thing, words, exact) {
    const has = (element, each) => (exact ? labelled([element], each).length > 0 : hasWords(textOf(element), each));
    const matches = (element) => isData(element) && words.every((each) => wholeLine(element).some((piece) => has(piece, each)));
    const isOutermostTwin = (card) => ![...ancestry(parentOf(card))].some((outer) => isCard(outer) && !within([outer]).some((inner) => inner !== outer && isCard(inner) && twinsOf(inner).length > 1));
    // A line with its own button, such as "Rowing [Remove]". With any field but a tick box, it is a form.
    const isLine = (element) => element.matches("p, form") && visible([element], names.BUTTONS).length && fields.within([element]).every((each) => each.type === "checkbox");
    return singles(firstOf(
      () => deepest(holding(thing, words[0]).filter((element) => element.matches(ROWS)), matches),
      () => deepest(holding(thing, words[0]), (element) => isCard(element) && matches(element) && isOutermostTwin(element)),
      () => deepest(holding(thing, words[0]), (element) => isLine(element) && matches(element)),
      () => linesOfBoxes(thing).filter((line) => words.every((each) => boxesIn(line).some((box) => (exact ? same : hasWords)(box.value, each)))),
    ));
  }

  function rows(thing) {
    const isFilled = (element) => isData(element) && !element.closest("tfoot") && pieces(element).length > 0;
    // A table with only headings may stand over rows that are built otherwise.
    const isHeader = (table) => table.tHead && !table.tBodies.length && !table.tFoot;
    if (visible(thing, "table").some((each) => !isHeader(each))) {
      return singles(within(thing, "tr").filter((each) => isFilled(each) && each.cells.length > 1 && each.querySelector("td")));
    }
    const largestGroup = (elements) => elements.map((each) => elements.filter((other) => parentOf(other) === parentOf(each))).sort((a, b) => b.length - a.length)[0] ?? [];
    return singles(firstOf(
      () => within(thing, ROWS).filter((each) => isFilled(each) && !within(thing, ROWS).some((outer) => outer !== each && contains(outer, each))),
      () => largestGroup(within(thing).filter((each) => isCard(each) && isFilled(each))),
    ));
  }

  // As in a table that holds only the headings of the one below, in plain cells.
  const isOnlyLine = (element) => [...(element.closest("table")?.rows ?? [])].filter((each) => pieces(each).length).length === 1;

  // By where it is drawn, so that tables, grids and merged cells read alike.
  function cellOfPiece(thing, column) {
    let line = thing[0];
    const tagged = visible(thing, "[data-label]").filter((each) => same(each.dataset.label, column));
    // Less the column's name, which a narrow page may draw in each cell.
    if (tagged.length) return tagged.map((each) => (pieces(each).some((piece) => piece.isGenerated && same(piece.node.data, column)) && each.childNodes.length ? childrenOf(each) : [each]));
    if (!line.matches("tr") && finders.detail(thing, column).length) return finders.detail(thing, column);
    while (line.children.length === 1 && line.children[0].children.length) line = line.children[0];
    let lastTable = null;
    for (const outer of ancestry(parentOf(thing[0]))) {
      const isOwn = (each) => !lastTable || !each.closest("table")?.querySelector("td");
      const heads = visible([outer], "th:not([scope=row]), [role=columnheader]").filter((each) => !contains(thing[0], each) && isOwn(each));
      const isAbove = (each) => (!lastTable || isOnlyLine(each)) && boxOf(each).top < visibility.boundsOf(thing).y;
      const [head] = heads.length ? named(heads, ownText, column) : labelled([outer], column).filter(isAbove);
      if (head) {
        const overlap = (each) => Math.min(boxOf(each).right, boxOf(head).right) - Math.max(boxOf(each).left, boxOf(head).left);
        const [under] = [...line.children].filter((each) => overlap(each) > 0).sort((a, b) => overlap(b) - overlap(a));
        // It may be a group of cells, such as all that are not frozen.
        const isInLine = (each) => Math.abs(boxOf(each).left - boxOf(head).left) < 2 && Math.abs(boxOf(each).right - boxOf(head).right) < 2;
        return under ? [[(!under.matches("td, th") && head.matches("th, [role=columnheader]") && within([under]).find(isInLine)) || under]] : [];
      }
      // A header that stays in view is often a table of its own, just above.
      if (outer.matches("[role=table], [role=grid], section, main") || (outer.matches("table") && heads.length)) break;
      if (outer.matches("table")) lastTable = outer;
    }
    return [];
  }

  // Of the pieces of a row, more than one may reach under the heading.
  function cell(thing, column) {
    if (thing.length === 1 || !thing[0].matches?.(LINES)) return cellOfPiece(thing, column);
    const found = thing.map((each) => cellOfPiece([each], column));
    return found.find((cells) => cells.flat().flatMap(pieces).length) ?? found.flat().slice(0, 1);
  }

  const wholes = (found) => found.map(([each]) => wholeLine(each));
  return { cell, row: (...asked) => wholes(row(...asked)), rows: (thing) => wholes(rows(thing)) };
})();
