import noUiSlider from "nouislider";
import "nouislider/dist/nouislider.css";
import { $, form } from "./kit.js";

export function slider() {
  form('<p>Volume</p><div id="it"></div>', () => made.get(true));
  const made = noUiSlider.create($("#it"), { start: 30, step: 5, range: { min: 0, max: 100 } });
}
