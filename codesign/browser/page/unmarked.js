// Widgets whose markup gives them no role. Their pointer, their shape and their class names are all that there is to go by.
const unmarked = (() => {
  const { ancestry, boxOf, style } = tree;
  const { CONTROLS, visible, within } = names;

  // "t-is-checked" and "isChecked" both have the word "checked".
  const wordsOf = (element) => `${element.localName} ${element.getAttribute("class") ?? ""} ${element.getAttribute("part") ?? ""} ${element.dataset?.state ?? ""}`.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase().replace(/[^a-z]+/g, " ");
  const isCalled = (element, words) => new RegExp(`\\b(${words})\\b`).test(wordsOf(element));
  const invites = (element) => /pointer|grab|text|resize|move/.test(style(element).cursor) || element.getAttribute("tabindex") === "0";

  // Beside plain words, a button or a link is more likely to act on them than to be their field.
  function widgetIn(node, isLabelled) {
    const isBarred = (element) => ancestry(element).some((each) => each.matches(isLabelled ? "a[href]:not([href='#']), [role=toolbar]" : CONTROLS));
    const parts = visible([node]).filter((each) => !isBarred(each));
    return parts.find((each) => isCalled(each, "slider") && boxOf(each).width > 60) ?? parts.find(invites);
  }

  const isTrack = (element) => boxOf(element).width > 8 * boxOf(element).height && !visibility.textOf(element) && visible([...ancestry(element).take(3)]).some((each) => isCalled(each, "thumb|handle|knob"));
  const isSlider = (element) => boxOf(element).height < 100 && (ancestry(element).take(2).some((each) => isCalled(each, "slider")) || isTrack(element));
  // A box that Tab passes over, with a widget's own search box laid on it.
  function liesUnderABox(input) {
    const own = boxOf(input);
    const isOnIt = (box) => box.left >= own.left && box.right <= own.right && box.top >= own.top && box.top < own.bottom;
    return input.tabIndex < 0 && visible([tree.parentOf(input)], "input").some((each) => each !== input && isOnIt(boxOf(each)));
  }
  const isInAPicker = (input) => ancestry(input).take(7).some((each) => isCalled(each, "(multi|tree)?select(?! (none|all|text))|selectize|dropdown|combo(box)?|typeahead") && within([each], "input:not([type=hidden])").filter((one) => one.tabIndex >= 0).length <= 1 && boxOf(each).height < 100);

  // A menu's item, or the heading of a column that sorts.
  function looksLikeAControl(words) {
    const [around, heading] = [[...ancestry(words).take(4)], tree.closest(words, "th, [role=columnheader]")];
    const isMeant = heading ? within([heading]).some((each) => isCalled(each, "sort|sortable|sorter")) : around.some((each) => isCalled(each, "menu ?item|dropdown item|header cell sortable"));
    return isMeant && !around.some((each) => isCalled(each, "disabled"));
  }

  function isOn(element) {
    const box = within([element], "[type=checkbox]")[0];
    return box ? box.checked : element.hasAttribute("checked") || [element, ...element.children].some((each) => isCalled(each, each === element ? "checked|on|active" : "checked") && !isCalled(each, "not checked|off"));
  }

  // A slider with no ARIA keeps its number in a box close by, or shows it.
  function numberIn(element) {
    const around = [...ancestry(element).take(2)];
    const marked = within([element], "[aria-valuenow]").map((each) => each.ariaValueNow);
    const kept = around.flatMap((each) => within([each], "input")).map((each) => each.value);
    const shown = around.map((each) => visibility.textOf(each).match(/-?\d+(\.\d+)?/g)).filter((each) => each?.length === 1);
    const hidden = ancestry(element).take(4).map((each) => within([each], "input[readonly]")).find((each) => each.length === 1) ?? [];
    return [...marked, ...(kept.length <= 2 ? kept : []), ...shown, ...hidden.map((each) => each.value)].map(parseFloat).find(Number.isFinite);
  }

  return { invites, isCalled, isInAPicker, isOn, isSlider, liesUnderABox, looksLikeAControl, numberIn, widgetIn };
})();
