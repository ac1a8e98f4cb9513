// What the judge calls. A query is a list of steps, [finder, ...arguments], each looking inside the one before.
const { elementsUnder, style } = tree;
const { boundsOf, joined, pieces, rgba } = visibility;

const pinned = new Map(); // what was pointed out on appeal, by query

let counted = null; // in a long list, which match a count has led to: its query and its text

function nth(things, index, key) {
  if (counted?.key !== key || !lists.hiding(things).length) return [things.at(index)].filter(Boolean);
  return things.filter((thing) => joined(thing.flatMap(pieces)) === counted.text).slice(0, 1);
}

// Two ways may lead to one thing, as a caption and the heading in it both lead to their table.
function distinct(things) {
  const known = new Map();
  return things.filter((thing) => {
    const [form, forms] = [`${thing.length} ${thing.excerpt}`, known.get(thing[0]) ?? new Set()];
    known.set(thing[0], forms);
    return !forms.has(form) && forms.add(form);
  });
}

const pinsOf = (query, length) => pinned.get(JSON.stringify(query.slice(0, length)))?.filter((each) => each.isConnected && visibility.isVisible(each)) ?? [];

function find(query) {
  tree.forget();
  let things = document.body ? [[document.body]] : [];
  query.forEach(([finder, ...args], index) => {
    const pins = pinsOf(query, index + 1);
    if (pins.length) things = pins.map((each) => [each]);
    else if (finder === "nth") things = nth(things, args[0], JSON.stringify(query.slice(0, index + 1)));
    else things = distinct(things.flatMap((thing) => finders[finder](thing, ...args)));
  });
  return things;
}

const elementOf = (thing) => thing.find((node) => node.nodeType === 1) ?? tree.parentOf(thing[0]);

// Where a value runs on from its label, as in "<b>Fuel</b> - $12" or "<b>Fuel</b> ($12)", the dash or brackets are no minus.
function wordsOf(thing, runs) {
  const text = thing.excerpt ?? joined(runs);
  const [label, isText] = [thing[0].previousSibling, thing[0].nodeType === 3];
  const runsOn = label && (isText || style(thing[0]).display === "inline") && /[\p{L}\p{N}]$/u.test(visibility.textOf(label));
  // Brackets in an element of their own are an accountant's.
  return runsOn ? text.replace(isText ? /^[-–] |^\(([^()]*)\)$/ : /^[-–] ()/, "$1") : text;
}

const OVERLAY_STEPS = ["dialog", "focus", "answers", "agreement", "calendarDay", "calendarDone", "listDone", "monthTitle", "monthTurners", "nearestOnWheel", "offerToAdd", "wheels", "wheelsDone"];
const FIELD_STEPS = ["field", "anyField", "fields", "segment", "datePart"];

function textOfThing(thing, runs, isField) {
  const element = elementOf(thing);
  if (element.type === "radio" || (!runs.length && fields.radiosIn([element]).includes(element))) return fields.captionOf(element);
  if (isField && !/^(switch|checkbox)$/.test(element.role ?? "")) return fields.valueOf(element);
  return wordsOf(thing, runs) || fields.within(thing).map(fields.valueOf).join(" ").trim();
}

