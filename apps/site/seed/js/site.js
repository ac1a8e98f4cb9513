import { $, $$, clock } from "./lib.js";
import { onPlanChange, readPlan } from "./store.js";

const menu = $(".menu-button");
menu.addEventListener("click", () => menu.setAttribute("aria-expanded", menu.getAttribute("aria-expanded") !== "true"));
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || menu.getAttribute("aria-expanded") !== "true") return;
  menu.setAttribute("aria-expanded", false);
  menu.focus();
});

function showPlanCount() {
  const { visit, places } = readPlan();
  const count = Object.keys(places).length + (visit ? 1 : 0);
  Object.assign($("#plan-count"), { textContent: count, hidden: !count });
}
showPlanCount();
onPlanChange(showPlanCount);

// One panel of an accordion is open at a time, and the address remembers which.
for (const accordion of $$(".accordion")) {
  const buttons = $$("h3 button", accordion);
  const open = (id) => buttons.forEach((button) => {
    const panel = document.getElementById(button.getAttribute("aria-controls"));
    panel.hidden = panel.id !== id;
    button.setAttribute("aria-expanded", !panel.hidden);
    if (!panel.hidden) panel.parentElement.scrollIntoView({ block: "nearest" });
  });
  buttons.forEach((button) => button.addEventListener("click", () => {
    const id = button.getAttribute("aria-expanded") === "true" ? "" : button.getAttribute("aria-controls");
    history.replaceState(null, "", id ? `#${id}` : location.pathname + location.search);
    open(id);
  }));
  open(location.hash.slice(1));
  addEventListener("hashchange", () => open(location.hash.slice(1)));
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    target.classList.remove("waiting");
    watcher.unobserve(target);
  }
}, { rootMargin: "0px 0px -40px" });
for (const element of $$(".reveal")) {
  if (element.getBoundingClientRect().top < innerHeight) continue;
  element.classList.add("waiting");
  watcher.observe(element);
}

const hero = $(".hero");
if (hero) addEventListener("scroll", () => hero.style.setProperty("--scrolled", Math.min(scrollY, 600)), { passive: true });

const { closuresOn, hoursOn, nowMinutes, today } = await import("./calendar.js");
const hours = hoursOn(today);
const closure = closuresOn(today).find(({ to }) => to > nowMinutes);
let doors = `Open today until ${clock(hours.close)}`;
if (hours.closed) doors = "Closed today";
else if (nowMinutes < hours.open) doors = `Opens today at ${clock(hours.open)}`;
else if (nowMinutes >= hours.close) doors = "Closed for the day";
let road = "Causeway open for the rest of today";
if (closure) road = closure.from <= nowMinutes ? `Causeway closed until ${clock(closure.to)}` : `Causeway closes at ${clock(closure.from)}`;
$("#status").textContent = `${doors} · ${road}`;
