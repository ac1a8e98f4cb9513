import { closuresOn, heightAt, nowMinutes, site, span, tideDates, today, turnsOn } from "./calendar.js";
import { $, $$, addDays, clock, followHistory, load, longDate, query, setQuery } from "./lib.js";

const readings = await load("readings.csv");
const gauge = new Map(readings.filter((row) => row.gauge_m !== "" && row.time <= site.now).map((row) => [row.time, Number(row.gauge_m)]));
const HOURS = Array.from({ length: 24 }, (_, hour) => hour * 60);
const BOX = { left: 44, right: 14, top: 22, bottom: 30, height: 320, metres: 6 };
const chart = $("#tide-chart");
let date, feet, width;
let cursor = Math.floor(nowMinutes / 60) * 60;

const measured = (minutes) => gauge.get(`${date}T${clock(minutes)}`);
const length = (metres) => (metres === undefined ? "–" : feet ? `${(metres / 0.3048).toFixed(1)} ft` : `${metres.toFixed(2)} m`);
const x = (minutes) => BOX.left + (minutes / 1440) * (width - BOX.left - BOX.right);
const y = (metres) => BOX.height - BOX.bottom - (metres / BOX.metres) * (BOX.height - BOX.top - BOX.bottom);

function drawChart() {
  width = chart.clientWidth;
  if (!width) return;
  const curve = [...HOURS, 1440].map((minutes) => `${x(minutes)},${y(heightAt(date, minutes))}`).join(" ");
  const levels = feet ? [0, 5, 10, 15].map((n) => [n * 0.3048, `${n} ft`]) : [0, 2, 4, 6].map((n) => [n, `${n} m`]);
  const limit = y(site.causeway.coveredAt);
  chart.innerHTML = `
    <svg viewBox="0 0 ${width} ${BOX.height}" role="img" aria-label="Tide on ${longDate(date)}">
      ${closuresOn(date).map(({ from, to }) => `<rect class="closed" x="${x(from)}" y="${BOX.top}" width="${x(to) - x(from)}" height="${y(0) - BOX.top}"/>`).join("")}
      ${levels.map(([metres, label]) => `
        <path class="rule" d="M${x(0)} ${y(metres)}H${x(1440)}"/>
        <text x="${BOX.left - 8}" y="${y(metres) + 4}" text-anchor="end">${label}</text>`).join("")}
      ${HOURS.filter((minutes) => minutes % (width < 600 ? 360 : 180) === 0).map((minutes) => `
        <text x="${x(minutes)}" y="${BOX.height - 8}" text-anchor="middle">${clock(minutes)}</text>`).join("")}
      <polygon class="water" points="${x(0)},${y(0)} ${curve} ${x(1440)},${y(0)}"/>
      <polyline class="curve" points="${curve}"/>
      <path class="limit" d="M${x(0)} ${limit}H${x(1440)}"/>
      ${HOURS.filter((minutes) => measured(minutes) !== undefined).map((minutes) => `<circle class="gauge" cx="${x(minutes)}" cy="${y(measured(minutes))}" r="3.5"/>`).join("")}
      ${date === today ? `<path class="now-mark" d="M${x(nowMinutes)} ${BOX.top}V${y(0)}"/><text x="${x(nowMinutes)}" y="14" text-anchor="middle">Now</text>` : ""}
      <circle class="cursor" r="7"/>
    </svg>`;
  moveCursor(cursor);
}

function moveCursor(minutes) {
  cursor = Math.max(0, Math.min(1380, Math.round(minutes / 60) * 60));
  $(".cursor", chart).setAttribute("cx", x(cursor));
  $(".cursor", chart).setAttribute("cy", y(heightAt(date, cursor)));
  const seen = measured(cursor) === undefined ? "" : `, measured ${length(measured(cursor))}`;
  $("#readout").textContent = `${clock(cursor)}: predicted ${length(heightAt(date, cursor))}${seen}`;
}

function draw() {
  date = tideDates.includes(query().get("day")) ? query().get("day") : today;
  feet = query().get("units") === "ft";
  const view = query().get("view") === "table" ? "table" : "chart";
  Object.assign($("#day"), { min: tideDates[0], max: tideDates.at(-1), value: date });
  $("#units").value = feet ? "ft" : "";
  $("#previous").disabled = date === tideDates[0];
  $("#next").disabled = date === tideDates.at(-1);
  $$("[data-view]").forEach((button) => button.setAttribute("aria-pressed", button.dataset.view === view));
  $("#tide-figure").hidden = view !== "chart";
  $("#tide-table").hidden = view !== "table";
  $("#tide-title").textContent = `Tides on ${longDate(date)}`;
  $("#turns").innerHTML = turnsOn(date).map(({ kind, minutes, height }) => `
    <div><dt>${kind} water</dt><dd class="figure">${clock(minutes)}</dd><dd>${length(height)}</dd></div>`).join("");
  const closures = closuresOn(date).map(span).join(" and ");
  $("#closures").textContent = closures ? `Causeway closed ${closures}` : "Causeway open all day";
  $("#limit").textContent = length(site.causeway.coveredAt);
  $("#tide-table tbody").innerHTML = HOURS.map((minutes) => `
    <tr><th scope="row">${clock(minutes)}</th><td>${length(heightAt(date, minutes))}</td><td>${length(measured(minutes))}</td></tr>`).join("");
  drawChart();
}

function choose(changes) {
  setQuery(changes);
  draw();
}

$("#day").addEventListener("change", ({ target }) => tideDates.includes(target.value) && choose({ day: target.value }));
$("#day").addEventListener("blur", ({ target }) => (target.value = date));
$("#previous").addEventListener("click", () => choose({ day: addDays(date, -1) }));
$("#next").addEventListener("click", () => choose({ day: addDays(date, 1) }));
$("#units").addEventListener("change", ({ target }) => choose({ units: target.value }));
$$("[data-view]").forEach((button) => button.addEventListener("click", () => choose({ view: button.dataset.view })));

for (const type of ["pointermove", "pointerdown"]) {
  chart.addEventListener(type, ({ clientX }) => moveCursor(((clientX - chart.getBoundingClientRect().left - x(0)) / (x(1440) - x(0))) * 1440));
}
chart.addEventListener("keydown", (event) => {
  const to = { ArrowLeft: cursor - 60, ArrowRight: cursor + 60, Home: 0, End: 1380 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  moveCursor(to);
});

$("#download").addEventListener("click", () => {
  const unit = feet ? "ft" : "m";
  const cell = (metres) => (metres === undefined ? "" : length(metres).split(" ")[0]);
  const rows = HOURS.map((minutes) => [date, clock(minutes), cell(heightAt(date, minutes)), cell(measured(minutes))]);
  const text = [`date,time,predicted_${unit},measured_${unit}`, ...rows, ""].join("\n");
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([text], { type: "text/csv" })), download: `skerrow-tides-${date}.csv` }).click();
});

addEventListener("resize", drawChart);
followHistory(draw);
