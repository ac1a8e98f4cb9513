import "@telekom/scale-components/dist/scale-components/scale-components.css";
import { defineCustomElements } from "@telekom/scale-components/loader";
import { ACTIONS, CITIES, SIZES, root, save, saveFlag } from "./shared.js";

defineCustomElements();

function draw(html, saved) {
  root.innerHTML = html;
  if (saved) root.firstElementChild.addEventListener("scale-change", ({ detail }) => saved(detail));
}

export function select() {
  const items = CITIES.map((city) =>
    `<scale-dropdown-select-item value="${city}">${city}</scale-dropdown-select-item>`);
  draw(`<scale-dropdown-select label="City">${items.join("")}</scale-dropdown-select>`, ({ value }) => save(value));
}

export function date() {
  draw(`<scale-date-picker label="Pickup date" value="2024-04-16"></scale-date-picker>`, ({ value }) => save(value));
}

export function toggle() {
  draw(`<scale-switch label="Text reminders" checked></scale-switch>`, ({ value }) => saveFlag(value));
}

export function radios() {
  const buttons = SIZES.map((size) =>
    `<scale-radio-button name="size" value="${size}" label="${size}"></scale-radio-button>`);
  draw(`<scale-radio-button-group label="Loaf size">${buttons.join("")}</scale-radio-button-group>`);
  root.addEventListener("change", ({ target }) => save(target.value));
}

export function slider() {
  draw(`<scale-slider label="Proofing minutes" min="20" max="120" step="5" value="45"></scale-slider>`, save);
}

export function modal() {
  draw(`
    <scale-button id="open">Show invoice</scale-button>
    <scale-modal heading="Invoice" size="small">
      <p>Goods: $71.00</p><p>Delivery: $4.75</p><p>Amount due: $75.75</p>
      <scale-button slot="action" id="done">Done</scale-button>
    </scale-modal>`);
  const dialog = root.querySelector("scale-modal");
  root.querySelector("#open").addEventListener("click", () => (dialog.opened = true));
  root.querySelector("#done").addEventListener("click", () => (dialog.opened = false));
}

export function rename() {
  draw(`
    <scale-button id="open">Rename recipe</scale-button>
    <scale-modal heading="New name" size="small">
      <scale-text-field label="Title" value="Brioche"></scale-text-field>
      <scale-button slot="action" id="save">Save</scale-button>
    </scale-modal>`);
  const dialog = root.querySelector("scale-modal");
  root.querySelector("#open").addEventListener("click", () => (dialog.opened = true));
  root.querySelector("#save").addEventListener("click", () => {
    save(root.querySelector("scale-text-field").value);
    dialog.opened = false;
  });
}

export function menu() {
  const item = (name) =>
    `<scale-menu-flyout-item ${name === "Archive" ? "disabled" : ""}>${name}</scale-menu-flyout-item>`;
  draw(`
    <scale-menu-flyout>
      <scale-button slot="trigger">Actions</scale-button>
      <scale-menu-flyout-list>${ACTIONS.map(item).join("")}</scale-menu-flyout-list>
    </scale-menu-flyout>`);
  root.addEventListener("scale-select", ({ detail }) => save(detail.item.textContent));
}
