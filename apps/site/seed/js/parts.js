import { closuresDuring, span } from "./calendar.js";
import { escape, monthName, priceOrFree, toMinutes, weekday } from "./lib.js";

export const dateTile = (date) => `
  <time class="date-tile" datetime="${date}">
    ${weekday(date).slice(0, 3)} <b>${Number(date.slice(8))}</b> ${monthName(date).slice(0, 3)}
  </time>`;

export const billLines = (lines) => lines.map(({ label, amount }) => `
  <div${amount < 0 ? ' class="saving"' : ""}><dt>${escape(label)}</dt><dd>${priceOrFree(amount)}</dd></div>`).join("");

// People need half an hour on either side of an event to cross.
export function crossingNote(event) {
  const closures = closuresDuring(event.date, toMinutes(event.start) - 30, toMinutes(event.end) + 30);
  return closures.length ? `<p class="tide-note">Causeway closed ${closures.map(span).join(" and ")}</p>` : "";
}
