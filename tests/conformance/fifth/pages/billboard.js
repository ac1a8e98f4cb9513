import "billboard.js/dist/billboard.css";
import bb, { bar, line } from "billboard.js";
import { LOAVES, LOAVES_LAST_WEEK, root } from "./shared.js";

const columnsOf = (loaves) => [["Loaves", ...Object.values(loaves)]];
const draw = (type) => bb.generate({
  bindto: "#chart",
  data: { columns: columnsOf(LOAVES), type },
  axis: { x: { type: "category", categories: Object.keys(LOAVES) } },
});

export function bars() {
  root.innerHTML = `<h2>Sold by day</h2><button>Show last week</button><div id="chart"></div>`;
  const chart = draw(bar());
  root.querySelector("button").addEventListener("click", () => chart.load({ columns: columnsOf(LOAVES_LAST_WEEK) }));
}

export function trend() {
  root.innerHTML = `<h2>Sold by day</h2><div id="chart"></div>`;
  draw(line());
}
