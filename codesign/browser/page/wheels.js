// The wheels that a phone's picker opens. A choice that is out of sight comes into sight as its neighbours are clicked.
const wheels = (() => {
  const { ancestry, boxOf, contains, topmostAt } = tree;
  const { same, singles, within } = names;

  const wordsOn = (item) => item.textContent.trim();
  const isWheel = (element) =>
    element.childElementCount > 1 && ancestry(element).take(2).some((each) => unmarked.isCalled(each, "wheel|roller|picker column")) && popups.isNew(element) && popups.isShown(element) &&
    [...element.children].every((each) => wordsOn(each) && each.tagName === element.firstElementChild.tagName && Math.abs(boxOf(each).height - boxOf(element.firstElementChild).height) < 20) &&
    boxOf(element.lastElementChild).top > boxOf(element.firstElementChild).top;
  const all = () => within([document.body]).filter(isWheel);

  function wheelFor(part) {
    const isYears = (wheel) => /^\d{4}\b/.test(wordsOn(wheel.firstElementChild));
    const [months, days] = all().filter((each) => !isYears(each)).sort((a, b) => a.childElementCount - b.childElementCount);
    return { year: all().find(isYears), month: months, day: days }[part] ?? all()[0];
  }

  const isInSight = (item) => {
    const { left, top, width, height } = boxOf(item);
    const hit = topmostAt(left + width / 2, top + height / 2);
    return !!hit && contains(item, hit);
  };

  // `ways` are the ways that it may be written. It gives the choice itself, once that can be clicked.
  function nearestOnWheel(_, part, ways) {
    const items = [...(wheelFor(part)?.children ?? [])];
    const wanted = items.findIndex((each) => ways.some((way) => same(wordsOn(each), way)));
    const distance = (item) => Math.abs(items.indexOf(item) - wanted);
    return singles(wanted < 0 ? [] : items.filter(isInSight).sort((a, b) => distance(a) - distance(b)).slice(0, 1));
  }

  return { nearestOnWheel, wheels: () => singles(all()), wheelsDone: () => popups.doneIn([document.body]) };
})();
