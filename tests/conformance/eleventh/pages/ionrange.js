import $ from "./jquery.js";
import "ion-rangeslider";
import "ion-rangeslider/css/ion.rangeSlider.css";
import "./forms.css";
import { root, save } from "../shared.js";

function slider(label, options) {
  root.innerHTML = `<label class="label" for="entry">${label}</label><input id="entry" type="text">`;
  $("#entry").ionRangeSlider({ ...options, onChange: ({ from }) => save(from) });
}

export const plain = () => slider("Servings", { min: 1, max: 12, from: 4 });
export const stepped = () =>
  slider("Oven temperature", { skin: "round", min: 140, max: 260, step: 10, from: 200, grid: true, postfix: " °C" });
