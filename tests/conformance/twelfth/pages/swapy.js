import { createSwapy } from "swapy";
import "./forms.css";
import { STEPS, root, save } from "../shared.js";

function draw(layout) {
  const slots = STEPS.map((step, index) => `<div data-swapy-slot="slot-${index}">
    <div class="card" style="margin: 0; padding: 24px" data-swapy-item="${step}">${step}</div></div>`);
  root.innerHTML = `<h2>Steps</h2><div style="display: grid; gap: 8px; ${layout}">${slots.join("")}</div>`;
  createSwapy(root.lastElementChild, { swapMode: "drop" })
    .onSwap(({ newSlotItemMap }) => save(newSlotItemMap.asArray.map(({ item }) => item)));
}

export const list = () => draw("");
export const tiles = () => draw("grid-template-columns: 1fr 1fr");
