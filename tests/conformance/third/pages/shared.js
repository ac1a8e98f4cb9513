import { iso, save } from "../shared.js";

export * from "../shared.js";

export function saveDate(day) {
  const valid = day instanceof Date && !Number.isNaN(day.getTime());
  save(valid ? iso(day) : "no date");
}

export const HERBS = ["Basil", "Chives", "Coriander", "Dill", "Mint", "Oregano", "Parsley", "Rosemary", "Thyme"];

export const COUNTRIES = `Argentina Australia Austria Belgium Bolivia Brazil Bulgaria Canada Chile China Colombia
  Croatia Denmark Ecuador Egypt Estonia Ethiopia Finland France Georgia Germany Ghana Greece Hungary Iceland India
  Indonesia Ireland Italy Jamaica Japan Kenya Latvia Lebanon Malaysia Mexico Morocco Nepal Netherlands Norway Peru
  Poland Portugal Romania Senegal Spain Sweden Switzerland Thailand Tunisia Turkey Uruguay Vietnam`.split(/\s+/);

export const FIRST_DAY = new Date(2024, 0, 1);
export const DELIVERY_DAY = new Date(2024, 2, 12);
export const LAST_DAY = new Date(2025, 11, 31);

// Order 1001 to Order 1500.
export const ORDERS = Array.from({ length: 500 }, (_, index) => ({
  name: `Order ${1001 + index}`,
  herb: HERBS[index % HERBS.length],
  quantity: 10 + ((index * 37) % 90),
  price: `$${(5 + index * 0.25).toFixed(2)}`,
}));

export const COVERS = { Mon: 12, Tue: 27, Wed: 43, Thu: 18, Fri: 31 };
export const COVERS_LAST_WEEK = { Mon: 38, Tue: 16, Wed: 22, Thu: 46, Fri: 9 };
