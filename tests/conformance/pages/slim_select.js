import SlimSelect from "slim-select";
import "slim-select/styles";
import { $, OPTIONS, form } from "./kit.js";

export function select() {
  form(`<label for="fruit">Fruit</label><select id="fruit">${OPTIONS}</select>`, () => $("#fruit").value);
  new SlimSelect({ select: "#fruit" });
}
