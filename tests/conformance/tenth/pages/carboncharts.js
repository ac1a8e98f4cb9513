import { DonutChart, SimpleBarChart } from "@carbon/charts";
import "@carbon/charts/styles.css";
import { LOAVES, root } from "./shared.js";

const dataOf = (amounts) => Object.entries(amounts).map(([group, value]) => ({ group, value }));

function draw(Chart, amounts, options) {
  root.innerHTML = `<div></div>`;
  new Chart(root.firstChild, { data: dataOf(amounts), options: { height: "380px", ...options } });
}

const DAYS = { mapsTo: "group", scaleType: "labels" };

export const bars = () =>
  draw(SimpleBarChart, LOAVES, { title: "Sold by day", axes: { left: { mapsTo: "value" }, bottom: DAYS } });

// Monday is at the top.
export const lying = () => draw(SimpleBarChart, LOAVES, {
  title: "Sold by day",
  axes: { left: { ...DAYS, domain: Object.keys(LOAVES).reverse() }, bottom: { mapsTo: "value" } },
});

export const donut = () => draw(DonutChart, { Breads: 140, Cakes: 35, Pastries: 75 }, {
  title: "Sold by kind", donut: { center: { label: "Items" } },
});
