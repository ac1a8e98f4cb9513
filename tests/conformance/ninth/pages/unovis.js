import { Axis, Donut, GroupedBar, SingleContainer, Tooltip, XYContainer } from "@unovis/ts";
import { LOAVES, records, root } from "./shared.js";

export function bars() {
  root.innerHTML = `<h2>Sold by day</h2><div id="chart"></div>`;
  const data = records(LOAVES);
  new XYContainer(root.querySelector("#chart"), {
    height: 320,
    components: [new GroupedBar({ x: (_, index) => index, y: ({ count }) => count, groupPadding: 0.2 })],
    xAxis: new Axis({ tickValues: [0, 1, 2, 3, 4], tickFormat: (index) => data[index].day }),
    yAxis: new Axis(),
    tooltip: new Tooltip({ triggers: { [GroupedBar.selectors.bar]: ({ count }) => `Loaves: ${count}` } }),
  }, data);
}

export function donut() {
  root.innerHTML = `<h2>Sold by kind</h2><div id="chart"></div>`;
  const component = new Donut({
    value: (count) => count, arcWidth: 40, centralLabel: "250", centralSubLabel: "Items sold",
  });
  new SingleContainer(root.querySelector("#chart"), { height: 320, component }, [140, 35, 75]);
}
