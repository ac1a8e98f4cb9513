import "@vueform/multiselect/themes/default.css";
import "./forms.css";
import Multiselect from "@vueform/multiselect";
import { createApp, h, ref } from "vue";
import { CITIES, FRUITS, root, save, say } from "./shared.js";

function draw(label, props, first, after = () => null) {
  const value = ref(first);
  const update = (next) => { value.value = next; save(next); };
  createApp(() => [
    h("label", { class: "label", for: "entry" }, label),
    h(Multiselect, { id: "entry", searchable: true, modelValue: value.value, "onUpdate:modelValue": update, ...props }),
    after(value.value),
  ]).mount(root);
}

export const search = () => draw("City", { options: CITIES }, "Oslo");

export const tags = () => draw("Fruits", { mode: "tags", closeOnSelect: false, options: FRUITS }, [], (fruits) => (
  h("p", h("button", { class: "plain", onClick: () => say(`Ordered: ${fruits.join(", ")}`) }, "Place order"))
));
