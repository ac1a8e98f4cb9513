import { closuresDuring, hoursOn, span } from "./calendar.js";
import { $, escape, load, longDate, money, plural, sum, toMinutes } from "./lib.js";
import { billLines, crossingNote, dateTile } from "./parts.js";
import { eventCost } from "./pricing.js";
import { changePlan, onPlanChange, readPlan } from "./store.js";

const events = await load("events.json");
let removed;

function visitItem(visit) {
  const [closure] = closuresDuring(visit.date, toMinutes(visit.time), hoursOn(visit.date).close);
  const note = closure ? `<p class="tide-note">Causeway closed ${span(closure)}. Leave before it closes, or wait for the ebb.</p>` : "";
  return { ...visit, id: "visit", title: "Museum visit", edit: "visit.html", note };
}

function eventItem(event, places, visit) {
  const { saving, total } = eventCost(event, places, visit);
  const lines = [{ label: plural(places, "place"), amount: event.price * places }];
  if (saving) lines.push({ label: "Same-day saving", amount: -saving });
  const edit = `events.html?q=${encodeURIComponent(event.title)}`;
  return { ...event, time: event.start, lines, total, edit, note: crossingNote(event) };
}

function items() {
  const { visit, places } = readPlan();
  const all = events.filter(({ id }) => places[id]).map((event) => eventItem(event, places[event.id], visit));
  if (visit) all.push(visitItem(visit));
  return all.sort((a, b) => (a.date + a.time).localeCompare(b.date + b.time));
}

function draw() {
  const all = items();
  $("#plan").hidden = !all.length;
  $("#nothing").hidden = all.length > 0;
  $("#items").innerHTML = all.map((item) => `
    <article class="card plan-item" aria-labelledby="item-${item.id}">
      ${dateTile(item.date)}
      <div>
        <h2 id="item-${item.id}">${escape(item.title)}</h2>
        <p class="muted">${longDate(item.date)}, ${item.time}</p>
        ${item.note}
        <dl class="bill">${billLines(item.lines)}</dl>
        <p class="actions">
          <a href="${item.edit}" aria-label="Change ${escape(item.title)}">Change</a>
          <button class="link" data-remove="${item.id}" aria-label="Remove ${escape(item.title)}">Remove</button>
        </p>
      </div>
    </article>`).join("");
  $("#bill").innerHTML = billLines(all.map(({ title, total }) => ({ label: title, amount: total })));
  $("#total").textContent = money(sum(all.map(({ total }) => total)));
}

$("#items").addEventListener("click", ({ target }) => {
  const id = target.dataset.remove;
  if (!id) return;
  $("#removed").textContent = `Removed ${items().find((item) => item.id === id).title}.`;
  changePlan((plan) => {
    const value = id === "visit" ? plan.visit : plan.places[id];
    if (id === "visit") plan.visit = null;
    else delete plan.places[id];
    removed = { id, value };
  });
  $("#undo-bar").hidden = false;
  $("#undo").focus();
});

$("#undo").addEventListener("click", () => changePlan((plan) => {
  if (removed.id === "visit") plan.visit = removed.value;
  else plan.places[removed.id] = removed.value;
}));
$("#print").addEventListener("click", () => print());

onPlanChange(() => {
  $("#undo-bar").hidden = true;
  draw();
});
draw();
