// Matching elements to what a person would call them.
const names = (() => {
  const { contains, elementsUnder, remembered } = tree;
  const { UNSEEN, isVisible, textOf } = visibility;

  const DIALOGS = "dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true], [class~=modal], [class~=dialog]";
  const BUTTONS = "button, input:is([type=submit], [type=button], [type=reset], [type=image]), [role=button]";
  const HEADINGS = "h1, h2, h3, h4, h5, h6, [role=heading], legend, caption, figcaption, summary";
  const CONTROLS = `${BUTTONS}, a[href], summary, [role=link], [role=tab], [role^=menuitem], [role=option], [role=switch]`;

  const plain = (text) => (text ?? "").replace(UNSEEN, "").normalize("NFKC").replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim().toLowerCase();
  // Icons, arrows, colons and stars around a name are not part of it.
  const bare = (text) => plain(text).replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "") || plain(text);
  const same = (text, name) => bare(text) === bare(name);
  const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  // Beside a day's number, a month's name is the same long or short.
  const MONTH = "(?:january|february|march|april|june|july|august|sept|september|october|november|december)";
  const IN_A_DATE = new RegExp(`(?<=\\b\\d\\d? )${MONTH}\\b|\\b${MONTH}(?= \\d\\d?\\b)`, "g");
  const shortened = (text) => text.replace(IN_A_DATE, (month) => month.slice(0, 3));
  const hasWords = (text, words) => {
    const has = (whole, part) => new RegExp(`(?<![\\p{L}\\p{N}])${escaped(part)}(?![\\p{L}\\p{N}])`, "u").test(whole);
    return has(plain(text), plain(words)) || (/\d/.test(words) && has(shortened(plain(text)), shortened(plain(words))));
  };

  const within = (thing, selector = "*") => thing.flatMap(elementsUnder).filter((element) => element.matches(selector));
  const visible = (thing, selector) => within(thing, selector).filter(isVisible);
  const innermost = (elements) => deepest(elements, () => true);
  const singles = (elements) => [...new Set(elements)].map((element) => [element]);
  const firstOf = (...searches) => {
    for (const search of searches) {
      const found = search();
      if (found.length) return found;
    }
    return [];
  };

  const givenNames = (element) => [
    element.getAttribute("aria-label"),
    element.getAttribute("title"),
    (element.ariaLabelledByElements ?? []).map((each) => each.textContent.trim() || textOf(each)).join(" "),
  ];
  const named = (elements, namesOf, name, exact) => {
    const matching = (test) => elements.filter((element) => namesOf(element).some((each) => each?.trim() && test(each, name)));
    return firstOf(() => matching(same), () => (exact ? [] : matching(hasWords)));
  };
  const ownText = (element) => [textOf(element)];
  // Measuring text is slow, so whatever does not even hold the first word is passed over.
  const holding = (thing, words) => {
    const word = shortened(plain(words)).match(/[a-z0-9]+/)?.[0] ?? "";
    const mayHide = (element) => element.shadowRoot || element.contentDocument || element.assignedNodes || generated.wordsOf(element).some((each) => plain(each.text).includes(word));
    const isUnsure = within(thing).some(mayHide) || thing.some((node) => node.textContent.search(UNSEEN) >= 0);
    return within(thing).filter((element) => isUnsure || element.textContent.toLowerCase().includes(word));
  };
  // Innermost first, since an ancestor of a match need not be measured.
  const deepest = (elements, test) => {
    const found = [];
    for (const element of elements.toReversed()) {
      if (!found.some((inner) => contains(element, inner)) && test(element)) found.unshift(element);
    }
    return found;
  };
  const labelled = (thing, label) => deepest(holding(thing, label), (element) => same(textOf(element), label));

  // Of several with one name, a person takes the one in the open dialog, or in the form that they are filling.
  let filling = null;
  addEventListener("input", (event) => (filling = event.target.closest?.("form")), true);
  const nearestFirst = (elements) => {
    const nearness = (each) => 8 * !!tree.closest(each, DIALOGS) + 4 * (!!filling && (each.form ?? tree.closest(each, "form")) === filling) + 2 * each.matches(BUTTONS) + !each.closest("nav");
    return singles(elements.sort((a, b) => nearness(b) - nearness(a)));
  };

  // The browser's accessibility tree knows what markup does not show, such as the role that a custom element gives itself.
  // Each question to it is slow, so it is asked last.
  const roles = new WeakMap();
  function roleOf(element) {
    if (element.role || !element.localName.includes("-")) return element.role ?? "";
    if (!roles.has(element)) roles.set(element, element.computedRole ?? "");
    return roles.get(element);
  }
  const accessibleName = remembered("accessible name", (element) => element.computedName);

  return { BUTTONS, CONTROLS, DIALOGS, HEADINGS, accessibleName, bare, deepest, escaped, firstOf, givenNames, hasWords, holding, innermost, labelled, named, nearestFirst, ownText, plain, roleOf, same, singles, visible, within };
})();
