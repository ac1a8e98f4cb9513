import VChart from "@visactor/vchart";
import { LOAVES, LOAVES_LAST_WEEK, root } from "../shared.js";

const valuesOf = (loaves) => Object.entries(loaves).map(([day, sold]) => ({ day, sold, kind: "Loaves" }));

export function bars() {
  root.innerHTML = `<h2>Sold by day</h2><button>Show last week</button><div id="chart" style="height: 320px"></div>`;
  const data = [{ id: "sales", values: valuesOf(LOAVES) }];
  const chart = new VChart({ type: "bar", data, xField: "day", yField: "sold", seriesField: "kind" }, { dom: "chart" });
  chart.renderSync();
  root.querySelector("button").addEventListener("click", () => chart.updateData("sales", valuesOf(LOAVES_LAST_WEEK)));
}
