import { DuetDatePicker } from "@duetds/date-picker/custom-element";
import "@duetds/date-picker/dist/duet/themes/default.css";
import "./forms.css";
import { root, save } from "../shared.js";

customElements.define("duet-date-picker", DuetDatePicker);

export function date() {
  root.innerHTML = `<label class="label" for="day">Pickup date</label>
    <duet-date-picker identifier="day"></duet-date-picker>`;
  root.lastElementChild.addEventListener("duetChange", ({ detail }) => save(detail.value || "no date"));
}

export function european() {
  root.innerHTML = `<label class="label" for="day">Pickup date</label>`;
  const picker = Object.assign(document.createElement("duet-date-picker"), { identifier: "day", value: "2024-04-16" });
  picker.dateAdapter = {
    parse(text = "", createDate) {
      const parts = text.match(/^(\d{1,2})\.(\d{1,2})\.(\d{4})$/);
      if (parts) return createDate(parts[3], parts[2], parts[1]);
    },
    format: (day) => `${day.getDate()}.${day.getMonth() + 1}.${day.getFullYear()}`,
  };
  picker.localization = { ...picker.localization, placeholder: "DD.MM.YYYY" };
  picker.addEventListener("duetChange", ({ detail }) => save(detail.value || "no date"));
  root.append(picker);
}
