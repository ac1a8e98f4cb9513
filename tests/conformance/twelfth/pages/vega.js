import embed from "vega-embed";
import { LOAVES, LOAVES_LAST_WEEK, root } from "../shared.js";

const rowsOf = (loaves) => Object.entries(loaves).map(([Day, Loaves]) => ({ Day, Loaves }));
const day = { field: "Day", type: "nominal", sort: null, axis: { labelAngle: 0 } };
const count = { field: "Loaves", type: "quantitative", axis: { title: "Number sold" } };

function draw(encoding, renderer) {
  root.innerHTML = `<h2>Sold by day</h2><p><button>Show last week</button></p><div id="chart"></div>`;
  const show = (loaves) => embed("#chart", {
    width: 440, height: 280, data: { values: rowsOf(loaves) }, mark: { type: "bar", tooltip: true }, encoding,
  }, { renderer });
  root.querySelector("button").addEventListener("click", () => show(LOAVES_LAST_WEEK));
  return show(LOAVES);
}

export const bars = () => draw({ x: day, y: count }, "canvas");
export const sideways = () => draw({ x: count, y: day }, "svg");
