import AirDatepicker from "air-datepicker";
import "air-datepicker/air-datepicker.css";
import english from "air-datepicker/locale/en";
import { DUE, LAST_DAY, form, iso } from "./kit.js";

export function date() {
  form('<label for="due">Due</label> <input id="due" readonly>', () => iso(picker.selectedDates[0]));
  const picker = new AirDatepicker("#due", { locale: english.default ?? english, selectedDates: [DUE], startDate: DUE, maxDate: LAST_DAY });
}
