import Dygraph from "dygraphs/dist/dygraph.js";
import "dygraphs/dist/dygraph.css";
import { LOAVES, root } from "../shared.js";

export function line() {
  root.innerHTML = `<h2>Sold by day</h2><div id="chart" style="width: 520px; height: 320px"></div>`;
  const data = Object.values(LOAVES).map((loaves, index) => [new Date(2024, 3, 15 + index), loaves]);
  new Dygraph(root.querySelector("#chart"), data, { labels: ["Day", "Loaves"], drawPoints: true, includeZero: true });
}
