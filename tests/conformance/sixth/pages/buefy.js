import Buefy from "buefy";
import "buefy/dist/css/buefy.css";
import { createApp, h, ref, resolveComponent, watch } from "vue";
import { ACTIONS, CITIES, FRUITS, root, save, saveDate, saveFlag, say } from "./shared.js";

// Buefy ships no icons. Its docs let an app bring its own component.
const PATHS = { "chevron-left": "M15 6l-6 6 6 6", "chevron-right": "M9 6l6 6-6 6" };
const Icon = ({ icon }) => h("svg", { width: 24, height: 24, fill: "none", stroke: "currentColor",
  "stroke-width": 2 }, [
  h("path", { d: PATHS[icon[1].replace("mdi-", "")] }),
]);
Icon.props = ["icon", "size"];

const mount = (render) => createApp({ render }).use(Buefy, { defaultIconComponent: Icon }).mount(root);
const b = (name, ...rest) => h(resolveComponent(`b-${name}`), ...rest);
const field = (label, draw) => mount(() => b("field", { label }, draw));
const matching = (names, text) => names.filter((name) => name.toLowerCase().includes(text.toLowerCase()));

// What v-model compiles to.
function model(first, changed = () => {}) {
  const value = ref(first);
  watch(value, changed, { deep: true });
  return () => ({ modelValue: value.value, "onUpdate:modelValue": (next) => (value.value = next) });
}

export function autocomplete() {
  const text = model("");
  field("City", () => b("autocomplete", {
    ...text(), placeholder: "e.g. Athens", data: matching(CITIES, text().modelValue),
    onSelect: (city) => save(city ?? "no city"),
  }, { empty: () => "No results found" }));
}

export function tags() {
  const chosen = model(["Fig"], save);
  const offered = ref(FRUITS);
  field("Fruits", () => b("taginput", {
    ...chosen(), autocomplete: true, placeholder: "Add a fruit", data: offered.value,
    onTyping: (text) => (offered.value = matching(FRUITS, text)),
  }));
}

export function date() {
  const day = model(new Date(2024, 3, 16), saveDate);
  field("Pickup date", () => b("datepicker", { ...day(), placeholder: "Click to select..." }));
}

export function inline() {
  const day = model(new Date(2024, 3, 16), saveDate);
  field("Pickup date", () => b("datepicker", { ...day(), inline: true, unselectableDaysOfWeek: [0] }));
}

export function toggle() {
  const on = model(false, saveFlag);
  mount(() => b("field", null, () => b("switch", on(), () => "Text reminders")));
}

export function slider() {
  const servings = model(4, save);
  field("Servings", () => b("slider", { ...servings(), min: 1, max: 12, ticks: true }));
}

export function confirm() {
  const ask = () => app.$buefy.dialog.confirm({
    title: "Deleting Brioche", message: "Are you sure? This cannot be undone.",
    confirmText: "Delete", type: "is-danger",
    onConfirm: () => say("Deleted: Brioche"), onCancel: () => say("Kept: Brioche"),
  });
  const app = mount(() => b("button", { label: "Delete recipe", onClick: ask }));
}

export function menu() {
  mount(() => b("dropdown", { ariaRole: "list" }, {
    trigger: () => b("button", { label: "Actions", type: "is-primary" }),
    default: () => ACTIONS.map((name) => (
      b("dropdown-item", { ariaRole: "listitem", disabled: name === "Archive", onClick: () => save(name) }, () => name)
    )),
  }));
}
