// Finds things by what a person would call them. Each finder takes a thing, and gives the things found in it.
const finders = (() => {
  const { boxOf, childrenOf, closest, contains, parentOf, style } = tree;
  const { isVisible, pieces, textOf } = visibility;
  const { CONTROLS, DIALOGS, HEADINGS, bare, deepest, escaped, firstOf, givenNames, hasWords, holding, innermost, labelled, named, nearestFirst, ownText, plain, same, singles, visible, within } = names;
  const { beside, closeBy, isCaption, widened } = nearby;

  const rank = (heading) => Number(heading.getAttribute("aria-level") ?? heading.tagName.match(/^H(\d)/)?.[1] ?? 7);

  function underHeading(heading) {
    const isPeer = (element) => element !== heading && isVisible(element) && rank(element) <= rank(heading);
    const hasPeer = (node) => within([node], HEADINGS).some(isPeer);
    const isWhole = (element) => element.matches(`section, article, aside, fieldset, table, figure, details, nav, main, body, ${DIALOGS}`);
    let top = heading;
    while (!isWhole(top) && !hasPeer(parentOf(top))) top = parentOf(top);
    const isBlock = boxOf(top).height > 2.5 * boxOf(heading).height;
    if (isWhole(top) || (top !== heading && !top.matches("header") && isBlock)) return [top];
    const following = childrenOf(parentOf(top)).slice(childrenOf(parentOf(top)).indexOf(top) + 1);
    const end = following.findIndex(hasPeer);
    return [top, ...following.slice(0, end < 0 ? undefined : end)];
  }

  function region(thing, name) {
    const landmarks = visible(thing, ":is(section, aside, nav, form, table, figure, div, ul, dialog):is([aria-label], [aria-labelledby])");
    const byHeading = (exact) => named(visible(thing, HEADINGS), ownText, name, exact).map(underHeading);
    const isTitle = (element) => !element.closest(`${CONTROLS}, label, th, td`);
    return firstOf(
      () => byHeading(true),
      () => singles(named(landmarks, givenNames, name, true)),
      () => byHeading(false),
      () => labelled(thing, name).filter(isTitle).map((title) => [widened(title).container]),
    );
  }

  function mostProminentNumber(nodes) {
    const weight = (piece) => piece.size + (/[$€£]/.test(textOf(piece.element)) ? 0.5 : 0);
    const numbers = nodes.flatMap((node) => pieces(node).filter((piece) => /\d/.test(piece.node.data)).map((piece) => ({ node, piece })));
    if (!numbers.length) return null;
    const { node, piece } = numbers.reduce((best, each) => (weight(each.piece) > weight(best.piece) ? each : best));
    // Its whole line counts, so that a row of candidates is not taken for one number.
    const isInline = (each) => each.nodeType === 3 || style(each).display.startsWith("inline");
    let line = piece.node;
    while (line !== node && isInline(line)) line = parentOf(line);
    return isInline(line) ? nodes.filter(isInline).sort((a, b) => (a.compareDocumentPosition(b) & 4 ? -1 : 1)) : [line];
  }

  function figure(thing, label) {
    const valueOf = (element) => {
      const near = closeBy(element, beside(element));
      const wider = () => (near.container.matches("tr, li, dl, body") ? null : mostProminentNumber(beside(near.container).after.slice(0, 1)));
      const isHeader = near.container.matches("header, [class*=head], [class*=label], [class*=title]");
      return mostProminentNumber([...near.after, ...near.before]) ?? (isHeader ? wider() : null) ?? near.after.slice(0, 1);
    };
    const name = escaped(bare(label));
    // One line may give several figures, as in "Added 3, Skipped 1" or "3 added, 1 skipped".
    const forms = [
      [new RegExp(`^${name}[\\s:=–—]+[-−$€£]*\\d`, "u"), /(?:[,;.]| [·•|]) (?=\p{Lu}[\p{L} ]*:? [-−$€£]*\d)/u],
      [new RegExp(`^[-−$€£]*\\d[\\d,.]*%? ${name}(?!\\p{L})`, "u"), /(?<=\p{L})(?:[,;.]| [·•|]) (?=[-−$€£]*\d[\d,.]*%? \p{L})/u],
    ];
    const clauseIn = (element) => forms.flatMap(([form, next]) => textOf(element).split(next).filter((each) => each.length < 120 && form.test(plain(each))))[0];
    const containing = (test) => deepest(holding(thing, label), (element) => textOf(element).length < 120 && test(plain(textOf(element)))).filter(isCaption);
    const found = firstOf(
      () => labelled(thing, label).filter(isCaption).map(valueOf).filter((value) => value.length),
      () => deepest(holding(thing, label), clauseIn).filter(isCaption).map((element) => Object.assign([element], { excerpt: clauseIn(element) })),
      () => containing((text) => new RegExp(`^${name}(?!\\p{L})`, "u").test(text)).map(valueOf).filter((value) => value.length),
    );
    return firstOf(() => found.filter((value) => value.some((node) => /\d/.test(textOf(node)))), () => found);
  }

  // In "Price: $12.00" the value has no node of its own, so the thing is the whole element, with an `excerpt` to read.
  function detailInText(thing, label) {
    const name = escaped(bare(label)).replaceAll(" ", "\\s+").replaceAll("'", "['‘’]");
    const start = `(?:^|[\\n·•|;,.] ?| [/–—] )[^\\p{L}\\p{N}\\n]*${name}(?: ?:| [-–—](?=\\s))`;
    const nextLabel = "(?:\\n|\\s*[·•|;,.] | [/–—] )\\p{L}[\\p{L} ]*:(?!\\S)";
    const pattern = new RegExp(`${start}(?: ?([^\\n]+?)(?=${nextLabel}|\\n|$)|\\n([^]+?)(?=${nextLabel}|$))`, "iu");
    const excerptOf = (element) => textOf(element).match(pattern)?.slice(1).find(Boolean);
    return deepest(holding(thing, label), excerptOf).filter(isCaption).map((element) => Object.assign([element], { excerpt: excerptOf(element) }));
  }

  const detail = (thing, label) =>
    firstOf(
      () => labelled(thing, label).filter(isCaption).map((each) => beside(each).after).filter((value) => value.length),
      () => detailInText(thing, label),
    );

  const controlNames = (element) => [textOf(element), ...givenNames(element), element.matches("input") ? element.value : element.querySelector("img")?.alt];
  const isCustomControl = (element) => !element.role && /^(button|link|tab|menuitem.*|option|switch)$/.test(names.roleOf(element));
  const clickables = (thing) => innermost(visible(thing).filter((each) => style(each).cursor === "pointer" || each.matches("label, [onclick]")));

  function control(thing, name, exact) {
    const unnamed = () => visible(thing).filter((each) => (each.matches(CONTROLS) ? !controlNames(each).some((one) => /[\p{L}\p{N}]/u.test(one ?? "")) : isCustomControl(each)));
    return nearestFirst(firstOf(
      () => named(visible(thing, CONTROLS), controlNames, name, true),
      () => named(clickables(thing), controlNames, name, true),
      () => named(visible(thing, CONTROLS), controlNames, name, exact),
      () => named(visible(thing, "th[tabindex], [aria-sort], [role=columnheader][tabindex], [aria-haspopup], [role=menu] > *"), controlNames, name, true),
      () => named(unnamed(), (each) => [names.accessibleName(each)], name, exact),
      () => named(visible(thing, "[title], [aria-label]").filter((each) => style(each).cursor === "pointer" && !textOf(each)), givenNames, name, exact),
      () => (same(name, "close") ? visible(thing).filter((each) => unmarked.isCalled(each, "close") && /^[×✕✖xX]?$/.test(textOf(each)) && unmarked.invites(each)).slice(0, 1) : []),
      () => labelled(thing, name).filter((each) => !closest(each, HEADINGS) && unmarked.looksLikeAControl(each)),
    ));
  }

  function chart(thing) {
    const area = (element) => boxOf(element).width * boxOf(element).height;
    const drawings = visible(thing, "svg, canvas, [role=img]").filter((each) => area(each) > 100 * 50);
    const [largest] = drawings.toSorted((a, b) => area(b) - area(a));
    // A chart may be drawn in layers.
    const isLayer = (each) => ["left", "top", "right", "bottom"].every((side) => Math.abs(boxOf(each)[side] - boxOf(largest)[side]) < 0.2 * boxOf(largest).height);
    const layers = drawings.filter(isLayer);
    return largest ? [layers.filter((each) => !layers.some((outer) => outer !== each && contains(outer, each)))] : [thing];
  }

  return {
    ...popups.finders, ...calendars.finders, ...wheels, ...tables, ...labels, chart, control, controlNames, detail, figure, region,
    anyField: (thing) => singles(fields.within(thing).slice(0, 1)),
    // Of a group that shows all its choices, and marks none of them as one.
    shownChoice: (thing, words) => singles(!fields.isField(thing[0]) && thing.flatMap(pieces).length > 1 ? labelled(thing, words) : []),
    choices: (thing) => singles(fields.radiosIn(thing)),
    controls: (thing) => singles(visible(thing).filter((each) => each.matches(CONTROLS) || isCustomControl(each))),
    fields: (thing) => singles(fields.within(thing)),
    headings: (thing) => singles(visible(thing, HEADINGS)),
    segment: (thing, name) => singles(name ? named(visible(thing, "[role=spinbutton]"), (each) => [each.ariaLabel, each.dataset.type], name) : visible(thing, "[role=spinbutton]")),
    css: (thing, selector) => singles(visible(thing, selector)),
    dialog: (thing) => singles(popups.dialogsIn(thing)),
    focus: () => singles([tree.focused()].filter(Boolean)),
    heading: (thing, words) => singles(named(visible(thing, HEADINGS), ownText, words)),
    image: (thing, name) => singles(named(visible(thing, "img, svg, [role=img]").filter((each) => each.naturalWidth !== 0), (each) => [each.alt, ...givenNames(each)], name)),
    plainWords: (thing, words) => singles(labelled(thing, words).filter((each) => !closest(each, `${CONTROLS}, h1, h2, h3, h4, h5, h6`))),
    main: (thing) => firstOf(() => singles(visible(thing, "main, [role=main]")), () => [thing]),
    text: (thing, words) => singles(firstOf(() => labelled(thing, words), () => deepest(holding(thing, words), (each) => hasWords(textOf(each), words)))),
  };
})();