function describe(thing, query) {
  const element = elementOf(thing);
  const runs = thing.flatMap(pieces);
  const css = style(runs[0]?.element ?? element);
  const isField = FIELD_STEPS.includes(query.findLast(([finder]) => finder !== "nth")?.[0]);
  const widget = isField || fields.isField(element) ? fields.widgetOf(element) : "native";
  const box = boundsOf(isField && widget === "picker" ? [fields.frameAround(element)] : thing);
  const isRadioGroup = isField && fields.radiosIn(thing).some((each) => each !== element);
  const inked = runs[0]?.element ?? element;
  const hasLine = (kind) => [...tree.ancestry(inked)].some((each) => style(each).textDecorationLine.includes(kind));
  const radius = style(element).borderTopLeftRadius;
  const isDisabled = element.matches(":disabled") || !!tree.closest(element, "[aria-disabled=true]");
  const isReadOnly = element.matches("[readonly]:not([type=range], [type=checkbox], [type=radio])") && !isDisabled;
  return {
    text: textOfThing(thing, runs, isField),
    name: (isField ? fields.namesOf(element) : element.matches(names.CONTROLS) ? finders.controlNames(element) : []).find((each) => each?.trim()) ?? "",
    kind: isRadioGroup ? "radios" : element.matches("input, select") ? element.type : (element.getAttribute("role") ?? (widget === "picker" && element.isContentEditable ? "textbox" : element.localName)),
    widget,
    options: fields.optionsOf(element, widget),
    placeholder: element.getAttribute("placeholder") ?? "",
    checked: fields.isChecked(element, isField),
    enabled: !isDisabled && (!isReadOnly || widget === "picker"),
    read_only: isReadOnly,
    box: { ...box, x: box.x + scrollX, y: box.y + scrollY },
    colour: rgba(css.color).slice(0, 3),
    background: visibility.backdrop(element)?.slice(0, 3) ?? null,
    font_size: parseFloat(css.fontSize),
    font_weight: Number(css.fontWeight),
    font_family: css.fontFamily,
    italic: css.fontStyle !== "normal",
    struck: hasLine("line-through"),
    underlined: hasLine("underline"),
    opacity: visibility.opacity(inked),
    corner_px: Math.min(parseFloat(radius) * (radius.includes("%") ? box.width / 100 : 1), box.width / 2, box.height / 2) || 0,
    focused: !!tree.focused() && thing.some((node) => tree.contains(node, tree.focused())),
    in_window: box.y < innerHeight && box.y + box.height > 0 && box.x < innerWidth && box.x + box.width > 0,
    link: (element.closest("a[href]") ?? element.querySelector("a[href]"))?.getAttribute("href") ?? null,
  };
}

// Brings the first match into view for a screenshot, and gives its box there.
function reveal(query) {
  const [thing] = query.length ? find(query) : [];
  if (!thing) return { box: null };
  const box = boundsOf(thing);
  const hasScrolled = box.y < 0 || box.y + Math.min(box.height, innerHeight) > innerHeight || box.x >= innerWidth;
  if (hasScrolled) {
    elementOf(thing).scrollIntoView({ block: box.height > innerHeight ? "start" : "center", behavior: "instant" });
    tree.forget();
  }
  return { box: boundsOf(thing), hasScrolled };
}

function shotOf(query) {
  const [thing] = find(query);
  if (!thing) return { box: null, opacity: 0 };
  const box = boundsOf(thing);
  return { box: { ...box, x: box.x + scrollX, y: box.y + scrollY }, opacity: visibility.opacity(elementOf(thing)) };
}

const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;

// For a model's step: all that can be read, and the text that is laid out where nobody can see it.
function read() {
  tree.forget();
  const runs = document.body ? pieces(document.body) : [];
  const text = joined(runs);
  const legible = new Set(runs.map((run) => run.node));
  const unseen = (document.body ? elementsUnder(document.body) : [])
    .filter((element) => !element.closest("select, textarea, title, desc, datalist, label, button, a"))
    .flatMap((element) => tree.childrenOf(element).filter((node) => node.nodeType === 3 && !legible.has(node)))
    .map((node) => node.data.replace(/\s+/g, " ").trim())
    .filter((words) => /[\p{L}\p{N}]/u.test(words) && !text.includes(words));
  return { text, unseen: [...new Set(unseen)].slice(0, 500), overflow: overflow(), is_page: /html|svg|^image|^video|^audio/.test(document.contentType) };
}

// Null if there is no such thing. Otherwise what it is, and the result of that function of controls.js.
function handle(query, name, ...args) {
  const [thing] = find(query);
  return thing ? { seen: describe(thing, query), result: controls[name](elementOf(thing), ...args) ?? null } : null;
}

async function aimOnceStill(query, isStill) {
  const [moving] = isStill ? [] : find(query);
  if (moving) await controls.comeToRest(elementOf(moving)).then(drawing.catchUp);
  const [thing] = find(query);
  if (!thing) return null;
  const around = [...tree.ancestry(elementOf(thing))].filter((each) => each !== document.scrollingElement);
  const scrolled = () => around.map((each) => each.scrollTop).join();
  const [seen, before] = [describe(thing, query), scrolled()];
  return { seen, result: controls.aim(elementOf(thing)), hasScrolledAList: scrolled() !== before };
}

