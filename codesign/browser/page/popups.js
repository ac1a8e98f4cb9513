// What a click has opened: a list of choices or a question.
const popups = (() => {
  const { ancestry, closest, contains, elementsUnder, parentOf, style } = tree;
  const { pieces, textOf } = visibility;
  const { BUTTONS, DIALOGS, bare, firstOf, givenNames, hasWords, singles, visible } = names;

  const DECLINES = /^(cancel|no|not now|keep|don't|do not|never ?mind|(go )?back|stay|leave)\b/;
  const AGREES = /^(yes|ok|okay|confirm|continue|proceed|sure)\b/;

  let [shownBefore, shownEarlier] = [new WeakSet(), new WeakSet()];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const isEmptyHolder = (element) => element.matches("div:empty") && !element.offsetHeight;
  const isFolded = (element) => element.firstElementChild && (style(element).overflowY !== "visible" || style(element).transform !== "none") && element !== document.body && tree.boxOf(element).height <= 2;
  // What lies in `open` counts as just opened.
  function noteShown(open) {
    const closed = new Set([open, ...elementsUnder(document.body).filter(isFolded)].filter(Boolean).flatMap(elementsUnder));
    shownEarlier = shownBefore;
    shownBefore = new WeakSet(elementsUnder(document.body).filter((each) => isShown(each) && !isEmptyHolder(each) && !closed.has(each)));
  }
  const isNew = (element) => !shownBefore.has(element);
  // What the click before opened counts as new again, since two fields may share one popup.
  const recall = () => void (shownBefore = shownEarlier);
  const page = () => [document.body];

  // Marked as options, or else any lines that have appeared.
  function offered(_, text) {
    const marked = visible(page()).filter((each) => /^(option|menuitem(radio|checkbox)?|treeitem|radio)$/.test(names.roleOf(each)) && pieces(each).length);
    const lineOf = (piece) => ancestry(piece.element).find((each) => !/^(inline|contents)$/.test(style(each).display));
    const lines = () => pieces(document.body).map(lineOf).filter((each) => isNew(each) && !closest(each, "[role=alert], [role=status], [aria-live]:not([aria-live=off])"));
    const options = firstOf(() => marked.filter(isNew), () => marked.filter((each) => closest(each, "[role=listbox]")), lines);
    return singles(options.filter((each) => text === undefined || textOf(each) === text));
  }

  // As in 'Add "Durian"'.
  const offerToAdd = (_, text) =>
    singles(names.innermost(visible(page()).filter((each) => isNew(each) && /^\W*(add|create|new|use)\b/i.test(textOf(each)) && hasWords(textOf(each), text))).slice(0, 1));

  // In a list that typing has dropped from a plain box. A link there leads to a page, and a line in the flow is a result.
  function suggestion([box], text) {
    const own = tree.boxOf(fields.frameAround(box));
    const hangsOnIt = (element) => {
      const { left, right, top, bottom } = tree.boxOf(element);
      return /absolute|fixed/.test(style(element).position) && !contains(element, box) && left < own.right && right > own.left && Math.min(Math.abs(top - own.bottom), Math.abs(own.top - bottom)) < 25;
    };
    const lines = elementsUnder(document.body).filter((each) => isNew(each) && isShown(each) && ancestry(each).some(hangsOnIt));
    // It has a line to itself, unlike the matching part of a longer choice, or an echo beside a popup's buttons.
    const fillsALine = (element) => ancestry(element).some((each) => textOf(each) === textOf(element) && tree.boxOf(each).width > 0.7 * tree.boxOf(ancestry(element).find(hangsOnIt)).width);
    const isChoice = (element) => fillsALine(element) && style(element).pointerEvents !== "none" && !closest(element, "a[href]:not([href^='#']), [role=alert], [role=status], [role=tooltip]");
    return singles(names.deepest(lines, (each) => names.same(textOf(each), text)).filter(isChoice).slice(0, 1));
  }

  const wordsOn = (element) => bare(textOf(element) || element.value || givenNames(element).find(Boolean) || "");
  const looksLikeAButton = (element) => element.localName.endsWith("-button") || (style(element).cursor === "pointer" && style(parentOf(element)).cursor !== "pointer" && unmarked.isCalled(element, "btn|button"));
  const newButtons = (thing) => firstOf(() => visible(thing, `${BUTTONS}, a[href]`).filter(isNew), () => visible(thing).filter((each) => isNew(each) && looksLikeAButton(each)));

  // The answers to a question that has appeared, the refusal first. Without a way to refuse, nothing was asked.
  function answers() {
    const [dialog] = dialogsIn(page()).filter((each) => newButtons([each]).length);
    const buttons = newButtons(dialog ? [dialog] : page()).filter((each) => /\p{L}/u.test(wordsOn(each)) && !/^(close|dismiss)\b/.test(wordsOn(each)));
    const refusal = buttons.find((each) => DECLINES.test(wordsOn(each)));
    const around = refusal && !isNew(document.body) ? [...ancestry(refusal).take(4)].filter(isNew) : [];
    const isAsking = dialog || around.some((each) => /\?(\s|$)/.test(textOf(each)) && textOf(each).length < 300);
    const others = buttons.filter((each) => !DECLINES.test(wordsOn(each)) && (isAsking || AGREES.test(wordsOn(each))));
    // On a new page everything has appeared, so only neighbours are taken for a question's answers.
    const near = dialog ? others : others.filter((each) => refusal && ancestry(parentOf(refusal)).take(2).some((holder) => contains(holder, each) && !holder.matches("body, main")));
    return refusal && near.length ? [refusal, ...near] : [];
  }

  function agreement(_, words) {
    const [, ...others] = answers();
    const found = firstOf(
      () => others.filter((each) => words.some((word) => hasWords(wordsOn(each), word))),
      () => others.filter((each) => AGREES.test(wordsOn(each))),
      () => others,
    );
    return found.length === 1 ? singles(found) : [];
  }

  // A person closes a list that is in the way by clicking on nothing, close to the field.
  function blankSpotNear(field) {
    const own = tree.boxOf(fields.frameAround(field));
    // A widget's own wrappers are no taller than it is, and a click on one keeps it open.
    const isBlank = (hit) => hit && contains(hit, field) && tree.boxOf(hit).height > own.height + 40 && !/pointer|text/.test(style(hit).cursor) && !closest(hit, `label, a, ${BUTTONS}`);
    for (const holder of ancestry(parentOf(field))) {
      const box = tree.boxOf(holder);
      const spots = [0.02, 0.5, 0.98].flatMap((down) => [0.98, 0.02, 0.75].map((across) => [box.left + box.width * across, box.top + box.height * down]));
      const spot = spots.find(([x, y]) => isBlank(tree.topmostAt(x, y)));
      if (spot || holder.matches(DIALOGS)) return spot ?? null;
    }
    return null;
  }

  // Whatever its markup, a dialog is a panel that lies over a veil.
  function panelOverVeil(thing) {
    const alpha = (element) => visibility.rgba(style(element).backgroundColor)[3] * visibility.opacity(element);
    const fills = (element) => tree.boxOf(element).width >= 0.95 * innerWidth && tree.boxOf(element).height >= 0.95 * innerHeight;
    const floating = names.within(thing).filter((each) => /fixed|absolute/.test(style(each).position) && visibility.isVisible(each));
    const tints = (element) => [alpha(element), ...["::before", "::after"].map((part) => getComputedStyle(element, part)).filter((css) => css.content !== "none").map((css) => visibility.rgba(css.backgroundColor)[3] * css.opacity)];
    const veil = floating.findLast((each) => fills(each) && tints(each).some((tint) => tint > 25 && tint < 245));
    const isOnTop = (element) => {
      const { left, top, width, height } = tree.boxOf(element);
      const hit = tree.topmostAt(left + width / 2, Math.min(top + height / 2, innerHeight - 1));
      return hit && contains(element, hit);
    };
    const layers = veil ? floating.filter((each) => style(each).position === "fixed" && (contains(each, veil) || !contains(each, parentOf(veil)))) : [];
    const panels = visible(layers).filter((each) => !fills(each) && alpha(each) >= 245 && pieces(each).length > 1 && isOnTop(each));
    const area = (element) => tree.boxOf(element).width * tree.boxOf(element).height;
    return panels.sort((a, b) => area(b) - area(a)).slice(0, 1);
  }

  const dialogsIn = (thing) => firstOf(() => names.innermost(visible(thing, DIALOGS)), () => panelOverVeil(thing));

  // A popup may keep what was picked to itself until this is pressed.
  const doneIn = (thing) => singles(newButtons(thing).filter((each) => /^(ok|apply|done|set|select|confirm)$/.test(wordsOn(each))));

  return {
    blankSpotNear, dialogsIn, doneIn, isNew, isShown, noteShown, recall,
    finders: {
      agreement, offerToAdd, offered, suggestion,
      answers: () => singles(answers()),
      // Not in a dialog that the choice has brought up.
      listDone: (_, picked) => doneIn(visible(page(), DIALOGS).filter((dialog) => isNew(dialog) && offered(_, picked).some(([each]) => (each.role || closest(each, "li")?.role) && contains(dialog, each)))),
    },
  };
})();
