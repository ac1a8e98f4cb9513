import "@carbon/web-components/es/components/button/index.js";
import "@carbon/web-components/es/components/checkbox/index.js";
import "@carbon/web-components/es/components/combo-box/index.js";
import "@carbon/web-components/es/components/dropdown/index.js";
import "@carbon/web-components/es/components/menu/index.js";
import "@carbon/web-components/es/components/menu-button/index.js";
import "@carbon/web-components/es/components/modal/index.js";
import "@carbon/web-components/es/components/radio-button/index.js";
import "@carbon/web-components/es/components/slider/index.js";
import "@carbon/web-components/es/components/toggle/index.js";
import { ACTIONS, CITIES, FRUITS, SIZES, root, save, saveFlag, say } from "./shared.js";

const each = (tag, names) => names.map((name) => `<${tag} value="${name}">${name}</${tag}>`).join("");
const on = (name, listener) => root.addEventListener(name, listener);

export function dropdown() {
  root.innerHTML = `<cds-dropdown title-text="Fruit" label="Choose an option">
    ${each("cds-dropdown-item", FRUITS)}</cds-dropdown>`;
  on("cds-dropdown-selected", ({ detail }) => save(detail.item.value));
}

export function combobox() {
  root.innerHTML = `<cds-combo-box title-text="City" label="Filter...">
    ${each("cds-combo-box-item", CITIES)}</cds-combo-box>`;
  on("cds-combo-box-selected", ({ detail }) => save(detail.item?.value ?? "nothing"));
}

export function toggle() {
  root.innerHTML = `<cds-toggle toggled label-text="Text reminders" label-a="On" label-b="Off"></cds-toggle>`;
  on("cds-toggle-changed", ({ target }) => saveFlag(target.toggled));
}

export function checkboxes() {
  root.innerHTML = `<cds-checkbox-group legend-text="Spreads">
    <cds-checkbox value="Butter" checked>Butter</cds-checkbox>
    <cds-checkbox value="Honey" checked>Honey</cds-checkbox>
    <cds-checkbox value="Jam">Jam</cds-checkbox></cds-checkbox-group>`;
  const boxes = [...root.querySelectorAll("cds-checkbox")];
  on("cds-checkbox-changed", () => save(boxes.filter((box) => box.checked).map((box) => box.value)));
}

export function radios() {
  const buttons = SIZES.map((size) => `<cds-radio-button label-text="${size}" value="${size}"></cds-radio-button>`);
  root.innerHTML = `<cds-radio-button-group legend-text="Loaf size" name="size" value="Small">
    ${buttons.join("")}</cds-radio-button-group>`;
  on("cds-radio-button-group-changed", ({ detail }) => save(detail.value));
}

export function slider() {
  root.innerHTML = `<cds-slider label-text="Oven temperature" min="150" max="250" step="10" value="200">
    <cds-slider-input aria-label="Slider value" type="number"></cds-slider-input></cds-slider>`;
  on("cds-slider-changed", ({ detail }) => save(detail.value));
}

export function confirm() {
  root.innerHTML = `<cds-button kind="danger">Delete recipe</cds-button>
    <cds-modal size="sm">
      <cds-modal-header>
        <cds-modal-close-button></cds-modal-close-button><cds-modal-heading>Delete Brioche?</cds-modal-heading>
      </cds-modal-header>
      <cds-modal-body><cds-modal-body-content>This cannot be undone.</cds-modal-body-content></cds-modal-body>
      <cds-modal-footer>
        <cds-modal-footer-button kind="secondary" data-modal-close>Cancel</cds-modal-footer-button>
        <cds-modal-footer-button kind="danger">Delete</cds-modal-footer-button>
      </cds-modal-footer>
    </cds-modal>`;
  const modal = root.querySelector("cds-modal");
  const [cancel, agree] = root.querySelectorAll("cds-modal-footer-button");
  root.querySelector("cds-button").addEventListener("click", () => (modal.open = true));
  cancel.addEventListener("click", () => say("Kept: Brioche"));
  agree.addEventListener("click", () => { modal.open = false; say("Deleted: Brioche"); });
}

export function menu() {
  const item = (name) => `<cds-menu-item label="${name}" ${name === "Archive" ? "disabled" : ""}></cds-menu-item>`;
  root.innerHTML = `<cds-menu-button label="Actions" menu-alignment="bottom-start">
    <cds-menu>${ACTIONS.map(item).join("")}</cds-menu></cds-menu-button>`;
  for (const entry of root.querySelectorAll("cds-menu-item:not([disabled])")) {
    entry.addEventListener("click", () => save(entry.label));
  }
}
