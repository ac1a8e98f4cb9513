import $ from "jquery";
import "daterangepicker";
import "daterangepicker/daterangepicker.css";
import "./forms.css";
import { root, save } from "../shared.js";

function input(label) {
  root.innerHTML = `<label class="label" for="entry">${label}</label><input id="entry" class="plain" size="28">`;
  return $("#entry");
}

const iso = (day) => day.format("YYYY-MM-DD");

export function single() {
  const options = { singleDatePicker: true, showDropdowns: true, autoApply: true, startDate: "04/16/2024" };
  input("Pickup date").daterangepicker(options, (day) => save(iso(day)));
}

export function range() {
  const options = { startDate: "04/02/2024", endDate: "04/05/2024" };
  input("Holiday").daterangepicker(options, (start, end) => save(`${iso(start)} to ${iso(end)}`));
}
