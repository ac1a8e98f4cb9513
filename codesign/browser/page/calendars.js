// The calendar that a click has opened, or that a field shows all the time.
const calendars = (() => {
  const { ancestry, boxOf, childrenOf, contains, parentOf, style } = tree;
  const { textOf } = visibility;
  const { BUTTONS, givenNames, plain, singles, visible, within } = names;
  const { isNew, isShown } = popups;

  const MONTHS = ["jan(?:uary)?", "feb(?:ruary)?", "mar(?:ch)?", "apr(?:il)?", "may", "june?", "july?", "aug(?:ust)?", "sep(?:t|tember)?", "oct(?:ober)?", "nov(?:ember)?", "dec(?:ember)?"];
  const MONTH = new RegExp(`(?<!\\p{L})(?:${MONTHS.map((each) => `(${each})`).join("|")})(?!\\p{L})`, "iu");
  const OPENS = /\bcalendar\b|\b(choose|pick|select|change|open)\b.*\bdate\b/i;
  const YEAR = "(?:19|20)\\d\\d";
  const TITLE = new RegExp(`(?<!\\d )${MONTH.source}\\s+${YEAR}`, "iu"); // and not the chosen day, which may stand above it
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
    const titleOf = (holder) => [textOf(holder), ...fields.within([holder]).map(fields.valueOf)].join(" ");
    // A title may leave out the year, which each day's own name gives.
    const daysNames = holders.length ? ancestry(days[14]).take(2).map((each) => givenNames(each).join(" ")) : [];
    for (const title of [...holders.map(titleOf), ...daysNames]) {
      const { month, year } = monthIn(title.match(TITLE)?.[0] ?? title);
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

  const hintsOf = (element) => [...givenNames(element), element.getAttribute("class"), element.getAttribute("part"), ...Object.values(element.dataset ?? {})].join(" ").toLowerCase();
  const isNamed = (element, later) =>
    (later ? /next|forward/ : /prev|back(?!ground|drop)/).test(hintsOf(element)) || (later ? /^(next( month)?|[›>→▶❯])$/ : /^(prev(ious)?( month)?|[‹<←◀❮])$/).test(plain(textOf(element)));
  const isArrow = (element, later) => (element.matches("svg, i, [class*=icon]") || !textOf(element)) && (later ? /right/ : /left/).test(hintsOf(element));
  const centreOf = (element) => boxOf(element).left + boxOf(element).width / 2;

  // The likeliest first. A button for a month is nearer to the middle than one for a year, whatever they are called.
  function monthTurners(_, isLater) {
    const { days, whole } = opened() ?? {};
    const isSmall = (element) => boxOf(element).width < 90 && boxOf(element).top < boxOf(days.at(-1)).bottom;
    const others = whole ? visible([whole]).filter((each) => !/year|super|double|decade|close/.test(hintsOf(each)) && !/\d/.test(each.textContent) && !contains(each, days[0])) : [];
    const inward = (elements) => elements.toSorted((a, b) => (isLater ? 1 : -1) * (centreOf(a) - centreOf(b)));
    const isOpposite = (element) => within([element]).some((each) => isNamed(each, !isLater));
    const isWordless = (element) => !/[\p{L}\p{N}]/u.test(textOf(element)) && isSmall(element) && boxOf(element).top < boxOf(days[0]).top;
    const unnamed = others.filter((each) => (each.matches(BUTTONS) || unmarked.invites(each)) && isWordless(each) && !isOpposite(each) && !fields.isField(each));
    const ranked = [
      others.filter((each) => isNamed(each, isLater) && each.matches(BUTTONS)),
      others.filter((each) => isNamed(each, isLater) && !isOpposite(each) && (isSmall(each) || textOf(each))),
      others.filter((each) => isArrow(each, isLater) && isSmall(each)),
    ].flatMap(inward);
    const outer = unnamed.filter((each) => !unnamed.some((one) => one !== each && contains(one, each))).sort((a, b) => centreOf(a) - centreOf(b));
    const all = ranked.length ? ranked : inward(isLater ? outer.slice(Math.ceil(outer.length / 2)) : outer.slice(0, outer.length / 2));
    return singles(all.filter((each, index) => !all.slice(0, index).some((one) => contains(one, each) || contains(each, one))));
  }

  // In a calendar that scrolls through its months. The last, since a heading at its top may repeat it.
  function monthTitle(_, year, month) {
    const isIt = (element) => textOf(element).length < 20 && monthIn(textOf(element)).year === year && monthIn(textOf(element)).month === month;
    return singles(names.deepest(within([document.body]).filter(isNew), isIt).slice(-1));
  }

  function calendarDay(_, day, ...underTitle) {
    const [[title] = []] = underTitle.length ? monthTitle(_, ...underTitle) : [];
    const elements = title ? within([document.body]).filter(isNew) : [];
    const number = (title ? daysIn(elements.slice(elements.indexOf(title))) : opened()?.days)?.[day - 1];
    const cell = number && style(number).pointerEvents === "none" && parentOf(number).matches(BUTTONS) ? parentOf(number) : number;
    const isRefused = (element) => element.matches(":disabled, [aria-disabled=true], [class*=disabled i]");
    return cell && !ancestry(cell).take(3).some(isRefused) && style(cell).pointerEvents !== "none" ? [[cell]] : [];
  }

  // For a box whose own click opens nothing.
  function calendarOpener([field]) {
    const isOne = (element) => element !== field && !contains(element, field) && (element.matches(`${BUTTONS}, [aria-haspopup]`) || (style(element).cursor === "pointer" && boxOf(element).width < 60)) && (/^(dialog|grid|true)$/.test(element.ariaHasPopup) || OPENS.test([...givenNames(element), element.textContent].join(" ")) || within([element]).some((each) => unmarked.isCalled(each, "calendar")));
    const holders = [...ancestry(parentOf(field)).take(3)].filter((each) => !each.matches("form, body") && fields.within([each]).every((one) => one === field || isOne(one)));
    return singles(holders.flatMap((each) => visible([each]).filter((one) => isOne(one) && !(one.form && one.type === "submit"))).slice(0, 1));
  }

  return {
    chosenIn, standingIn,
    month() {
      const shown = opened();
      return shown && [shown.year, shown.month];
    },
    finders: { calendarDay, calendarOpener, monthTitle, monthTurners, calendarDone: () => popups.doneIn(opened() ? [opened().whole] : []) },
  };
})();
