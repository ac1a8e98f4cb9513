// Finds a field by its label: first by what the markup says, and then by what stands beside the words.
const labels = (() => {
  const { ancestry, childrenOf, closest, contains, parentOf, style } = tree;
  const { pieces } = visibility;
  const { BUTTONS, CONTROLS, HEADINGS, firstOf, givenNames, labelled, named, nearestFirst, singles, visible, within } = names;
  const { beside, isCaption } = nearby;

  const isNameless = (field) => !fields.namesOf(field).some((one) => one?.trim());
  const groupNames = (group) => [group.querySelector("legend")?.textContent, ...fields.namesOf(group)];
  const after = (text) => beside(text).after.slice(0, 1).filter((each) => each.nodeType === 1);
  // A button that says that it opens something, and not that it is a list.
  const openers = (nodes) => visible(nodes, `:is(${BUTTONS})[aria-haspopup]:not([aria-haspopup=false])`);

  function nextTo(text, candidates) {
    const near = beside(text);
    const found = candidates.filter((each) => near.after.some((node) => contains(node, each)) && !closest(each, "[role=toolbar]"));
    if (found[0]?.type === "radio" || (!found.length && fields.radiosIn(near.after).length)) return [near.container];
    const holder = near.after.find((node) => found[0] && contains(node, found[0]));
    return holder ? [fields.chief(found.filter((each) => contains(holder, each)))] : [];
  }

  // A switch may come before its words.
  function neighbourOf(branch) {
    const drawn = childrenOf(parentOf(branch)).filter((each) => each === branch || (each.nodeType === 1 && visible([each]).length));
    return drawn[drawn.indexOf(branch) + 1] ?? drawn[drawn.indexOf(branch) - 1];
  }

  function unmarkedNextTo(text) {
    const neighbour = ancestry(text).take(4).filter((each) => pieces(each).length === pieces(text).length && !each.matches("html, body")).map(neighbourOf).find(Boolean);
    const isLabel = !!closest(text, "label") || unmarked.isCalled(text, "label");
    const isOneOfSeveral = !isLabel && (closest(text, CONTROLS) || style(text).cursor === "pointer"); // as in a row of chips
    return neighbour && !isOneOfSeveral && !fields.within([neighbour]).length ? [unmarked.widgetIn(neighbour, isLabel)].filter(Boolean) : [];
  }

  // As under "Tip: 10%".
  const sliderUnder = (text) => (pieces(parentOf(text)).length < 5 ? [parentOf(text).nextElementSibling].filter((each) => each && visible([each]).length).map((each) => unmarked.widgetIn(each, false)).filter((each) => each && unmarked.isSlider(each)) : []);

  function field(thing, label) {
    const all = fields.within(thing);
    const groups = visible(thing, "fieldset, [role=radiogroup], [role=group]").filter((each) => each.role === "radiogroup" || within([each], "[type=radio], [role=radio]").length);
    const wrappers = () => named(visible(thing, ":is([aria-label], [aria-labelledby]):not(form, section, table, dialog, nav)"), givenNames, label, true);
    const captions = () => labelled(thing, label).filter((each) => isCaption(each) && !each.closest(BUTTONS));
    const standing = () => captions().flatMap(after).filter(calendars.standingIn);
    // A calendar's lists of months and years may each carry its label.
    const orTheirCalendar = (found) => firstOf(() => (found.length > 1 ? standing().filter((each) => found.every((one) => contains(each, one))) : []), () => found);
    return nearestFirst(firstOf(
      () => orTheirCalendar(named(all, fields.namesOf, label, true)),
      () => named(groups, groupNames, label, true),
      () => named(all, fields.namesOf, label),
      () => named(groups, groupNames, label),
      () => named(visible(thing, "[role=listbox]"), givenNames, label, true),
      standing,
      () => captions().flatMap((each) => nextTo(each, all)),
      () => captions().filter((each) => !each.closest(HEADINGS)).flatMap((each) => openers(after(each)).slice(0, 1)),
      () => named(visible(thing, "[role=group], [role=application]"), givenNames, label, true).filter(calendars.standingIn),
      () => named(all.filter(isNameless), (each) => [names.accessibleName(each)], label),
      () => wrappers().map((each) => fields.within([each])).filter((found) => found.length === 1).flat(),
      () => captions().filter((each) => !each.closest(`${HEADINGS}, td, th`)).flatMap(unmarkedNextTo),
      () => captions().map((each) => beside(each).before.slice(0, 1)).flatMap(fields.within).filter(isNameless).slice(0, 1),
      () => captions().flatMap(sliderUnder),
    ));
  }

  // One of a date's three boxes, given any of them.
  function datePart([box], name) {
    const part = (holder, each) => named(fields.within([holder]), fields.namesOf, each);
    const holder = ancestry(box).take(6).find((each) => ["day", "month", "year"].every((one) => part(each, one).length));
    return singles(holder ? part(holder, name).slice(0, 1) : []);
  }

  return { datePart, field };
})();
