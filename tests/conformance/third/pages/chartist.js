import { BarChart, PieChart } from "chartist";
import "chartist/dist/index.css";
import { COVERS, COVERS_LAST_WEEK, root } from "./shared.js";

const SIZE = { width: 520, height: 320 };
const dataOf = (covers) => ({ labels: Object.keys(covers), series: [Object.values(covers)] });

export function bars() {
  root.innerHTML = `<h2>Covers by day</h2><button>Show last week</button><div id="chart"></div>`;
  const chart = new BarChart("#chart", dataOf(COVERS), { ...SIZE, low: 0 });
  root.querySelector("button").addEventListener("click", () => chart.update(dataOf(COVERS_LAST_WEEK)));
}

export function pie() {
  root.innerHTML = `<h2>Sales by course</h2><div id="chart"></div>`;
  const data = { labels: ["Starters 25%", "Mains 60%", "Desserts 15%"], series: [25, 60, 15] };
  new PieChart("#chart", data, { ...SIZE, chartPadding: 40, labelOffset: 70, labelDirection: "explode" });
}
