import ApexCharts from "apexcharts";
const draw = async (html, options) => {
  document.getElementById("root").innerHTML = `${html}<div id="chart"></div>`;
  const chart = new ApexCharts(document.getElementById("chart"), options);
  await chart.render();
  return chart;
};
export const bars = async () => {
  const chart = await draw(`<h2>Pies sold</h2><button id="last">Last week</button>`, { chart: { type: "bar", height: 320 }, dataLabels: { enabled: false }, series: [{ name: "Pies", data: [30, 55, 20, 45] }], xaxis: { categories: ["Mon", "Tue", "Wed", "Thu"] } });
  document.getElementById("last").onclick = () => chart.updateSeries([{ name: "Pies", data: [50, 15, 40, 25] }]);
};
export const donut = () => draw("<h2>Spending</h2>", { chart: { type: "donut", height: 320 }, series: [90, 70, 40], labels: ["Produce", "Dairy", "Bakery"] });
