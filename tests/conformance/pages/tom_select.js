import TomSelect from "tom-select";
import "tom-select/dist/css/tom-select.css";
import { $, OPTIONS, form } from "./kit.js";

export function select(settings = {}) {
  form(`<label for="fruit">Fruit</label><select id="fruit">${OPTIONS}</select>`, () => $("#fruit").value);
  new TomSelect("#fruit", settings);
}

export const suggestions = () => select({ create: true });
