import "virtual-select-plugin/dist/virtual-select.min.css";
import "virtual-select-plugin/dist/virtual-select.min.js";
import "./forms.css";
import { CITIES, FRUITS, root, save } from "./shared.js";

function draw(label, options, settings) {
  root.innerHTML = `<label class="label" id="name">${label}</label><div id="pick"></div>`;
  window.VirtualSelect.init({ ele: "#pick", ariaLabelledby: "name", options, ...settings });
  root.querySelector("#pick").addEventListener("change", ({ currentTarget }) => save(currentTarget.value));
}

export const search = () => draw("City", CITIES, { search: true });
export const multiple = () => draw("Fruits", FRUITS, { multiple: true });
