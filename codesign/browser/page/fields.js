// The fields that a person can work, whatever they are built of: their names, their kinds and their values.
const fields = (() => {
  const { ancestry, boxOf, closest, contains, parentOf, remembered, style } = tree;
  const { isVisible, joined, pieces, rgba, textOf } = visibility;
  const { BUTTONS, givenNames, roleOf, same } = names;

  const NATIVE = `input:not([type=hidden], ${BUTTONS}), select, textarea`;
  const EDITOR = "[contenteditable]:not([contenteditable=false])";
  const TICKED = "[type=checkbox], [type=radio], [type=file]"; // a click on the label works these
  const ROLES = /^(combobox|switch|checkbox|slider|spinbutton|textbox|searchbox)$/;
  const OPENER = "[aria-haspopup=listbox], [role=listbox]:is([aria-haspopup], [aria-expanded])";
  const SEGMENT = "[role=spinbutton]:not(input)";

  // A date or a time, whose numbers are typed one by one.
  const isSegmented = (element) => element.role === "group" && [...element.querySelectorAll(SEGMENT)].filter((each) => each.closest("[role=group]") === element).length > 1;

  // A label that holds a stepper belongs to its first button, and names its box.
  const isLabelledButton = (element) => element.matches("button") && [...element.labels].some((label) => !label.querySelector(NATIVE));

  const hostsOf = (element) => (element.getRootNode().host ? [element.getRootNode().host, ...hostsOf(element.getRootNode().host)] : []);
  const ownLabels = (element) => [...(element.labels ?? (element.id ? element.getRootNode().querySelectorAll(`label[for="${CSS.escape(element.id)}"]`) : []))];
  // A component is labelled from outside, for the one field that it holds.
  const wrappers = (element) => hostsOf(element).filter((host) => names.within([host]).filter(isField).length === 1);
  const labelsOf = remembered("labels", (element) =>
    [...ownLabels(element), ...wrappers(element).flatMap((host) => [...ownLabels(host), host.closest("label")])].filter(Boolean),
  );

  const isField = remembered("is a field", (element) =>
    element.matches(`${NATIVE}, ${EDITOR}, ${OPENER}`) || ROLES.test(roleOf(element)) || isLabelledButton(element) ||
    isSegmented(element),
  );

  // Libraries lay a transparent field over their drawing of it, or hide one in the drawing to take the keys.
  function isUnderItsDrawing(element) {
    if (element.ariaHidden === "true" || !element.checkVisibility({ visibilityProperty: true })) return false;
    const [box, holder] = [boxOf(element), ancestry(parentOf(element)).take(3).find(isVisible)];
    if (!holder || boxOf(holder).height > box.height + 80) return false;
    return element.matches("[role=combobox], [type=range]") || (box.width >= 8 && box.height >= 8 && style(element).pointerEvents !== "none" && visibility.isReachable(box, element));
  }

  const isWorkable = remembered("workable", (element) =>
    (isVisible(element) && !(element.tabIndex < 0 && (element.ariaHidden === "true" || (element.matches("input[readonly]") && boxOf(element).width < 8)))) ||
    (element.matches(`${TICKED}, button:is([role=switch], [role=checkbox], [role=radio])`) && element.ariaHidden !== "true" && labelsOf(element).some(isVisible)) ||
    (element.matches("button[aria-haspopup]") && !!element.closest("label") && isVisible(element.closest("label"))) ||
    (element.matches(NATIVE) && isUnderItsDrawing(element)),
  );

  // An editor's toolbar comes before it, and may have fields of its own.
  const chief = (found) => found.find((each) => each.matches(EDITOR)) ?? found[0];

  // What a library shows in place of a field that it has hidden.
  const standInFor = remembered("stand-in", (hidden) => {
    const isFree = (element) => element !== hidden && isField(element) && isWorkable(element) && !ownLabels(element).length && !closest(element, "[role=toolbar]");
    const around = ancestry(parentOf(hidden)).take(3).find(isFree);
    const [next, previous] = [hidden.nextElementSibling, hidden.previousElementSibling].map((each) => (each && !each.matches("label, button") && isVisible(each) ? each : null));
    const beside = [next, previous].filter(Boolean).map((each) => chief(names.within([each]).filter(isFree))).find(Boolean);
    return around ?? beside ?? (hidden.matches("select") && next && style(next).cursor === "pointer" ? next : null);
  });

  const everyField = remembered("fields", (body) => {
    const all = names.within([body]).filter(isField);
    const replaced = new Map(all.filter((each) => !isWorkable(each) && !each.matches(TICKED) && ownLabels(each).some(isVisible) && standInFor(each)).map((each) => [standInFor(each), each]));
    const workable = names.within([body]).filter((each) => replaced.has(each) || (isField(each) && isWorkable(each)));
    // The parts of one field are not fields: a date's numbers, or the search box in a list.
    const wholes = workable.filter((each) => !each.matches(NATIVE));
    const isPart = (element) => wholes.some((whole) => whole !== element && contains(whole, element));
    const parts = workable.filter(isPart);
    // A whole goes by the name of its part, too.
    for (const part of parts.filter((each) => each.matches(NATIVE))) {
      const whole = wholes.find((each) => contains(each, part));
      if (!replaced.has(whole)) replaced.set(whole, part);
    }
    return { workable: workable.filter((each) => !parts.includes(each)), replaced };
  });
  const within = (thing) => everyField(document.body).workable.filter((field) => thing.some((node) => contains(node, field)));

  // As in a button that reads "City: Athens".
  const labelInside = (element) => (element.matches(`${NATIVE}, ${EDITOR}`) ? undefined : pieces(element).slice(0, 1).find((piece) => /:\s*$/.test(piece.node.data)));

  function namesOf(element) {
    const hidden = everyField(document.body).replaced.get(element);
    const outer = [...wrappers(element), tree.frameOf(element) && element.matches("body") ? tree.frameOf(element) : null].filter(Boolean);
    return [
      ...(hidden ? namesOf(hidden) : []),
      ...labelsOf(element).map((label) => joined(pieces(label).filter((piece) => !contains(element, piece.element)))),
      ...(element.ariaLabelledByElements ?? []).filter((each) => !contains(element, each)).slice(0, 1).map(textOf),
      ...givenNames(element),
      ...outer.flatMap((each) => [each.getAttribute("label"), ...givenNames(each)]),
      element.getAttribute("placeholder") ?? element.ariaPlaceholder,
      labelInside(element)?.node.data,
    ];
  }

  // How a person sets it. A picker opens a list or a calendar.
  function widgetOf(element) {
    if (element.matches(`select, ${TICKED}`) || /^(switch|checkbox|radio|radiogroup)$/.test(roleOf(element))) return "native";
    if (element.matches("[type=range]")) return isVisible(element) ? "native" : "slider";
    if (roleOf(element) === "slider") return "slider";
    if (isSegmented(element)) return "segments";
    if (roleOf(element) === "listbox" && !element.matches(OPENER)) return "list";
    if (roleOf(element) === "combobox" || element.matches("[aria-autocomplete=list], [aria-autocomplete=both]") || element.matches(`${OPENER}, button:not([aria-pressed])`)) return "picker";
    if (element.matches("input[readonly]")) return element.ariaHasPopup || unmarked.isInAPicker(element) || ancestry(element).take(4).some((each) => style(each).cursor === "pointer") ? "picker" : "native";
    if (element.matches("input") && /^(text|search)$/.test(element.type) && (element.ariaHasPopup === "listbox" || element.ariaExpanded !== null || unmarked.isInAPicker(element) || unmarked.liesUnderABox(element))) return "picker";
    if (element.matches(NATIVE)) return "native";
    if (element.matches(EDITOR)) return "editor";
    return isField(element) || radiosIn([element]).length ? "native" : calendars.standingIn(element) ? "calendar" : unmarked.isSlider(element) ? "slider" : "picker";
  }

  // The box that is drawn around a picker's input, which also holds what was chosen.
  const frameAround = remembered("frame", (element) => {
    const isFramed = (each) => {
      const css = style(each);
      return parseFloat(css.borderBottomWidth) > 0 || css.boxShadow !== "none" || rgba(css.backgroundColor)[3] > 0;
    };
    const isOwn = (each) => boxOf(each).height < 200 && within([each]).length <= 1 && !each.matches("form, body");
    const outward = [...ancestry(element).take(5)];
    const own = outward.slice(0, [...outward.map(isOwn), false].indexOf(false));
    const frame = own.find((each) => isVisible(each) && isFramed(each)) ?? own.find(isVisible) ?? element;
    // What was chosen may be laid over it, by a wrapper of the same size.
    return own.findLast((each) => contains(each, frame) && boxOf(each).width < boxOf(frame).width + 5 && boxOf(each).height < boxOf(frame).height + 5) ?? frame;
  });

  const radiosIn = (thing) => names.within(thing).filter((each) => (each.type === "radio" || roleOf(each) === "radio" || (each.type === "checkbox" && closest(each, "[role=radiogroup]"))) && isWorkable(each));
  function isChecked(element, isAField = true) {
    const marks = [element.ariaChecked, element.ariaPressed, element.ariaSelected];
    return element.checked ?? (marks.includes("true") || element.matches(":state(checked)") || (isAField && !marks.includes("false") && unmarked.isOn(element)));
  }
  function wordsBeside(radio) {
    const holder = ancestry(radio).take(5).find(textOf);
    if (!holder || names.within([holder], "input").length === 1) return holder ? textOf(holder) : "";
    const branches = tree.childrenOf(holder);
    return joined(branches.slice(branches.findIndex((each) => contains(each, radio))).map(pieces).find((each) => each.length) ?? []);
  }
  const captionOf = (radio) => textOf(radio) || (namesOf(radio).find((each) => each?.trim()) ?? wordsBeside(radio));

  function chosenIn(picker) {
    const list = (piece) => ancestry(piece.element).some((each) => each !== picker && !contains(each, picker) && each.role === "listbox" && picker.ariaExpanded === "true");
    const isName = (piece) => piece === labelInside(picker) || labelsOf(picker).some((label) => !contains(label, picker) && contains(label, piece.element)) || ancestry(piece.element).some((each) => each.matches("label[for]") && contains(picker, each)) || (picker.ariaLabel && same(piece.node.data, picker.ariaLabel) && !picker.matches("button"));
    const hasNoWords = picker.matches("input") || !pieces(picker).length; // as an arrow beside the value has none
    return joined(pieces(hasNoWords ? frameAround(picker) : picker).filter((piece) => !list(piece) && !isName(piece)));
  }

  function valueOf(element) {
    if (element.matches("select")) return [...element.selectedOptions].map((option) => option.label).join(", ");
    if (element.matches("[type=radio], [type=checkbox]")) return element.checked ? captionOf(element) : "";
    const radios = radiosIn([element]);
    if (radios.length) return radios.filter((each) => isChecked(each)).map(captionOf).join(" ");
    const widget = widgetOf(element);
    if (widget === "picker") return (element.matches("input, textarea") ? element : names.visible([element], `input:not(${TICKED})`)[0])?.value || chosenIn(element);
    if (widget === "list") return names.within([element], "[aria-selected=true], [aria-checked=true]").map(textOf).join(", ");
    if (widget === "calendar") return calendars.chosenIn(element);
    if (widget === "editor") return element.innerText.trim();
    if (widget === "segments") return chosenIn(element).replace(/\s*([/.:-])\s*/g, "$1");
    return element.matches(NATIVE) ? element.value : String(element.ariaValueText ?? element.ariaValueNow ?? (widget === "slider" ? unmarked.numberIn(element) : null) ?? textOf(element));
  }

  // A picker's are known only if its list is in the page while it is closed.
  function optionsOf(element, widget) {
    if (element.matches("select")) return [...element.options].map((option) => option.label);
    if (!isField(element) && widget !== "list") return [];
    const lists = widget === "list" ? [element] : widget === "picker" ? [...(element.ariaControlsElements ?? []), element.nextElementSibling, element] : [];
    const options = names.firstOf(...lists.filter(Boolean).map((each) => () => [...each.querySelectorAll("[role=option]")]));
    return options.map((option) => textOf(option) || option.textContent.replace(/\s+/g, " ").trim());
  }

  return { captionOf, chief, frameAround, isChecked, isField, labelsOf, namesOf, optionsOf, radiosIn, valueOf, widgetOf, within };
})();
