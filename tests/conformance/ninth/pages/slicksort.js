import { createApp, h, reactive, ref } from "vue";
import { SlickItem, SlickList, plugin } from "vue-slicksort";
import "./forms.css";
import { STEPS, root, save } from "./shared.js";

const mount = (render) => createApp({ render }).use(plugin).mount(root);
const cards = (names) => () =>
  names.map((name, index) => h(SlickItem, { tag: "li", class: "card", key: name, index }, () => name));

export function list() {
  const steps = ref(STEPS);
  const update = (next) => save((steps.value = next));
  mount(() => [
    h("h2", "Steps"),
    h(SlickList, {
      tag: "ul", class: "cards", axis: "y", list: steps.value, "onUpdate:list": update,
    }, cards(steps.value)),
  ]);
}

export function board() {
  const lanes = reactive({ Waiting: ["Knead", "Shape", "Bake"], Started: ["Weigh"] });
  const lane = (title) => h("section", [
    h("h2", title),
    h(SlickList, {
      tag: "ul", class: "cards", style: "min-height: 220px", axis: "y", group: "steps", list: lanes[title],
      "onUpdate:list": (next) => (lanes[title] = next),
      onSortInsert: ({ value }) => save(`${value} in ${title}`),
    }, cards(lanes[title])),
  ]);
  mount(() => h("div", { class: "board" }, Object.keys(lanes).map(lane)));
}
