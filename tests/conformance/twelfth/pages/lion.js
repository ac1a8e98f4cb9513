import "@lion/ui/define/lion-button.js";
import "@lion/ui/define/lion-checkbox-group.js";
import "@lion/ui/define/lion-checkbox.js";
import "@lion/ui/define/lion-combobox.js";
import "@lion/ui/define/lion-dialog.js";
import "@lion/ui/define/lion-input-datepicker.js";
import "@lion/ui/define/lion-input.js";
import "@lion/ui/define/lion-option.js";
import "@lion/ui/define/lion-select-rich.js";
import "@lion/ui/define/lion-switch.js";
import { html, render } from "lit";
import "./forms.css";
import { CITIES, FRUITS, root, save, saveDate, saveFlag } from "../shared.js";

const options = (values) => values.map((value) => html`<lion-option .choiceValue=${value}>${value}</lion-option>`);
const changed = (then) => ({ currentTarget, detail }) => detail?.initialize || then(currentTarget.modelValue);

export const select = () => render(html`<lion-select-rich name="fruit" label="Fruit"
  @model-value-changed=${changed(save)}>${options(FRUITS)}</lion-select-rich>`, root);

export const combobox = () => render(html`<lion-combobox name="city" label="City"
  @model-value-changed=${changed((city) => CITIES.includes(city) && save(city))}>
  ${options(CITIES)}</lion-combobox>`, root);

export const date = () => render(html`<lion-input-datepicker name="day" label="Pickup date"
  .modelValue=${new Date(2024, 3, 16)} @model-value-changed=${changed((day) => day instanceof Date && saveDate(day))}>
  </lion-input-datepicker>`, root);

export const toggle = () => render(html`<lion-switch label="Text reminders"
  @model-value-changed=${changed(({ checked }) => saveFlag(checked))}></lion-switch>`, root);

export const checkboxes = () => render(html`<lion-checkbox-group name="spreads[]" label="Spreads"
  @model-value-changed=${changed(save)}>
  ${["Butter", "Honey", "Jam"].map((name) => html`<lion-checkbox label=${name} .choiceValue=${name}
    .checked=${name !== "Jam"}></lion-checkbox>`)}</lion-checkbox-group>`, root);

export function dialog() {
  const close = ({ target }) => target.dispatchEvent(new Event("close-overlay", { bubbles: true }));
  const submit = (event) => {
    save(root.querySelector("lion-input").modelValue);
    close(event);
  };
  render(html`<lion-dialog><lion-button slot="invoker">Rename recipe</lion-button>
    <div slot="content" class="panel"><h2>Rename</h2>
      <lion-input name="title" label="Title" .modelValue=${"Brioche"}></lion-input><br>
      <lion-button @click=${close}>Cancel</lion-button> <lion-button @click=${submit}>Save</lion-button>
    </div></lion-dialog>`, root);
}
