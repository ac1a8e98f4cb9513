import { defineCustomElement as icon } from "@siemens/ix-icons/components/ix-icon.js";
import { closeModal, dismissModal, showModal } from "@siemens/ix";
import { defineCustomElement as buttonTag } from "@siemens/ix/components/ix-button.js";
import { defineCustomElement as checkboxTag } from "@siemens/ix/components/ix-checkbox.js";
import { defineCustomElement as checkboxGroupTag } from "@siemens/ix/components/ix-checkbox-group.js";
import { defineCustomElement as dateInputTag } from "@siemens/ix/components/ix-date-input.js";
import { defineCustomElement as dropdownTag } from "@siemens/ix/components/ix-dropdown.js";
import { defineCustomElement as dropdownItemTag } from "@siemens/ix/components/ix-dropdown-item.js";
import { defineCustomElement as modalTag } from "@siemens/ix/components/ix-modal.js";
import { defineCustomElement as modalContentTag } from "@siemens/ix/components/ix-modal-content.js";
import { defineCustomElement as modalFooterTag } from "@siemens/ix/components/ix-modal-footer.js";
import { defineCustomElement as modalHeaderTag } from "@siemens/ix/components/ix-modal-header.js";
import { defineCustomElement as selectTag } from "@siemens/ix/components/ix-select.js";
import { defineCustomElement as selectItemTag } from "@siemens/ix/components/ix-select-item.js";
import { defineCustomElement as sliderTag } from "@siemens/ix/components/ix-slider.js";
import { defineCustomElement as toggleTag } from "@siemens/ix/components/ix-toggle.js";
import "@siemens/ix/dist/siemens-ix/siemens-ix.css";
import { ACTIONS, CITIES, FRUITS, root, save, saveFlag, say } from "../shared.js";

[
  icon, buttonTag, checkboxTag, checkboxGroupTag, dateInputTag, dropdownTag, dropdownItemTag, modalTag, modalContentTag,
  modalFooterTag, modalHeaderTag, selectTag, selectItemTag, sliderTag, toggleTag,
].forEach((define) => define());
Object.assign(document.documentElement.dataset, { ixTheme: "classic", ixColorSchema: "light" });

function draw(html, event, listener) {
  root.innerHTML = html;
  root.firstElementChild.addEventListener(event, listener);
}
const items = (values) => values.map((v) => `<ix-select-item label="${v}" value="${v}"></ix-select-item>`).join("");
const saveDetail = ({ detail }) => save(detail);

export const select = () => draw(`<ix-select label="City">${items(CITIES)}</ix-select>`, "valueChange", saveDetail);

export const multiple = () => draw(
  `<ix-select label="Fruits" mode="multiple">${items(FRUITS)}</ix-select>`, "valueChange", saveDetail,
);

export const date = () => draw(
  `<ix-date-input label="Pickup date" value="2024/04/16"></ix-date-input>`, "valueChange",
  ({ detail }) => save(/^\d{4}\/\d\d\/\d\d$/.test(detail) ? detail.replaceAll("/", "-") : "no date"),
);

export const toggle = () => draw(
  `<ix-toggle text-on="Text reminders" text-off="Text reminders" checked></ix-toggle>`, "checkedChange",
  ({ detail }) => saveFlag(detail),
);

export const checkboxes = () => draw(
  `<ix-checkbox-group label="Spreads">
    <ix-checkbox label="Butter" value="Butter" checked></ix-checkbox>
    <ix-checkbox label="Honey" value="Honey" checked></ix-checkbox>
    <ix-checkbox label="Jam" value="Jam"></ix-checkbox>
  </ix-checkbox-group>`,
  "checkedChange",
  () => save([...root.querySelectorAll("ix-checkbox")].filter((box) => box.checked).map((box) => box.value)),
);

export const slider = () => draw(
  `<ix-slider label="Servings" min="1" max="12" step="1" value="4"></ix-slider>`, "valueChange", saveDetail,
);

export const modal = () => draw(`<ix-button>Delete recipe</ix-button>`, "click", async () => {
  const content = document.createElement("div");
  content.innerHTML = `<ix-modal-header>Delete Brioche?</ix-modal-header>
    <ix-modal-content>This cannot be undone.</ix-modal-content>
    <ix-modal-footer><ix-button variant="secondary">Cancel</ix-button><ix-button>Delete</ix-button></ix-modal-footer>`;
  const [cancel, agree] = content.querySelectorAll("ix-button");
  cancel.addEventListener("click", () => dismissModal(content));
  agree.addEventListener("click", () => closeModal(content, true));
  const shown = await showModal({ content });
  shown.onClose.once(() => say("Deleted: Brioche"));
  shown.onDismiss.once(() => say("Kept: Brioche"));
});

export function menu() {
  const item = (name) =>
    `<ix-dropdown-item label="${name}" ${name === "Archive" ? "disabled" : ""}></ix-dropdown-item>`;
  root.innerHTML = `<ix-button id="actions">Actions</ix-button>
    <ix-dropdown trigger="actions">${ACTIONS.map(item).join("")}</ix-dropdown>`;
  for (const entry of root.querySelectorAll("ix-dropdown-item")) {
    entry.addEventListener("click", () => entry.disabled || save(entry.label));
  }
}
