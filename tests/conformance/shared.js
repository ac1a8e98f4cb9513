// The data and the plain DOM helpers that the pages share.
export const root = document.getElementById("root");
root.style.minHeight = "480px"; // so that an open list or calendar does not cover #said

export function say(text) {
  document.getElementById("said").textContent = text;
}

export const save = (value) => say(`Saved: ${Array.isArray(value) ? value.join(", ") : value}`);
export const saveFlag = (on) => save(on ? "on" : "off");

const pad = (number) => String(number).padStart(2, "0");
export const iso = (day) => `${day.getFullYear()}-${pad(day.getMonth() + 1)}-${pad(day.getDate())}`;
export const saveDate = (day) => save(day ? iso(new Date(day)) : "no date");

export const FRUITS = ["Apple", "Apricot", "Cherry", "Fig", "Grape", "Lemon", "Mango", "Peach", "Pear", "Plum"];
export const SIZES = ["Small", "Medium", "Large"];
export const ACTIONS = ["Print", "Duplicate", "Rename", "Archive"];
export const STEPS = ["Weigh", "Knead", "Shape", "Bake"];

export const CITIES = `Amsterdam Athens Auckland Bangkok Barcelona Berlin Bern Bogota Boston Brussels Budapest Cairo
  Chicago Copenhagen Dakar Delhi Dublin Edinburgh Geneva Hanoi Helsinki Istanbul Jakarta Kyoto Lagos Lima Lisbon London
  Madrid Manila Melbourne Milan Montreal Nairobi Naples Oslo Paris Porto Prague Quito Riga Rome Santiago Seoul Sydney
  Tallinn Tokyo Toronto Valencia Vienna Warsaw Zurich`.split(/\s+/);

// Batch 2001 to Batch 2400.
export const BATCHES = Array.from({ length: 400 }, (_, index) => ({
  name: `Batch ${2001 + index}`,
  fruit: FRUITS[index % FRUITS.length],
  jars: 10 + ((index * 23) % 80),
  cost: 8 + index * 0.75,
}));
export const money = (amount) => `$${amount.toFixed(2)}`;

export const LOAVES = { Mon: 24, Tue: 15, Wed: 48, Thu: 36, Fri: 57 };
export const LOAVES_LAST_WEEK = { Mon: 51, Tue: 33, Wed: 12, Thu: 42, Fri: 21 };
