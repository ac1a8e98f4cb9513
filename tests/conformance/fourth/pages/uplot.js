import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { LOAVES, root } from "../shared.js";

const DAYS = Object.keys(LOAVES);

function draw(series) {
  const options = {
    title: "Sold by day",
    width: 520,
    height: 320,
    scales: { x: { time: false, range: [-0.5, 4.5] }, y: { range: [0, 60] } },
    axes: [{ splits: () => [...DAYS.keys()], values: () => DAYS }, {}],
    series: [{ label: "Day", value: (_, index) => DAYS[index] ?? "--" }, { label: "Loaves", ...series }],
  };
  new uPlot(options, [[...DAYS.keys()], Object.values(LOAVES)], root);
}

export const bars = () => draw({ fill: "#c9613a", paths: uPlot.paths.bars({ size: [0.6] }), points: { show: false } });
export const line = () => draw({ stroke: "#c9613a", width: 2 });
