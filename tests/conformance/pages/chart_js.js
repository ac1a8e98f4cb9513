import Chart from "chart.js/auto";
import { $, SALES, page } from "./kit.js";

export function chart() {
  page("<canvas></canvas>");
  new Chart($("canvas"), { type: "bar", data: { datasets: [{ label: "Sales", data: SALES, backgroundColor: "#2563eb" }] } });
}
