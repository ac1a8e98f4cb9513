import Choices from "choices.js";
import "choices.js/public/assets/styles/choices.css";
import { $, OPTIONS, form } from "./kit.js";

export function select() {
  form(`<label for="fruit">Fruit</label><select id="fruit">${OPTIONS}</select>`, () => $("#fruit").value);
  new Choices("#fruit", { shouldSort: false });
}
