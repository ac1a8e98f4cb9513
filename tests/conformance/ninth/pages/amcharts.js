import * as am5 from "@amcharts/amcharts5";
import Animated from "@amcharts/amcharts5/themes/Animated";
import * as am5xy from "@amcharts/amcharts5/xy";
import { LOAVES, LOAVES_LAST_WEEK, records, root } from "./shared.js";

export function bars() {
  root.innerHTML = `<h2>Sold by day</h2><button>Show last week</button><div id="chart" style="height: 340px"></div>`;
  const stage = am5.Root.new("chart");
  stage.setThemes([Animated.new(stage)]);
  const chart = stage.container.children.push(am5xy.XYChart.new(stage, {}));
  const renderer = am5xy.AxisRendererX.new(stage, { minGridDistance: 30 });
  const xAxis = chart.xAxes.push(am5xy.CategoryAxis.new(stage, { categoryField: "day", renderer }));
  const yAxis = chart.yAxes.push(am5xy.ValueAxis.new(stage, { min: 0, renderer: am5xy.AxisRendererY.new(stage, {}) }));
  const series = chart.series.push(
    am5xy.ColumnSeries.new(stage, { name: "Loaves", xAxis, yAxis, valueYField: "count", categoryXField: "day" }),
  );
  xAxis.data.setAll(records(LOAVES));
  series.data.setAll(records(LOAVES));
  series.appear(1000);
  root.querySelector("button").addEventListener("click", () => series.data.setAll(records(LOAVES_LAST_WEEK)));
}
