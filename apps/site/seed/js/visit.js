import { closuresDuring, hoursOn, isBookable, site, slotsOn, span, today } from "./calendar.js";
import { $, $$, clock, dayMonth, escape, longDate, money, priceOrFree, query, setQuery } from "./lib.js";
import { billLines } from "./parts.js";
import { checkCode, paidShowOn, partyProblem, prices, quote, towerOpenOn } from "./pricing.js";
import { changePlan, readPlan, recall } from "./store.js";

const DRAFT = "skerrow.draft";
const form = $("#tickets");
const fields = form.elements;
const blank = { date: today, time: "", party: {}, tower: false, show: false, donate: false, code: "" };
const { lines, total, ...choice } = { ...blank, ...(recall(DRAFT, sessionStorage) ?? readPlan().visit) };
choice.party = Object.fromEntries(prices.tickets.map(({ id }) => [id, choice.party[id] ?? 0]));
if (isBookable(query().get("date"))) choice.date = query().get("date");
setQuery({ date: "" }, { replace: true });

$("#party").innerHTML = prices.tickets.map(({ id, name, note, price }) => `
  <div class="ticket-row">
    <div><label for="${id}">${name}</label><p class="muted">${note}</p></div>
    <span>${priceOrFree(price)}</span>
    <div class="stepper">
      <button type="button" data-for="${id}" data-step="-1" aria-label="Remove one: ${name}">−</button>
      <input id="${id}" type="number" min="0" max="${prices.maxParty}" inputmode="numeric" value="${choice.party[id]}">
      <button type="button" data-for="${id}" data-step="1" aria-label="Add one: ${name}">+</button>
    </div>
  </div>`).join("");
Object.assign(fields.date, { min: today, max: site.bookUntil, value: choice.date });
fields.code.value = choice.code;
for (const name of ["tower", "show", "donate"]) fields[name].checked = choice[name];

function dateProblem() {
  if (!isBookable(choice.date)) return `Choose a date from ${dayMonth(today)} to ${dayMonth(site.bookUntil)}.`;
  const { closed, note } = hoursOn(choice.date);
  return closed ? `Closed on ${longDate(choice.date)}. ${note}.` : "";
}

function drawDay() {
  const problem = dateProblem();
  const slots = problem ? [] : slotsOn(choice.date);
  if (!slots.some(({ time, blocked }) => time === choice.time && !blocked)) choice.time = "";
  $("#arrival").hidden = !slots.length;
  $("#slots").innerHTML = slots.map(({ time, blocked }) => `
    <label class="slot">
      <input type="radio" name="time" value="${time}" ${blocked ? "disabled" : ""} ${time === choice.time ? "checked" : ""}>
      ${time} ${blocked ? `<small>${blocked}</small>` : ""}
    </label>`).join("");

  let about = problem;
  if (!problem) {
    const { open, close, note } = hoursOn(choice.date);
    const closures = closuresDuring(choice.date, open, close).map(span).join(" and ");
    about = `${note ? `${note}. ` : ""}Open ${clock(open)}–${clock(close)}. `;
    about += closures ? `Causeway closed ${closures}.` : "The causeway is clear while we are open.";
  }
  $("#day-note").textContent = about;

  const paidShow = paidShowOn(choice.date);
  fields.tower.disabled = !towerOpenOn(choice.date);
  fields.show.disabled = !paidShow;
  for (const name of ["tower", "show"]) if (fields[name].disabled) fields[name].checked = choice[name] = false;
  $("#tower-note").textContent = fields.tower.disabled ? "The tower is closed on this day." : `${money(prices.tower)} each. 112 steps, ages 5 and up.`;
  $("#show-note").innerHTML = paidShow ? `${escape(paidShow.title)}: ${money(paidShow.supplement)} each, free for members.` : "None on this day.";
}

function drawBill() {
  const bill = quote(choice);
  const { offer, problem } = checkCode(choice.code, choice.date);
  $("#bill-when").textContent = dateProblem() ? "No date chosen" : longDate(choice.date) + (choice.time && `, arriving ${choice.time}`);
  $("#bill").innerHTML = billLines(bill.lines);
  $("#total").textContent = money(bill.total);
  $("#code-note").textContent = problem ?? (!offer ? "" : bill.codeUsed ? `${offer.name} applied.` : "This code would not lower your price.");
  $("#save").textContent = readPlan().visit ? "Update my plan" : "Add to my plan";
  $("#problem").textContent = "";
  sessionStorage.setItem(DRAFT, JSON.stringify(choice));
}

function setCount(id, value) {
  choice.party[id] = Math.max(0, Math.min(prices.maxParty, Math.floor(Number(value)) || 0));
}

form.addEventListener("input", ({ target }) => {
  if (target.id in choice.party) setCount(target.id, target.value);
  else choice[target.name] = target.type === "checkbox" ? target.checked : target.value;
  if (target.name === "date") drawDay();
  drawBill();
});
form.addEventListener("change", ({ target }) => {
  if (target.id in choice.party) target.value = choice.party[target.id];
});
$$("[data-step]").forEach((button) => button.addEventListener("click", () => {
  const id = button.dataset.for;
  setCount(id, choice.party[id] + Number(button.dataset.step));
  fields[id].value = choice.party[id];
  drawBill();
}));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const problem = dateProblem() || (!choice.time && "Choose an arrival time.") || partyProblem(choice.party);
  $("#problem").textContent = problem;
  if (problem) return;
  const bill = quote(choice);
  changePlan((plan) => (plan.visit = { ...choice, lines: bill.lines, total: bill.total }));
  sessionStorage.removeItem(DRAFT);
  location.assign("plan.html");
});

drawDay();
drawBill();
