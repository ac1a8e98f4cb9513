import { Chart } from "frappe-charts/dist/frappe-charts.min.esm";
import { LOAVES, LOAVES_LAST_WEEK, root } from "../shared.js";

const dataOf = (loaves) => ({
  labels: Object.keys(loaves),
  datasets: [{ name: "Loaves", values: Object.values(loaves) }],
});

export function bars() {
  root.innerHTML = `<h2>Sold by day</h2><button>Show last week</button><div id="chart"></div>`;
  const chart = new Chart("#chart", { type: "bar", height: 320, colors: ["#3a78c9"], data: dataOf(LOAVES) });
  root.querySelector("button").addEventListener("click", () => chart.update(dataOf(LOAVES_LAST_WEEK)));
}

export function donut() {
  root.innerHTML = `<h2>Sold by kind</h2><div id="chart"></div>`;
  const data = { labels: ["Breads", "Cakes", "Pastries"], datasets: [{ values: [140, 35, 75] }] };
  new Chart("#chart", { type: "donut", height: 320, data });
}
