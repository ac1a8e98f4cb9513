import { heightAt, isUpcoming, nowMinutes, site, today, turnsOn } from "./calendar.js";
import { $, addDays, clock, escape, load, longDate, priceOrFree } from "./lib.js";
import { dateTile } from "./parts.js";

const [events, readings] = await Promise.all([load("events.json"), load("readings.csv")]);
const latest = (column) => readings.findLast((row) => row.time <= site.now && row[column] !== "");
const POINTS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

const height = heightAt(today, nowMinutes);
const next = turnsOn(today).find(({ minutes }) => minutes > nowMinutes) ?? turnsOn(addDays(today, 1))[0];
const wind = latest("wind_kn");

$("#now-time").textContent = `${longDate(today)}, ${clock(nowMinutes)}`;
$("#now").innerHTML = [
  ["Tide", `${height.toFixed(1)} m`, next.kind === "High" ? "Rising" : "Falling"],
  [`Next ${next.kind.toLowerCase()} water`, clock(next.minutes), `${next.height.toFixed(1)} m`],
  ["Wind", `${Math.round(wind.wind_kn * 1.15078)} mph`, `From the ${POINTS[Math.round(wind.wind_deg / 45) % 8]}`],
  ["Air", `${latest("air_c").air_c} °C`, `Sea ${latest("sea_c").sea_c} °C`],
].map(([name, value, note]) => `<div><dt>${name}</dt><dd class="figure">${value}</dd><dd>${note}</dd></div>`).join("");

$("#coming-up").innerHTML = events
  .filter((event) => isUpcoming(event) && event.sold < event.capacity)
  .sort((a, b) => (a.date + a.start).localeCompare(b.date + b.start))
  .slice(0, 3)
  .map((event) => `
    <li class="card teaser">
      ${dateTile(event.date)}
      <div>
        <h3><a href="events.html?q=${encodeURIComponent(event.title)}">${escape(event.title)}</a></h3>
        <p class="muted">${event.start} · ${escape(event.place)} · ${priceOrFree(event.price)}</p>
      </div>
    </li>`).join("");
