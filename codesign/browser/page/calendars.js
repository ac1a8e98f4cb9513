// The calendar that a click has opened, or that a field shows all the time.
const calendars = (() => {
  const { ancestry, childrenOf, contains, parentOf, style } = tree;
  const { textOf } = visibility;
  const { BUTTONS, firstOf, givenNames, plain, singles, visible, within } = names;
  const { isNew, isShown } = popups;

  const MONTHS = ["jan(?:uary)?", "feb(?:ruary)?", "mar(?:ch)?", "apr(?:il)?", "may", "june?", "july?", "aug(?:ust)?", "sep(?:t|tember)?", "oct(?:ober)?", "nov(?:ember)?", "dec(?:ember)?"];
  const MONTH = new RegExp(`(?<!\\p{L})(?:${MONTHS.map((each) => `(${each})`).join("|")})(?!\\p{L})`, "iu");
  const OPENS = /\bcalendar\b|\b(choose|pick|select|change|open)\b.*\bdate\b/i;
  const YEAR = "(?:19|20)\\d\\d";
  const MONTH_IN_FIGURES = new RegExp(`(?<!\\d)(?:${YEAR}\\s*[-/.]\\s*(\\d\\d?)|(\\d\\d?)\\s*[/.]\\s*${YEAR})(?!\\d)`);

  // Of the first month. Other months' days, and the numbers of weeks, are passed over.
  function daysIn(elements) {
    const numberOn = (element) => childrenOf(element).filter((each) => each.nodeType === 3).map((each) => each.data).join("").trim();
    const days = [];
    for (const each of elements.filter((one) => /^\d\d?$/.test(numberOn(one)) && isShown(one))) {
      if (Number(numberOn(each)) === days.length + 1) days.push(each);
      else if (days.length >= 28 && Number(numberOn(each)) === 1) break;
    }
    return days.length < 28 ? null : days;
  }

  const monthIn = (text) => ({
    month: text.match(MONTH) ? text.match(MONTH).slice(1).findIndex(Boolean) + 1 : Number(text.match(MONTH_IN_FIGURES)?.slice(1).find(Boolean)),
    year: Number(text.match(`(?<!\\d)${YEAR}(?!\\d)`)?.[0]),
  });

  function among(elements) {
    const days = daysIn(elements);
    const holders = days ? [...ancestry(days[0])].filter((each) => contains(each, days.at(-1)) && elements.includes(each)) : [];
    for (const holder of holders) {
      const title = [textOf(holder), ...fields.within([holder]).map(fields.valueOf)].join(" ");
      const { month, year } = monthIn(title);
      if (month && year) return { month, year, days, whole: holders.at(-1) };
    }
    return null;
  }
  const opened = () => among(within([document.body]).filter(isNew));
  const standingIn = (element) => (element.matches("input, button") ? null : among(within([element])));

  function chosenIn(element) {
    const { year, month, days } = standingIn(element);
    const isChosen = (each) => each.matches("[aria-selected=true], [aria-pressed=true], [class*=selected i]");
    const day = days.findIndex((each) => ancestry(each).take(3).some(isChosen)) + 1;
    return day ? [year, month, day].map((each) => String(each).padStart(2, "0")).join("-") : "";
  }

  function monthTurner(_, isLater) {
    const { days, whole } = opened() ?? {};
    const hintsOf = (element) => [...givenNames(element), element.getAttribute("class"), ...Object.values(element.dataset ?? {})].join(" ").toLowerCase();
    const isNamed = (element) =>
      (isLater ? /next|forward/ : /prev|back(?!ground|drop)/).test(hintsOf(element)) || (isLater ? /^(next|[›>→▶❯])$/ : /^(prev(ious)?|[‹<←◀❮])$/).test(plain(textOf(element)));
    const isArrow = (element) => element.matches("svg, i, [class*=icon]") && (isLater ? /right/ : /left/).test(hintsOf(element));
    const others = whole ? visible([whole]).filter((each) => !/year|super|double|decade|close/.test(hintsOf(each)) && !/\d/.test(each.textContent) && !contains(each, days[0])) : [];
    return singles(firstOf(() => others.filter((each) => isNamed(each) && each.matches(BUTTONS)), () => others.filter(isNamed), () => others.filter(isArrow)).slice(0, 1));
  }

  // In a calendar that scrolls through its months. The last, since a heading at its top may repeat it.
  function monthTitle(_, year, month) {
    const isIt = (element) => textOf(element).length < 20 && monthIn(textOf(element)).year === year && monthIn(textOf(element)).month === month;
    return singles(names.deepest(within([document.body]).filter(isNew), isIt).slice(-1));
  }

  function calendarDay(_, day, ...underTitle) {
    const [[title] = []] = underTitle.length ? monthTitle(_, ...underTitle) : [];
    const elements = title ? within([document.body]).filter(isNew) : [];
    const cell = (title ? daysIn(elements.slice(elements.indexOf(title))) : opened()?.days)?.[day - 1];
    const isRefused = (element) => element.matches(":disabled, [aria-disabled=true], [class*=disabled i]");
    return cell && !ancestry(cell).take(3).some(isRefused) && style(cell).pointerEvents !== "none" ? [[cell]] : [];
  }

  // For a box whose own click opens nothing.
  function calendarOpener([field]) {
    const isOne = (element) => element !== field && !contains(element, field) && element.matches(`${BUTTONS}, [aria-haspopup]`) && (/^(dialog|grid|true)$/.test(element.ariaHasPopup) || OPENS.test(givenNames(element).join(" ")));
    const holders = [...ancestry(parentOf(field)).take(3)].filter((each) => !each.matches("form, body") && fields.within([each]).every((one) => one === field || isOne(one)));
    return singles(holders.flatMap((each) => visible([each]).filter((one) => isOne(one) && !(one.form && one.type === "submit"))).slice(0, 1));
  }

  return {
    chosenIn, standingIn,
    month() {
      const shown = opened();
      return shown && [shown.year, shown.month];
    },
    finders: { calendarDay, calendarOpener, monthTitle, monthTurner, calendarDone: () => popups.doneIn(opened() ? [opened().whole] : []) },
  };
})();
