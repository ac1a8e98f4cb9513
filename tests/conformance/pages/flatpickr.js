import flatpickr from "flatpickr";
import "flatpickr/dist/flatpickr.css";
import { $, DUE, LAST_DAY, form } from "./kit.js";

export function date(settings = {}) {
  form('<label for="due">Due</label> <input id="due">', () => $("#due").value);
  flatpickr("#due", { defaultDate: DUE, maxDate: LAST_DAY, ...settings });
}

export const writtenOut = () => date({ altInput: true, altFormat: "F j, Y", weekNumbers: true });
