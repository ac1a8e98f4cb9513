import * as Plot from "@observablehq/plot";
import { LOAVES, root } from "../shared.js";

const data = Object.entries(LOAVES).map(([Day, Loaves]) => ({ Day, Loaves }));
const days = { domain: Object.keys(LOAVES) };

function draw(options) {
  root.innerHTML = "<h2>Sold by day</h2>";
  root.append(Plot.plot({ width: 520, height: 320, ...options }));
}

export const bars = () => draw({
  x: days, y: { grid: true },
  marks: [Plot.barY(data, { x: "Day", y: "Loaves", fill: "steelblue", tip: true }), Plot.ruleY([0])],
});

export const sideways = () => draw({
  y: days, x: { grid: true }, marginLeft: 60,
  marks: [Plot.barX(data, { y: "Day", x: "Loaves", fill: "darkorange" }), Plot.ruleX([0])],
});
