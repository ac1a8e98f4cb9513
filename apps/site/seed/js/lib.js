const DAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const MONTHS = ["January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"];
const DAY_MS = 86400000;
const files = new Map();

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];
export const escape = (text) => String(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const plural = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

function parseCsv(text) {
  const [head, ...rows] = text.trim().split(/\r?\n/).map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(head.map((name, index) => [name, row[index]])));
}

async function read(name) {
  try {
    const response = await fetch(`data/${name}`);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return name.endsWith(".csv") ? parseCsv(await response.text()) : await response.json();
  } catch (error) {
    $("#status").textContent = "Some of this page did not load. Please try again.";
    throw error;
  }
}

export function load(name) {
  if (!files.has(name)) files.set(name, read(name));
  return files.get(name);
}

export function money(pence) {
  const pounds = (Math.abs(pence) / 100).toLocaleString("en-GB", { minimumFractionDigits: 2 });
  return `${pence < 0 ? "−" : ""}£${pounds}`;
}
export const priceOrFree = (pence) => (pence ? money(pence) : "Free");

// Dates are "YYYY-MM-DD" strings, and times are minutes after midnight.
const utc = (date) => new Date(`${date}T00:00Z`);
export const addDays = (date, days) => new Date(+utc(date) + days * DAY_MS).toISOString().slice(0, 10);
export const daysBetween = (from, to) => (utc(to) - utc(from)) / DAY_MS;
export const weekday = (date) => DAYS[utc(date).getUTCDay()];
export const monthName = (date) => MONTHS[utc(date).getUTCMonth()];
export const dayMonth = (date) => `${utc(date).getUTCDate()} ${monthName(date)}`;
export const longDate = (date) => `${weekday(date)} ${dayMonth(date)}`;
export const toMinutes = (time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
export const clock = (minutes) => [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");

export const query = () => new URLSearchParams(location.search);

export function setQuery(changes, { replace = false } = {}) {
  const url = new URL(location);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  if (url.href !== location.href) history[replace ? "replaceState" : "pushState"](null, "", url);
}

// Draws now, and again whenever the back or forward button is used.
export function followHistory(draw) {
  draw();
  addEventListener("popstate", draw);
  addEventListener("pageshow", () => setTimeout(draw));
}
