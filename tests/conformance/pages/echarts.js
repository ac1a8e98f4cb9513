import { BarChart } from "echarts/charts";
import { GridComponent } from "echarts/components";
import { init, use } from "echarts/core";
import { CanvasRenderer } from "echarts/renderers";
import { $, SALES, page } from "./kit.js";

export function chart() {
  use([BarChart, GridComponent, CanvasRenderer]);
  page('<div id="it" style="height: 320px"></div>');
  init($("#it")).setOption({ xAxis: { data: Object.keys(SALES) }, yAxis: {}, series: [{ type: "bar", data: Object.values(SALES), color: "#2563eb" }] });
}
