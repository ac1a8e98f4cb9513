import { GridStack } from "gridstack";
import "gridstack/dist/gridstack.min.css";
import "./forms.css";
import { STEPS, root, save } from "../shared.js";

const tile = (name, y) => `<div class="grid-stack-item" gs-x="0" gs-y="${y}" gs-id="${name}">
  <div class="grid-stack-item-content card">${name}</div></div>`;
const options = { column: 1, cellHeight: 70, margin: 5, disableResize: true };

export function list() {
  root.innerHTML = `<h2>Steps</h2><div class="grid-stack">${STEPS.map(tile).join("")}</div>`;
  const grid = GridStack.init(options);
  grid.on("change", () => save(grid.save(false).sort((a, b) => a.y - b.y).map(({ id }) => id)));
}

export function board() {
  const lane = (title, names) => `<section><h2>${title}</h2>
    <div class="grid-stack">${names.map(tile).join("")}</div></section>`;
  root.innerHTML = `<div class="board">${lane("Waiting", STEPS.slice(1))}${lane("Started", ["Weigh"])}</div>`;
  for (const grid of GridStack.initAll({ ...options, minRow: 4, acceptWidgets: true })) {
    grid.on("dropped", (_, __, node) => save(`${node.id} in ${grid.el.previousElementSibling.textContent}`));
  }
}
