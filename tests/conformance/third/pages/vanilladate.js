import { Datepicker, DateRangePicker } from "vanillajs-datepicker";
import "vanillajs-datepicker/css/datepicker.css";
import "./forms.css";
import { DELIVERY_DAY, FIRST_DAY, LAST_DAY, root, save, saveDate } from "./shared.js";

export function popup() {
  root.innerHTML = `<label for="day" class="label">Delivery date</label>
    <input id="day" class="plain" placeholder="dd/mm/yyyy">`;
  const input = root.querySelector("input");
  new Datepicker(input, {
    format: "dd/mm/yyyy", autohide: true, defaultViewDate: DELIVERY_DAY, minDate: FIRST_DAY, maxDate: LAST_DAY,
  });
  input.addEventListener("changeDate", (event) => saveDate(event.detail.date));
}

export function inline() {
  root.innerHTML = `<fieldset><legend>Delivery date</legend><div id="day" data-date="03/12/2024"></div></fieldset>`;
  const calendar = root.querySelector("#day");
  new Datepicker(calendar, { daysOfWeekDisabled: [0] });
  calendar.addEventListener("changeDate", (event) => saveDate(event.detail.date));
}

export function range() {
  root.innerHTML = `<div class="inline">
    <label for="start">Start date</label><input id="start" class="plain" size="10" value="03/12/2024">
    <label for="end">End date</label><input id="end" class="plain" size="10" value="03/15/2024">
  </div>`;
  const picker = new DateRangePicker(root.firstElementChild, { autohide: true });
  for (const input of picker.inputs) {
    input.addEventListener("changeDate", () => save(picker.getDates("yyyy-mm-dd").join(" to ")));
  }
}
