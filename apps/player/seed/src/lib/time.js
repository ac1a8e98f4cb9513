const DAY = 86400000

export function clock(seconds) {
  const whole = Math.max(0, Math.floor(seconds))
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`
}

export function length(seconds) {
  const whole = Math.round(seconds)
  if (whole < 60) return `${whole} sec`
  return `${Math.floor(whole / 60)} min` + (whole % 60 ? ` ${whole % 60} sec` : '')
}

export const addDays = (day, count) => new Date(Date.parse(day) + count * DAY).toISOString().slice(0, 10)
export const mondayOf = (day) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7))

export function formatDay(day, parts = { day: 'numeric', month: 'short', year: 'numeric' }) {
  return new Date(day).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' })
}
