import { Sortable } from "@shopify/draggable";
import "./forms.css";
import { STEPS, root, save } from "./shared.js";

const cards = (names) => `<ul class="cards pile">${names.map((name) => `<li class="card">${name}</li>`).join("")}</ul>`;
const sortable = () => new Sortable(root.querySelectorAll("ul"), { draggable: "li", mirror: {
  constrainDimensions: true } });

export function list() {
  root.innerHTML = cards(STEPS);
  sortable().on("drag:stopped", () => save([...root.querySelectorAll("li")].map((item) => item.textContent)));
}

export function board() {
  const lane = (title, names) => `<section><h2>${title}</h2>${cards(names)}</section>`;
  root.innerHTML = `<div class="board">${lane("Waiting", STEPS)}${lane("Started", [])}</div>`;
  sortable().on("sortable:stop", ({ dragEvent, newContainer }) => {
    save(`${dragEvent.source.textContent} in ${newContainer.previousElementSibling.textContent}`);
  });
}
