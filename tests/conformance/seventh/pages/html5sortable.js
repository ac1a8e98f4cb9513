import sortable from "html5sortable/dist/html5sortable.es.js";
import "./forms.css";
import { STEPS, root, save } from "../shared.js";

const cards = (names, style = "") =>
  `<ul class="cards" style="${style}">${names.map((name) => `<li class="card">${name}</li>`).join("")}</ul>`;

export function list() {
  root.innerHTML = `<h2>Steps</h2>${cards(STEPS)}`;
  const [steps] = sortable(".cards", { forcePlaceholderSize: true });
  steps.addEventListener("sortupdate", ({ detail }) => save(detail.destination.items.map((item) => item.textContent)));
}

export function board() {
  const lane = (title, names) => `<section><h2>${title}</h2>${cards(names, "min-height: 230px")}</section>`;
  root.innerHTML = `<div class="board">${lane("Waiting", STEPS)}${lane("Started", [])}</div>`;
  for (const steps of sortable(".cards", { acceptFrom: ".cards", forcePlaceholderSize: true })) {
    steps.addEventListener("sortupdate", ({ detail }) => {
      save(`${detail.item.textContent} in ${detail.item.parentElement.previousElementSibling.textContent}`);
    });
  }
}
