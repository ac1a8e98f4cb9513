import Muuri from "muuri";
import "./forms.css";
import { STEPS, root, save } from "../shared.js";

const cards = (names) =>
  `<ul class="cards">${names.map((name) => `<li><div class="card">${name}</div></li>`).join("")}</ul>`;
const nameOf = (item) => item.getElement().textContent;

export function list() {
  root.innerHTML = cards(STEPS);
  const grid = new Muuri(".cards", { dragEnabled: true, dragAxis: "y" });
  grid.on("dragReleaseEnd", () => save(grid.getItems().map(nameOf)));
}

export function board() {
  const lanes = Object.entries({ Waiting: STEPS.slice(2), Started: ["Knead"], Done: ["Weigh"] });
  const sections = lanes.map(([title, names]) => `<section><h2>${title}</h2>${cards(names)}</section>`);
  root.innerHTML = `<div class="board">${sections.join("")}</div>`;
  const grids = [...root.querySelectorAll(".cards")].map((element, index) =>
    new Muuri(element, { dragEnabled: true, dragSort: () => grids })
      .on("dragReleaseEnd", (item) => save(`${nameOf(item)} in ${lanes[index][0]}`)),
  );
}
