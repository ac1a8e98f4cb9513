import { isUpcoming } from "./calendar.js";
import { $, escape, followHistory, load, longDate, money, monthName, plural, priceOrFree, query, setQuery } from "./lib.js";
import { crossingNote, dateTile } from "./parts.js";
import { eventCost } from "./pricing.js";
import { changePlan, onPlanChange, readPlan } from "./store.js";

const MOST_PLACES = 6;
const events = (await load("events.json")).filter(isUpcoming).sort((a, b) => (a.date + a.start).localeCompare(b.date + b.start));
const filters = $("#filters").elements;
const dialog = $("#reserve");
let chosen;

const monthOf = (event) => event.date.slice(0, 7);
const monthLabel = (month) => `${monthName(`${month}-01`)} ${month.slice(0, 4)}`;
const overlap = (a, b) => a.date === b.date && a.start < b.end && b.start < a.end;
for (const kind of [...new Set(events.map((event) => event.kind))].sort()) filters.kind.add(new Option(kind));
for (const month of new Set(events.map(monthOf))) filters.month.add(new Option(monthLabel(month), month));

function row(event, held = 0) {
  const left = event.capacity - event.sold - held;
  const action = held ? "Change places" : "Reserve";
  return `
    <article class="card event" aria-labelledby="${event.id}">
      ${dateTile(event.date)}
      <div>
        <p class="eyebrow">${event.kind} · ${event.start}–${event.end} · ${escape(event.place)}</p>
        <h3 id="${event.id}">${escape(event.title)}</h3>
        <p class="muted">${escape(event.summary)}</p>
        ${crossingNote(event)}
      </div>
      <div class="event-side">
        <strong>${priceOrFree(event.price)}</strong>
        ${held ? `<span class="tag">${plural(held, "place")} in your plan</span>` : ""}
        ${left <= 5 ? `<span class="tag tag-signal">${left > 0 ? `${left} left` : "Full"}</span>` : ""}
        ${left > 0 || held ? `<button class="button" data-event="${event.id}" aria-label="${action}: ${escape(event.title)}, ${longDate(event.date)}">${action}</button>` : ""}
      </div>
    </article>`;
}

function draw() {
  const { places } = readPlan();
  const words = filters.q.value.trim().toLowerCase();
  const shown = events.filter((event) =>
    ["", event.kind].includes(filters.kind.value) &&
    ["", monthOf(event)].includes(filters.month.value) &&
    `${event.title} ${event.summary} ${event.place}`.toLowerCase().includes(words));
  $("#count").textContent = plural(shown.length, "event");
  $("#events").innerHTML = [...new Set(shown.map(monthOf))].map((month) => `
    <h2>${monthLabel(month)}</h2>
    ${shown.filter((event) => monthOf(event) === month).map((event) => row(event, places[event.id])).join("")}`).join("")
    || '<p class="empty">No events match. <a href="events.html">Show them all</a></p>';
}

function showCost() {
  const { total, saving } = eventCost(chosen, Number($("#places").value), readPlan().visit);
  $("#reserve-cost").textContent = priceOrFree(total) + (saving ? `, with ${money(saving)} off on the day of your visit` : "");
}

$("#filters").addEventListener("submit", (event) => event.preventDefault());
$("#filters").addEventListener("input", ({ target }) => {
  setQuery({ [target.name]: target.value }, { replace: target.name === "q" });
  draw();
});

$("#events").addEventListener("click", ({ target }) => {
  if (!target.dataset.event) return;
  chosen = events.find(({ id }) => id === target.dataset.event);
  const most = Math.min(MOST_PLACES, chosen.capacity - chosen.sold);
  $("#reserve-title").textContent = chosen.title;
  $("#reserve-when").textContent = `${longDate(chosen.date)}, ${chosen.start}–${chosen.end}`;
  $("#places").replaceChildren(...Array.from({ length: most }, (_, index) => new Option(index + 1)));
  $("#places").value = Math.min(most, readPlan().places[chosen.id] ?? 1);
  $("#reserve-problem").textContent = "";
  showCost();
  dialog.showModal();
});

$("#places").addEventListener("change", showCost);
$("#cancel").addEventListener("click", () => dialog.close());
dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  const { places } = readPlan();
  const clash = events.find((other) => other !== chosen && places[other.id] && overlap(other, chosen));
  if (clash) {
    $("#reserve-problem").textContent = `This overlaps ${clash.title}, which is already in your plan.`;
    return;
  }
  dialog.close();
  changePlan((plan) => (plan.places[chosen.id] = Number($("#places").value)));
  $(`[data-event="${chosen.id}"]`).focus();
});

onPlanChange(draw);
followHistory(() => {
  for (const name of ["q", "kind", "month"]) {
    filters[name].value = query().get(name) ?? "";
    if (filters[name].selectedIndex < 0) filters[name].value = "";
  }
  draw();
});
