import $ from "jquery";
import { LOAVES, LOAVES_LAST_WEEK, root } from "../shared.js";

async function prepare(html) {
  window.jQuery = window.$ = $;
  await import("flot/dist/es5/jquery.flot.js");
  root.innerHTML = `<h2>Sold by day</h2>${html}<div id="chart" style="width: 500px; height: 300px"></div>`;
}
const pointsOf = (loaves) => Object.values(loaves).map((count, index) => [index, count]);
const axes = {
  xaxis: { ticks: Object.keys(LOAVES).map((day, index) => [index, day]), min: -0.5, max: 4.5, autoScale: "none" },
  yaxis: { min: 0, max: 60, autoScale: "none" },
};

export async function bars() {
  await prepare("<p><button>Show last week</button></p>");
  const draw = (loaves) => $.plot("#chart", [pointsOf(loaves)], {
    ...axes, series: { bars: { show: true, barWidth: 0.6, align: "center" } },
  });
  draw(LOAVES);
  $("button").on("click", () => draw(LOAVES_LAST_WEEK));
}

export async function tooltip() {
  await prepare("");
  $.plot("#chart", [pointsOf(LOAVES)], {
    ...axes, grid: { hoverable: true }, series: { bars: { show: true, barWidth: 0.6, align: "center" } },
  });
  const tip = $("<div>").css({
    position: "absolute", display: "none", border: "1px solid #fdd", padding: 2, background: "#fee",
    pointerEvents: "none",
  }).appendTo("body");
  $("#chart").on("plothover", (_, position, item) => {
    if (item) tip.text(`Loaves: ${item.datapoint[1]}`).css({ top: item.pageY + 5, left: item.pageX + 5 }).show();
    else tip.hide();
  });
}
