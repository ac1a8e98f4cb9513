// Finds things by what a person would call them. Each finder takes a thing, and gives the things found in it.
const finders = (() => {
  const { ancestry, boxOf, childrenOf, closest, contains, parentOf, style } = tree;
  const { isVisible, pieces, textOf } = visibility;
  const { CONTROLS, DIALOGS, bare, deepest, escaped, firstOf, givenNames, hasWords, holding, innermost, labelled, named, nearestFirst, ownText, plain, same, singles, visible, within } = names;

  const HEADINGS = "h1, h2, h3, h4, h5, h6, [role=heading], legend, caption, figcaption, summary";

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

  const isCaption = (element) => !element.closest("thead, nav, [role=columnheader]");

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
      () => (same(name, "close") ? visible(thing).filter((each) => unmarked.isCalled(each, "close") && /^[×✕✖xX]?$/.test(textOf(each)) && unmarked.invites(each)).slice(0, 1) : []),
      () => labelled(thing, name).filter((each) => !closest(each, HEADINGS) && unmarked.looksLikeAControl(each)),
    ));
  }

  function field(thing, label) {
    const all = fields.within(thing);
    const groups = visible(thing, "fieldset, [role=radiogroup], [role=group]").filter((each) => each.role === "radiogroup" || within([each], "[type=radio], [role=radio]").length);
    const groupNames = (group) => [group.querySelector("legend")?.textContent, ...fields.namesOf(group)];
    const nextTo = (text) => {
      const near = beside(text);
      const found = all.filter((each) => near.after.some((node) => contains(node, each)) && !closest(each, "[role=toolbar]"));
      return found[0]?.type === "radio" || (!found.length && fields.radiosIn(near.after).length) ? [near.container] : chiefOf(found, near.after.find((node) => found[0] && contains(node, found[0])));
    };
    const chiefOf = (found, holder) => (holder ? [fields.chief(found.filter((each) => contains(holder, each)))] : []);
    // A switch may come before its words.
    const unmarkedNextTo = (text) => {
      const neighbourOf = (branch) => {
        const drawn = childrenOf(parentOf(branch)).filter((each) => each === branch || (each.nodeType === 1 && visible([each]).length));
        return drawn[drawn.indexOf(branch) + 1] ?? drawn[drawn.indexOf(branch) - 1];
      };
      const neighbour = ancestry(text).take(4).filter((each) => pieces(each).length === pieces(text).length && !each.matches("html, body")).map(neighbourOf).find(Boolean);
      const isLabel = !!closest(text, "label") || unmarked.isCalled(text, "label");
      const isOneOfSeveral = !isLabel && (closest(text, CONTROLS) || style(text).cursor === "pointer"); // as in a row of chips
      return neighbour && !isOneOfSeveral && !fields.within([neighbour]).length ? [unmarked.widgetIn(neighbour, isLabel)].filter(Boolean) : [];
    };
    const wrappers = () => named(visible(thing, ":is([aria-label], [aria-labelledby]):not(form, section, table, dialog, nav)"), givenNames, label, true);
    // A button that says that it opens something, and not that it is a list.
    const openers = (nodes) => visible(nodes, `:is(${names.BUTTONS})[aria-haspopup]:not([aria-haspopup=false])`);
    const captions = () => labelled(thing, label).filter((each) => isCaption(each) && !each.closest(names.BUTTONS));
    const after = (text) => beside(text).after.slice(0, 1).filter((each) => each.nodeType === 1);
    return nearestFirst(firstOf(
      () => named(all, fields.namesOf, label, true),
      () => named(groups, groupNames, label, true),
      () => named(all, fields.namesOf, label),
      () => named(groups, groupNames, label),
      () => named(visible(thing, "[role=listbox]"), givenNames, label, true),
      () => captions().flatMap(after).filter(calendars.standingIn),
      () => captions().flatMap(nextTo),
      () => captions().filter((each) => !each.closest(HEADINGS)).flatMap((each) => openers(after(each)).slice(0, 1)),
      () => named(visible(thing, "[role=group], [role=application]"), givenNames, label, true).filter(calendars.standingIn),
      () => named(all.filter((each) => !fields.namesOf(each).some((one) => one?.trim())), (each) => [names.accessibleName(each)], label),
      () => wrappers().map((each) => fields.within([each])).filter((found) => found.length === 1).flat(),
      () => captions().filter((each) => !each.closest(`${HEADINGS}, td, th`)).flatMap(unmarkedNextTo),
      () => captions().map((each) => beside(each).before.slice(0, 1)).flatMap(fields.within).filter((each) => !fields.namesOf(each).some((one) => one?.trim())).slice(0, 1),
    ));
  }

  // One of a date's three boxes, given any of them.
  function datePart([box], name) {
    const part = (holder, each) => named(fields.within([holder]), fields.namesOf, each);
    const holder = ancestry(box).take(6).find((each) => ["day", "month", "year"].every((one) => part(each, one).length));
    return singles(holder ? part(holder, name).slice(0, 1) : []);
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
    ...popups.finders, ...calendars.finders, ...wheels, ...tables, chart, control, controlNames, datePart, detail, field, figure, region,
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
    main: (thing) => firstOf(() => singles(visible(thing, "main, [role=main]")), () => [thing]),
    text: (thing, words) => singles(firstOf(() => labelled(thing, words), () => deepest(holding(thing, words), (each) => hasWords(textOf(each), words)))),
  };
})();
