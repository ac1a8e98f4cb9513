import Plotly from "plotly.js-basic-dist-min";
import { LOAVES, root } from "./shared.js";

export function bars() {
  root.innerHTML = `<h2>Sold by day</h2><div id="chart"></div>`;
  const trace = {
    type: "bar", x: Object.keys(LOAVES), y: Object.values(LOAVES), hovertemplate: "Loaves: %{y}<extra></extra>",
  };
  Plotly.newPlot("chart", [trace], { height: 400 });
}
