import { ActionSheet, Button, DatePicker, Dialog, Locale, Option, Select, Slider, Switch } from "@varlet/ui";
import "@varlet/ui/es/style.mjs";
import { createApp, h, ref } from "vue";
import "./forms.css";
import { ACTIONS, CITIES, FRUITS, root, save, saveFlag, say } from "./shared.js";

Locale.add("en-US", Locale.enUS);
Locale.use("en-US");

const mount = (render) => createApp({ render }).mount(root);
const model = (value, saved) => ({
  modelValue: value.value,
  "onUpdate:modelValue": (next) => saved((value.value = next)),
});
const options = (names) => () => names.map((label) => h(Option, { label, key: label }));

export function select() {
  const city = ref();
  mount(() => h(Select, { placeholder: "City", variant: "outlined", ...model(city, save) }, options(CITIES)));
}

export function multiple() {
  const fruits = ref([]);
  const props = { placeholder: "Fruits", multiple: true, chip: true };
  mount(() => h(Select, { ...props, ...model(fruits, save) }, options(FRUITS)));
}

export function calendar() {
  const day = ref("2024-04-16");
  mount(() => h("fieldset", [h("legend", "Pickup date"), h(DatePicker, model(day, save))]));
}

export function toggle() {
  const on = ref(false);
  mount(() => h("div", { class: "inline" }, [h("span", "Text reminders"), h(Switch, model(on, saveFlag))]));
}

export function slider() {
  const value = ref(30);
  mount(() => h("div", [h("span", { class: "label" }, "Sweetness"), h(Slider, { step: 10, ...model(value, save) })]));
}

export function confirm() {
  const ask = async () => {
    const answer = await Dialog({ title: "Delete Brioche?", message: "This cannot be undone." });
    say(answer === "confirm" ? "Deleted: Brioche" : "Kept: Brioche");
  };
  mount(() => h(Button, { type: "danger", onClick: ask }, () => "Delete recipe"));
}

export function sheet() {
  const actions = ACTIONS.map((name) => ({ name, disabled: name === "Archive" }));
  const open = () => ActionSheet({ actions, onSelect: ({ name }) => save(name) });
  mount(() => h(Button, { type: "primary", onClick: open }, () => "Actions"));
}
