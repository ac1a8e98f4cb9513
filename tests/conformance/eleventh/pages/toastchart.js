import { BarChart, ColumnChart } from "@toast-ui/chart";
import "@toast-ui/chart/dist/toastui-chart.css";
import { LOAVES, LOAVES_LAST_WEEK, root } from "../shared.js";

const dataOf = (loaves) => ({
  categories: Object.keys(loaves),
  series: [{ name: "Loaves", data: Object.values(loaves) }],
});

function draw(Chart, amountAxis) {
  root.innerHTML = `<h2>Sold by day</h2><button>Show last week</button><div id="chart"></div>`;
  const options = {
    chart: { width: 520, height: 360 }, [amountAxis]: { scale: { min: 0 } },
    usageStatistics: false, legend: { visible: false },
  };
  const chart = new Chart({ el: root.querySelector("#chart"), data: dataOf(LOAVES), options });
  root.querySelector("button").addEventListener("click", () => chart.setData(dataOf(LOAVES_LAST_WEEK)));
}

export const columns = () => draw(ColumnChart, "yAxis");
export const bars = () => draw(BarChart, "xAxis");
