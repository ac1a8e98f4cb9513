import "js-datepicker/dist/datepicker.min.css";
import datepicker from "js-datepicker";
import { root, saveDate } from "../shared.js";

function draw(options) {
  root.innerHTML = `<p><label for="pickup">Pickup date</label></p>
    <div><input id="pickup" autocomplete="off" style="font: inherit; padding: 6px"></div>`;
  datepicker("#pickup", {
    dateSelected: new Date(2024, 3, 16), onSelect: (_, day) => saveDate(day), ...options,
  });
}

export const popup = () => draw({});
export const british = () => draw({
  startDay: 1, formatter: (input, day) => (input.value = day.toLocaleDateString("en-GB")),
});
export const weekdays = () => draw({ alwaysShow: true, noWeekends: true });
