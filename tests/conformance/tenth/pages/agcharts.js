import { AgCharts, AllCommunityModule, ModuleRegistry } from "ag-charts-community";
import { LOAVES, LOAVES_LAST_WEEK, root } from "./shared.js";

ModuleRegistry.registerModules(AllCommunityModule);
const dataOf = (week) => Object.entries(week).map(([day, loaves]) => ({ day, loaves }));

export function bars() {
  root.innerHTML = `<h2>Sold by day</h2><button>Show last week</button><div id="chart" style="height: 340px"></div>`;
  const chart = AgCharts.create({
    container: root.querySelector("#chart"), data: dataOf(LOAVES),
    series: [{ type: "bar", xKey: "day", yKey: "loaves", yName: "Loaves" }],
  });
  root.querySelector("button").addEventListener("click", () => chart.updateDelta({ data: dataOf(LOAVES_LAST_WEEK) }));
}
