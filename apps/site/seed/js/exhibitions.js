import { isBookable, isShowing, today } from "./calendar.js";
import { $, $$, dayMonth, daysBetween, escape, followHistory, load, money, plural, query, setQuery } from "./lib.js";

const exhibitions = await load("exhibitions.json");
const periodOf = (show) => (isShowing(show, today) ? "now" : show.from > today ? "soon" : "past");

function card(show) {
  const period = periodOf(show);
  const closing = period === "now" && show.to && daysBetween(today, show.to) <= 21;
  const dates = show.from ? [show.from, show.to].map((date) => `${dayMonth(date)} ${date.slice(0, 4)}`).join(" – ") : "Always on show";
  const link = period === "soon" && isBookable(show.from) ? `visit.html?date=${show.from}` : "visit.html";
  return `
    <article class="show" aria-labelledby="${show.id}">
      <img src="img/${show.picture}.svg" alt="" width="600" height="380">
      ${closing ? '<p class="tag tag-signal">Last chance</p>' : ""}
      <p class="eyebrow">${dates}</p>
      <h2 id="${show.id}">${escape(show.title)}</h2>
      <p>${escape(show.summary)}</p>
      <p class="muted">${escape(show.room)} · About ${show.minutes} minutes · ${show.stepFree ? "Step-free" : "Stairs only"}</p>
      ${period === "past" ? "" : `<p><a href="${link}">${show.supplement ? `Admission plus ${money(show.supplement)}` : "Included with admission"}</a></p>`}
    </article>`;
}

function draw() {
  const period = ["soon", "past"].includes(query().get("when")) ? query().get("when") : "now";
  const stepFree = query().has("stepfree");
  const shown = exhibitions.filter((show) => periodOf(show) === period && (show.stepFree || !stepFree));
  $$("[data-when]").forEach((button) => button.setAttribute("aria-pressed", button.dataset.when === period));
  $("#step-free").checked = stepFree;
  $("#count").textContent = plural(shown.length, "exhibition");
  $("#shows").innerHTML = shown.map(card).join("") || '<p class="empty">No exhibitions match.</p>';
}

function choose(changes) {
  setQuery(changes);
  draw();
}

$$("[data-when]").forEach((button) => button.addEventListener("click", () => choose({ when: button.dataset.when })));
$("#step-free").addEventListener("change", ({ target }) => choose({ stepfree: target.checked && "1" }));
followHistory(draw);
