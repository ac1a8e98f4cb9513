import { Chart } from "@antv/g2";
import { LOAVES, LOAVES_LAST_WEEK, root } from "./shared.js";

const rows = (loaves) => Object.entries(loaves).map(([Day, Loaves]) => ({ Day, Loaves }));

export function bars() {
  root.innerHTML = `<h2>Sold by day</h2><button>Show last week</button><div id="chart"></div>`;
  const chart = new Chart({ container: "chart", width: 520, height: 340 });
  const mark = chart.interval().data(rows(LOAVES)).encode("x", "Day").encode("y", "Loaves");
  chart.render();
  root.querySelector("button").addEventListener("click", () => mark.changeData(rows(LOAVES_LAST_WEEK)));
}
