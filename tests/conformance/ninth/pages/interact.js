import interact from "interactjs";
import "./forms.css";
import { root, save } from "./shared.js";

const card = (name) => `<div class="card" style="touch-action: none; user-select: none">${name}</div>`;
const lane = (title, names) => `<section><h2>${title}</h2>${names.map(card).join("")}</section>`;

export function board() {
  root.innerHTML = `
    <div class="board">${lane("Waiting", ["Knead", "Shape", "Bake"])}${lane("Started", ["Weigh"])}</div>`;
  interact(".card").draggable({
    listeners: {
      move: ({ target, pageX, pageY, x0, y0 }) =>
        (target.style.transform = `translate(${pageX - x0}px, ${pageY - y0}px)`),
      end: ({ target }) => (target.style.transform = ""),
    },
  });
  interact("section").dropzone({
    accept: ".card",
    ondrop({ target, relatedTarget }) {
      target.append(relatedTarget);
      save(`${relatedTarget.textContent} in ${target.querySelector("h2").textContent}`);
    },
  });
}