async function fetchText(path) {
  const answer = await fetch(new URL(path, location.origin), { cache: "no-store" });
  return { path: answer.url.slice(location.origin.length), status: answer.status, text: (await answer.text()).toWellFormed() };
}

let pointedOut = [];
let sweeping = null;

// A field or a control that is in view is the one that is meant, and scrolling could close it or a dialog.
// Nor is what was pointed out scrolled away.
function isPartial(query, things) {
  if (query.some((_, index) => pinsOf(query, index + 1).length)) return false;
  if (query.at(-1)?.[0] === "suggestion") return false;
  const uses = (steps) => query.some(([finder]) => steps.includes(finder));
  if (things.length ? uses(["control", "focus", ...FIELD_STEPS]) : OVERLAY_STEPS.includes(query[0]?.[0]) && query.length === 1) return false;
  return lists.hiding(things).length > 0;
}

const probe = {
  activity,
  async aimAtRest(query, opens) {
    await drawing.catchUp();
    let aimed = await aimOnceStill(query, !!activity(0).quiet_ms);
    // Aiming may scroll a list, which then draws its rows anew or takes no clicks for a moment.
    if (aimed?.hasScrolledAList) aimed = await drawing.catchUp({ always: true }).then(() => aimOnceStill(query, false));
    if (opens) popups.noteShown(["calendar", "list"].includes(aimed?.seen.widget) ? elementOf(find(query)[0]) : null);
    return aimed ?? { is_partial: isPartial(query, []) };
  },
  calendarMonth: () => (tree.forget(), calendars.month()),
  handle,
  look(query) {
    const things = find(query);
    return { matches: things.map((thing) => describe(thing, query)), is_partial: isPartial(query, things) };
  },
  // Its first call gives the options. The last gives the matches, and the others null.
  async sweep(query, options) {
    const read = () => find(query).map((thing) => ({ thing, seen: describe(thing, query) }));
    if (options || !sweeping) sweeping = { ...options, steps: lists.sweep(lists.hiding(find(query)), read, options ?? {}) };
    const { done, value } = await sweeping.steps.next();
    if (done && "index" in sweeping) counted = { key: JSON.stringify([...query, ["nth", sweeping.index]]), text: value.at(sweeping.index)?.seen.text };
    return done ? value.map((each) => each.seen) : null;
  },
  connection: (isOn) => void dispatchEvent(new Event(isOn ? "online" : "offline")),
  extent: () => ({ width: innerWidth, height: Math.min(document.documentElement.scrollHeight, 4000) }),
  fetch: (paths) => Promise.all(paths.map((path) => fetchText(path).catch(() => null))),
  filmStart: (queries) => film.start(() => queries.map(shotOf)),
  filmStillMs: film.stillMs,
  filmStop: film.stop,
  overflow,
  playback: playback.read,
  playbackHeard: (query) => playback.takeRecorded(() => (query ? find(query).map((thing) => joined(thing.flatMap(pieces))).join(" ").replaceAll("\n", " ") : "")),
  playbackStop: playback.stopRecording,
  // Every tab of a headless browser stays visible and focused, so the page is told as a browser would tell it.
  returnToTab() {
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    dispatchEvent(new Event("focus"));
  },
  seek: playback.seek,
  scrolled: () => [scrollX, scrollY],
  scrollTo: (top) => void scrollTo({ top, behavior: "instant" }),
  listenForPointer(type) {
    pointedOut = [];
    performance.addEventListener(type, (event) => pointedOut.push(event.relatedTarget));
  },
  pin(query, count) {
    const elements = [...new Set(pointedOut)];
    tree.forget();
    const [finder, named] = query.at(-1);
    const words = ["row", "heading"].includes(finder) ? [named].flat() : []; // what it says is what is claimed of it
    const fits = (element) => visibility.isVisible(element) && words.every((each) => names.hasWords(visibility.textOf(element), each));
    return elements.length === count && elements.every(fits) && !!pinned.set(JSON.stringify(query), elements);
  },
  read,
  recallPopup: popups.recall,
  async reveal(query) {
    const { box, hasScrolled } = reveal(query);
    await drawing.catchUp({ always: hasScrolled });
    return { box, picture: activity(0).picture };
  },
  settle: drawing.settle,
};
