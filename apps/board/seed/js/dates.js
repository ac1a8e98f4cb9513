// Dates are "YYYY-MM-DD" strings, which sort as text. Arithmetic is done in UTC.
const DAY = 86_400_000;
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

const parse = (iso) => new Date(`${iso}T00:00:00Z`);

export const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(parse(text).getTime());
export const addDays = (iso, days) => new Date(parse(iso).getTime() + days * DAY).toISOString().slice(0, 10);
export const daysBetween = (from, to) => Math.round((parse(to) - parse(from)) / DAY);

export function addWorkingDays(iso, days) {
  let date = iso;
  for (let left = days; left > 0;) {
    date = addDays(date, 1);
    if (![0, 6].includes(parse(date).getUTCDay())) left -= 1;
  }
  return date;
}

export function shortDate(iso, today) {
  const date = parse(iso);
  const text = `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()].slice(0, 3)}`;
  return iso.slice(0, 4) === today.slice(0, 4) ? text : `${text} ${date.getUTCFullYear()}`;
}

export function longDate(iso) {
  const date = parse(iso);
  return `${WEEKDAYS[date.getUTCDay()]} ${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}
