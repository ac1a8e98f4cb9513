// Words that a style sheet draws before or after an element.
const generated = (() => {
  const { remembered } = tree;
  const PSEUDO = /::?(?:before|after)\b/g;
  const WORDS = /[\p{L}\p{N}\p{Sc}%]|[-−]$/u; // not icons, bullets or separators
  const bySheet = new WeakMap();

  const selectorsIn = (rules) =>
    [...rules].flatMap((rule) => {
      const content = rule.selectorText?.match(PSEUDO) && rule.style.content;
      const mayBeWords = content && (/attr\(|var\(/.test(content) || WORDS.test(content.match(/"(.*)"/)?.[1] ?? ""));
      const own = rule.selectorText?.includes("&") ? "*" : rule.selectorText?.replace(PSEUDO, ":where(*)");
      return [...(mayBeWords ? [own] : []), ...selectorsIn(rule.cssRules ?? (rule.styleSheet ? rulesOf(rule.styleSheet) : []))];
    });

  function rulesOf(sheet) {
    try {
      return sheet.cssRules;
    } catch {
      return []; // another host's
    }
  }

  function selectorsOf(sheet) {
    const rules = rulesOf(sheet);
    if (bySheet.get(sheet)?.count !== rules.length) bySheet.set(sheet, { count: rules.length, selectors: selectorsIn(rules) });
    return bySheet.get(sheet).selectors;
  }

  // Asking every element for two more styles would double the cost of a look.
  const candidates = remembered("candidates", (root) => {
    const selectors = [...(root.styleSheets ?? []), ...(root.adoptedStyleSheets ?? [])].flatMap(selectorsOf);
    return new Set(selectors.length ? root.querySelectorAll(`:is(${selectors.join()})`) : []);
  });

  // The usual ways to put a tooltip away.
  function isDrawn(css) {
    const { a, b, c, d, e, f } = new DOMMatrix(css.transform);
    const isFlat = a * d === b * c || /^0( |$)| 0$/.test(css.scale);
    const isFar = [e, f, css.left, css.top, css.textIndent].some((each) => Math.abs(parseFloat(each)) > 900);
    const isClipped = css.clip !== "auto" || /^inset\((50|100)%|^circle\(0/.test(css.clipPath) || (css.overflow !== "visible" && [css.width, css.height].some((each) => parseFloat(each) < 2));
    return css.display !== "none" && css.visibility === "visible" && css.opacity >= 0.1 && !(isFlat || isFar || isClipped);
  }

  // Each has its `side`, its `text` and its computed style.
  const wordsOf = remembered("generated", (element) =>
    (candidates(element.getRootNode()).has(element) ? ["before", "after"] : []).flatMap((side) => {
      const css = getComputedStyle(element, `::${side}`);
      const strings = css.content.replace(/url\([^)]*\)| \/ ".*"$/g, "").match(/"(?:[^"\\]|\\.)*"/g) ?? [];
      const text = strings.map((each) => each.slice(1, -1).replace(/\\a ?/g, " ").replace(/\\(.)/g, "$1")).join("");
      return WORDS.test(text) && isDrawn(css) ? [{ side, text, css }] : [];
    }),
  );

  return { wordsOf };
})();
