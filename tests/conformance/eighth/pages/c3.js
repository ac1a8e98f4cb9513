import c3 from "c3";
import "c3/c3.css";
import { LOAVES, LOAVES_LAST_WEEK, root } from "./shared.js";

const columnsOf = (loaves) => [["Loaves", ...Object.values(loaves)]];

export function bars() {
  root.innerHTML = `<h2>Sold by day</h2><button>Show last week</button><div id="chart"></div>`;
  const axis = { x: { type: "category", categories: Object.keys(LOAVES) } };
  const chart = c3.generate({ bindto: "#chart", data: { type: "bar", columns: columnsOf(LOAVES) }, axis });
  root.querySelector("button").addEventListener("click", () => chart.load({ columns: columnsOf(LOAVES_LAST_WEEK) }));
}

export function pie() {
  root.innerHTML = `<h2>Sold by kind</h2><div id="chart"></div>`;
  c3.generate({ bindto: "#chart", data: { type: "pie", columns: [["Breads", 140], ["Cakes", 35], ["Pastries", 75]] } });
}
