import Pikaday from "pikaday";
import "pikaday/css/pikaday.css";
import { $, DUE, LAST_DAY, form, iso } from "./kit.js";

export function date() {
  form('<label for="due">Due</label> <input id="due" readonly>', () => iso(picker.getDate()));
  const picker = new Pikaday({ field: $("#due"), defaultDate: DUE, setDefaultDate: true, maxDate: LAST_DAY, toString: (day) => day.toDateString() });
}
