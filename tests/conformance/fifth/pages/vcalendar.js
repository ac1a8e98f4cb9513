import "vanilla-calendar-pro/styles/index.css";
import "./forms.css";
import { Calendar } from "vanilla-calendar-pro";
import { root, save } from "./shared.js";

const APRIL = { selectedDates: ["2024-04-16"], selectedMonth: 3, selectedYear: 2024, selectedTheme: "light" };

export function inline() {
  root.innerHTML = `<fieldset><legend>Pickup date</legend><div id="calendar"></div></fieldset>`;
  new Calendar("#calendar", {
    ...APRIL, dateMin: "2024-01-01", dateMax: "2024-08-20",
    onClickDate: (self) => save(self.context.selectedDates[0] ?? "no date"),
  }).init();
}

export function popup() {
  root.innerHTML = `<label class="label" for="day">Pickup date</label>
    <input class="plain" id="day" value="2024-04-16" readonly>`;
  new Calendar("#day", {
    ...APRIL, inputMode: true,
    onChangeToInput(self) {
      const [day] = self.context.selectedDates;
      self.context.inputElement.value = day ?? "";
      save(day ?? "no date");
      if (day) self.hide();
    },
  }).init();
}
