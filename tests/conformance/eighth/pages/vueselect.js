import { createApp, h } from "vue";
import VSelect from "vue-select";
import "vue-select/dist/vue-select.css";
import "./forms.css";
import { CITIES, FRUITS, root, save } from "./shared.js";

const field = (label, props) => () => createApp(() => [
  h("label", { class: "label", for: "entry" }, label),
  h(VSelect, { inputId: "entry", "onUpdate:modelValue": (value) => save(value ?? "nothing"), ...props }),
]).mount(root);

export const select = field("City", { options: CITIES });
export const multiple = field("Fruits", { options: FRUITS, multiple: true });
