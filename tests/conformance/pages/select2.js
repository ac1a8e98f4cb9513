import jQuery from "jquery";
import addSelect2 from "select2";
import "select2/dist/css/select2.css";
import { $, OPTIONS, form } from "./kit.js";

export function select() {
  // Select2 4.0 uses these, which jQuery 4 dropped.
  Object.assign(jQuery, { isArray: Array.isArray, isFunction: (it) => typeof it === "function", trim: (it) => String(it ?? "").trim() });
  addSelect2(window, jQuery);
  form(`<label for="fruit">Fruit</label> <select id="fruit" style="width: 300px">${OPTIONS}</select>`, () => $("#fruit").value);
  jQuery("#fruit").select2();
}
