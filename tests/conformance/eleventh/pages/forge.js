import * as Forge from "@tylertech/forge";
import "@tylertech/forge/dist/forge.css";
import { ACTIONS, CITIES, FRUITS, SIZES, root, save, saveDate, saveFlag } from "../shared.js";

Forge.defineComponents();

const find = (selector) => root.querySelector(selector);
const optionsOf = (values) => values.map((value) => ({ label: value, value }));
const select = (label, values) => `<forge-select label="${label}">
  ${values.map((value) => `<forge-option value="${value}">${value}</forge-option>`).join("")}</forge-select>`;
const box = (label) => `<forge-text-field><label for="entry">${label}</label>
  <input id="entry" type="text" autocomplete="off"></forge-text-field>`;

export function list() {
  root.innerHTML = select("City", CITIES);
  find("forge-select").addEventListener("change", ({ detail }) => save(detail));
}

export function autocomplete() {
  root.innerHTML = `<forge-autocomplete>${box("City")}</forge-autocomplete>`;
  const field = find("forge-autocomplete");
  field.filter = (text) => optionsOf(CITIES.filter((city) => city.toLowerCase().includes(text.toLowerCase())));
  field.addEventListener("forge-autocomplete-change", ({ detail }) => save(detail ?? "no city"));
}

export function date() {
  root.innerHTML = `<forge-date-picker>${box("Pickup date")}</forge-date-picker>`;
  find("forge-date-picker").addEventListener("forge-date-picker-change", ({ detail }) => saveDate(detail));
}

export function calendar() {
  root.innerHTML = `<fieldset style="width: 340px"><legend>Pickup date</legend><forge-calendar></forge-calendar>
    </fieldset>`;
  const field = find("forge-calendar");
  Object.assign(field, { max: new Date(2024, 7, 20), year: 2024, month: 3, value: new Date(2024, 3, 16) });
  field.addEventListener("forge-calendar-date-select", ({ detail }) => saveDate(detail.date));
}

export function toggle() {
  root.innerHTML = `<forge-switch>Text reminders</forge-switch>`;
  find("forge-switch").addEventListener("forge-switch-change", ({ detail }) => saveFlag(detail));
}

export function slider() {
  root.innerHTML = `<p>Oven temperature</p>
    <forge-slider data-aria-label="Oven temperature" min="140" max="260" step="5" value="200"></forge-slider>`;
  find("forge-slider").addEventListener("forge-slider-change", ({ detail }) => save(detail.value));
}

export function dialog() {
  root.innerHTML = `<forge-button id="new" variant="raised">New recipe</forge-button>
    <forge-dialog label="New recipe" description="Name the recipe and choose its size">
      <forge-toolbar><h2 slot="start" class="forge-typography--heading4">New recipe</h2></forge-toolbar>
      <forge-stack style="width: 360px; padding: 16px">${box("Title")}${select("Size", SIZES)}</forge-stack>
      <forge-toolbar inverted>
        <forge-button slot="end" id="cancel">Cancel</forge-button>
        <forge-button slot="end" id="save" variant="raised">Save</forge-button>
      </forge-toolbar>
    </forge-dialog>`;
  const modal = find("forge-dialog");
  find("#new").addEventListener("click", () => (modal.open = true));
  find("#cancel").addEventListener("click", () => (modal.open = false));
  find("#save").addEventListener("click", () => {
    modal.open = false;
    save([find("#entry").value, find("forge-select").value || "no size"]);
  });
}

export function menu() {
  root.innerHTML = `<forge-menu><forge-button variant="outlined">Actions</forge-button></forge-menu>`;
  const shelves = { label: "Move to", value: "Move to", options: optionsOf(["Breads", "Cakes", "Pastries"]) };
  find("forge-menu").options = [...optionsOf(ACTIONS), shelves];
  find("forge-menu").addEventListener("forge-menu-select", ({ detail }) => save(detail.value));
}
