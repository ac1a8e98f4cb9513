import { addDays, clock, load, toMinutes, weekday } from "./lib.js";

const [site, tideRows] = await Promise.all([load("site.json"), load("tides.csv")]);
const tides = new Map(tideRows.map(({ date, ...hours }) => [date, Object.values(hours).map(Number)]));
const closureCache = new Map();

export { site };
export const today = site.now.slice(0, 10);
export const nowMinutes = toMinutes(site.now.slice(11));
export const tideDates = [...tides.keys()].slice(1, -1);
export const isBookable = (date) => date >= today && date <= site.bookUntil && tides.has(date);
export const isUpcoming = (event) => `${event.date}T${event.start}` > site.now;
export const isShowing = (show, date) => !show.from || (show.from <= date && date <= show.to);

export function hoursOn(date) {
  const special = site.specialDays.find((day) => day.date === date);
  const season = site.seasons.find(({ from, to }) => from <= date.slice(5) && date.slice(5) <= to);
  if (special?.closed) return { closed: true, note: special.note };
  if (!special && season.closedOn.includes(weekday(date))) {
    return { closed: true, note: `We close on ${weekday(date)}s in ${season.name.toLowerCase()}` };
  }
  const { open, close, note } = special ?? season;
  return { open: toMinutes(open), close: toMinutes(close), note };
}

// The hour may run into the day before or the day after.
function hourly(date, hour) {
  const days = Math.floor(hour / 24);
  return tides.get(days ? addDays(date, days) : date)?.[hour - days * 24];
}

export function heightAt(date, minutes) {
  const hour = Math.floor(minutes / 60);
  const before = hourly(date, hour);
  return before + ((hourly(date, hour + 1) - before) * (minutes - hour * 60)) / 60;
}

// High and low water, from a parabola through the three nearest hours.
export function turnsOn(date) {
  const turns = [];
  for (let hour = 0; hour <= 24; hour++) {
    const [a, b, c] = [-1, 0, 1].map((step) => hourly(date, hour + step));
    if (!((b > a && b >= c) || (b < a && b <= c))) continue;
    const shift = (a - c) / (2 * (a - 2 * b + c));
    turns.push({ kind: b > a ? "High" : "Low", minutes: Math.round((hour + shift) * 60), height: b - ((a - c) * shift) / 4 });
  }
  return turns.filter(({ minutes }) => minutes >= 0 && minutes < 1440);
}

export function closuresOn(date) {
  if (closureCache.has(date)) return closureCache.get(date);
  const { coveredAt, marginMinutes } = site.causeway;
  const closures = [];
  let start = null;
  for (let minutes = -120; minutes <= 1560; minutes++) {
    const covered = minutes < 1560 && heightAt(date, minutes) >= coveredAt;
    if (covered) start ??= minutes;
    else if (start !== null) {
      const from = Math.max(0, Math.floor((start - marginMinutes) / 5) * 5);
      const to = Math.min(1440, Math.ceil((minutes + marginMinutes) / 5) * 5);
      if (from < to) closures.push({ from, to });
      start = null;
    }
  }
  closureCache.set(date, closures);
  return closures;
}

export const span = ({ from, to }) => `${clock(from)}–${clock(to)}`;
export const closuresDuring = (date, from, to) => closuresOn(date).filter((each) => each.from <= to && each.to > from);

export function slotsOn(date) {
  const hours = hoursOn(date);
  const slots = [];
  if (hours.closed) return slots;
  for (let minutes = hours.open; minutes <= hours.close - site.lastEntryMinutes; minutes += site.slotMinutes) {
    const gone = date === today && minutes <= nowMinutes;
    const tide = closuresDuring(date, minutes, minutes).length > 0;
    slots.push({ time: clock(minutes), blocked: gone ? "Gone" : tide ? "Tide" : "" });
  }
  return slots;
}
