// What the judge calls. A query is a list of steps, [finder, ...arguments], each looking inside the one before.
const { boundsOf, elementsUnder, joined, pieces, rgba, style } = sight;

function find(query) {
  sight.forget();
  let things = document.body ? [[document.body]] : [];
  for (const [finder, ...args] of query) {
    things = finder === "nth" ? [things.at(args[0])].filter(Boolean) : things.flatMap((thing) => finders[finder](thing, ...args));
  }
  return things;
}

const elementOf = (thing) => thing.find((node) => node.nodeType === 1) ?? sight.parentOf(thing[0]);

function valueOf(field) {
  if (field.matches("select")) return [...field.selectedOptions].map((option) => option.label).join(", ");
  if (field.matches("[type=radio], [type=checkbox]")) return field.checked ? (finders.fieldNames(field).find(Boolean) ?? "") : "";
  return field.value ?? field.textContent;
}

function describe(thing) {
  const element = elementOf(thing);
  const runs = thing.flatMap(pieces);
  const fields = thing.flatMap(elementsUnder).filter((each) => each.matches(finders.FIELDS));
  const css = style(runs[0]?.element ?? element);
  const box = boundsOf(thing);
  const isRadioGroup = fields.length > 0 && fields.every((each) => each.type === "radio") && fields[0] !== element;
  const values = () => fields.map(valueOf).join(" ").trim();
  return {
    text: (element.matches("[type=radio]") ? finders.fieldNames(element).find(Boolean) : isRadioGroup ? values() : joined(runs) || values()) ?? "",
    kind: isRadioGroup ? "radios" : element.matches("input, select") ? element.type : (element.getAttribute("role") ?? element.localName),
    options: [...(element.options ?? [])].map((option) => option.label),
    checked: element.checked ?? ["aria-checked", "aria-pressed", "aria-selected"].some((name) => element.getAttribute(name) === "true"),
    enabled: !element.matches(":disabled, [aria-disabled=true], [readonly]"),
    box: { ...box, x: box.x + scrollX, y: box.y + scrollY },
    colour: rgba(css.color).slice(0, 3),
    background: sight.backdrop(element)?.slice(0, 3) ?? null,
    font_size: parseFloat(css.fontSize),
    font_weight: Number(css.fontWeight),
  };
}

// Brings the first match into view for a screenshot, and gives its box there.
function reveal(query) {
  const [thing] = query.length ? find(query) : [];
  if (!thing) return null;
  const box = boundsOf(thing);
  if (box.y < 0 || box.y + Math.min(box.height, innerHeight) > innerHeight || box.x >= innerWidth) {
    elementOf(thing).scrollIntoView({ block: box.height > innerHeight ? "start" : "center", behavior: "instant" });
    sight.forget();
  }
  return boundsOf(thing);
}

Object.defineProperty(window, "__probe", {
  value: Object.freeze({
    activity,
    // Null if there is no such thing. Otherwise what it is, and the result of that function of hands.js.
    handle(query, name, ...args) {
      const [thing] = find(query);
      return thing ? { seen: describe(thing), result: hands[name](elementOf(thing), ...args) ?? null } : null;
    },
    look: (query) => find(query).map(describe),
    overflow: () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    reveal: (query) => ({ box: reveal(query), picture: activity(0).picture }),
  }),
});
