import "mdui";
import "mdui/mdui.css";
import "./forms.css";
import { ACTIONS, CITIES, FRUITS, SIZES, root, save, saveFlag } from "../shared.js";

const tags = (tag, names) => names.map((name) => `<${tag} value="${name}">${name}</${tag}>`).join("");

const page = (html, changed) => () => {
  root.innerHTML = html;
  root.addEventListener("change", ({ target }) => changed(target));
};

const saveValue = ({ value }) => save(value);

export const select = page(
  `<mdui-select label="City">${tags("mdui-menu-item", CITIES.slice(0, 12))}</mdui-select>`,
  saveValue,
);

export const multiple = page(
  `<mdui-select label="Fruits" multiple>${tags("mdui-menu-item", FRUITS.slice(0, 7))}</mdui-select>`,
  saveValue,
);

export const radios = page(
  `<span id="size" class="label">Loaf size</span>
  <mdui-radio-group aria-labelledby="size" value="Small">${tags("mdui-radio", SIZES)}</mdui-radio-group>`,
  saveValue,
);

export const toggle = page(
  `<label class="inline">Text reminders <mdui-switch checked></mdui-switch></label>`,
  ({ checked }) => saveFlag(checked),
);

export const checkboxes = page(
  `<mdui-checkbox value="Butter" checked>Butter</mdui-checkbox>
  <mdui-checkbox value="Honey" checked>Honey</mdui-checkbox>
  <mdui-checkbox value="Jam">Jam</mdui-checkbox>`,
  () => save([...root.children].filter((box) => box.checked).map((box) => box.value)),
);

export const slider = page(
  `<span id="oven" class="label">Oven temperature</span>
  <mdui-slider aria-labelledby="oven" min="140" max="260" step="10" value="200"></mdui-slider>`,
  saveValue,
);

export function dialog() {
  root.innerHTML = `<div>
    <mdui-button id="open">Rename recipe</mdui-button>
    <mdui-dialog headline="Recipe details" close-on-esc close-on-overlay-click>
      <mdui-text-field label="Title" value="Brioche"></mdui-text-field>
      <mdui-button id="cancel" slot="action" variant="text">Cancel</mdui-button>
      <mdui-button id="save" slot="action" variant="tonal">Save</mdui-button>
    </mdui-dialog>
  </div>`;
  const box = root.querySelector("mdui-dialog");
  root.querySelector("#open").addEventListener("click", () => (box.open = true));
  root.querySelector("#cancel").addEventListener("click", () => (box.open = false));
  root.querySelector("#save").addEventListener("click", () => {
    box.open = false;
    save(box.querySelector("mdui-text-field").value);
  });
}

export function menu() {
  root.innerHTML = `<mdui-dropdown>
      <mdui-button slot="trigger">Actions</mdui-button>
      <mdui-menu>${tags("mdui-menu-item", ACTIONS)}</mdui-menu>
    </mdui-dropdown>`;
  for (const item of root.querySelectorAll("mdui-menu-item")) {
    if (item.value === "Archive") item.disabled = true;
    else item.addEventListener("click", () => save(item.value));
  }
}
