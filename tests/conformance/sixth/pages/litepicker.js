import { Litepicker } from "litepicker";
import "./forms.css";
import { iso, root, save } from "./shared.js";

const input = (id, label) => `<label class="label" for="${id}">${label}</label><input class="plain" id="${id}">`;
const setup = (picker) => picker.on("selected", (...days) => {
  save(days.filter(Boolean).map((day) => iso(day.toJSDate())).join(" to "));
});

export function british() {
  root.innerHTML = input("day", "Pickup date");
  new Litepicker({ element: root.querySelector("#day"), format: "DD/MM/YYYY",
    startDate: new Date(2024, 3, 16), setup });
}

export function bounded() {
  root.innerHTML = input("day", "Pickup date");
  const element = Object.assign(root.querySelector("#day"), { readOnly: true });
  new Litepicker({
    element, format: "D MMMM YYYY", startDate: new Date(2024, 3, 16), maxDate: new Date(2024, 7, 20),
    numberOfMonths: 2, numberOfColumns: 2, setup,
  });
}
