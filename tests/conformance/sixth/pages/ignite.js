import {
  IgcButtonComponent, IgcCalendarComponent, IgcComboComponent, IgcDatePickerComponent, IgcDialogComponent,
  IgcDropdownComponent, IgcInputComponent, IgcRadioGroupComponent, IgcSelectComponent, IgcSliderComponent,
  IgcSwitchComponent, defineComponents,
} from "igniteui-webcomponents";
import "igniteui-webcomponents/themes/light/bootstrap.css";
import { ACTIONS, CITIES, FRUITS, SIZES, root, save, saveDate, saveFlag } from "./shared.js";

defineComponents(
  IgcButtonComponent, IgcCalendarComponent, IgcComboComponent, IgcDatePickerComponent, IgcDialogComponent,
  IgcDropdownComponent, IgcInputComponent, IgcRadioGroupComponent, IgcSelectComponent, IgcSliderComponent,
  IgcSwitchComponent,
);

function draw(html, changed) {
  root.innerHTML = html;
  root.addEventListener("igcChange", ({ detail }) => changed?.(detail));
}
const each = (names, html) => names.map(html).join("");

export const select = () => draw(
  `<igc-select label="Fruit" placeholder="Choose a fruit">
    ${each(FRUITS, (name) => `<igc-select-item value="${name}">${name}</igc-select-item>`)}
  </igc-select>`,
  (item) => save(item.value),
);

export function combo() {
  draw(
    `<igc-combo label="Cities" placeholder="Pick cities" display-key="name" value-key="name"></igc-combo>`,
    ({ newValue }) => save(newValue),
  );
  root.firstChild.data = CITIES.map((name) => ({ name }));
}

export const date = () => draw(`<igc-date-picker label="Pickup date"></igc-date-picker>`, saveDate);

export const calendar = () => draw(
  `<fieldset><legend>Pickup date</legend><igc-calendar value="2024-04-16" hide-header></igc-calendar></fieldset>`,
  saveDate,
);

export const toggle = () => draw(`<igc-switch checked>Text reminders</igc-switch>`, ({ checked }) => saveFlag(checked));

export const radios = () => draw(
  `<label id="size">Loaf size</label>
  <igc-radio-group aria-labelledby="size">
    ${each(SIZES, (name) => `<igc-radio name="size" value="${name}">${name}</igc-radio>`)}
  </igc-radio-group>`,
  ({ value }) => save(value),
);

export const slider = () => draw(
  `<p>Sweetness</p><igc-slider aria-label="Sweetness" min="0" max="100" step="10" value="30"></igc-slider>`,
  save,
);

export function dialog() {
  draw(`<igc-button id="open">Rename recipe</igc-button>
    <igc-dialog title="Rename">
      <igc-input label="Title" value="Brioche"></igc-input>
      <igc-button slot="footer" id="cancel" variant="flat">Cancel</igc-button>
      <igc-button slot="footer" id="save">Save</igc-button>
    </igc-dialog>`);
  const box = root.querySelector("igc-dialog");
  root.querySelector("#open").addEventListener("click", () => box.show());
  root.querySelector("#cancel").addEventListener("click", () => box.hide());
  root.querySelector("#save").addEventListener("click", () => {
    save(root.querySelector("igc-input").value);
    box.hide();
  });
}

export const menu = () => draw(
  `<igc-dropdown>
    <igc-button slot="target">Actions</igc-button>
    ${each(ACTIONS, (name) => `<igc-dropdown-item ${name === "Archive" ? "disabled" : ""}>${name}</igc-dropdown-item>`)}
  </igc-dropdown>`,
  (item) => save(item.value),
);
