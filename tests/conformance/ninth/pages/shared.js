export * from "../shared.js";

export const LOAVES = { Mon: 32, Tue: 18, Wed: 54, Thu: 41, Fri: 63 };
export const LOAVES_LAST_WEEK = { Mon: 58, Tue: 37, Wed: 14, Thu: 46, Fri: 25 };
export const records = (loaves) => Object.entries(loaves).map(([day, count]) => ({ day, count }));
