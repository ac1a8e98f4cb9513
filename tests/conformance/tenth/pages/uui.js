import "@umbraco-ui/uui";
import "@umbraco-ui/uui-css/dist/uui-css.css";
import { ACTIONS, CITIES, SIZES, root, save, saveFlag } from "./shared.js";

const find = (selector) => root.querySelector(selector);
const field = (label, body) => `
  <uui-form-layout-item><uui-label slot="label" for="entry">${label}</uui-label>${body}</uui-form-layout-item>`;
const onChange = (report) => find("#entry").addEventListener("change", () => report(find("#entry")));

export function combobox() {
  root.innerHTML = field("City", `
    <uui-combobox id="entry" label="City"><uui-combobox-list></uui-combobox-list></uui-combobox>`);
  const offer = (text) => {
    find("uui-combobox-list").innerHTML = CITIES.filter((city) => city.toLowerCase().includes(text.toLowerCase()))
      .map((city) => `<uui-combobox-list-option value="${city}">${city}</uui-combobox-list-option>`).join("");
  };
  offer("");
  find("#entry").addEventListener("search", () => offer(find("#entry").search));
  onChange(({ value }) => save(value));
}

export function toggle() {
  root.innerHTML = `<uui-toggle id="entry" label="Text reminders"></uui-toggle>`;
  onChange(({ checked }) => saveFlag(checked));
}

export function radios() {
  const buttons = SIZES.map((size) => `<uui-radio value="${size}" label="${size}"></uui-radio>`).join("");
  root.innerHTML = field("Loaf size", `<uui-radio-group id="entry" name="size">${buttons}</uui-radio-group>`);
  onChange(({ value }) => save(value));
}

export function slider() {
  root.innerHTML = field("Servings", `
    <uui-slider id="entry" label="Servings" min="1" max="12" step="1" value="4"></uui-slider>`);
  onChange(({ value }) => save(value));
}

export function dialog() {
  root.innerHTML = `<uui-button look="primary" label="Rename recipe"></uui-button>
    <uui-modal-container></uui-modal-container>`;
  find("uui-button").addEventListener("click", () => {
    const modal = document.createElement("uui-modal-dialog");
    modal.innerHTML = `
      <uui-dialog><uui-dialog-layout headline="Rename recipe">
        ${field("Title", `<uui-input id="entry" label="Title" value="Brioche"></uui-input>`)}
        <uui-button slot="actions" id="cancel" label="Cancel"></uui-button>
        <uui-button slot="actions" id="save" look="primary" color="positive" label="Save"></uui-button>
      </uui-dialog-layout></uui-dialog>`;
    find("uui-modal-container").append(modal);
    find("#cancel").addEventListener("click", () => modal.close());
    find("#save").addEventListener("click", () => (save(find("#entry").value), modal.close()));
  });
}

export function menu() {
  const item = (name) => `<uui-menu-item label="${name}" ${name === "Archive" ? "disabled" : ""}></uui-menu-item>`;
  root.innerHTML = `<uui-button look="outline" label="Actions" popovertarget="menu"></uui-button>
    <uui-popover-container id="menu" placement="bottom-start">
      <uui-box style="--uui-box-default-padding: 0; width: 180px">${ACTIONS.map(item).join("")}</uui-box>
    </uui-popover-container>`;
  for (const entry of root.querySelectorAll("uui-menu-item")) {
    entry.addEventListener("click-label", () => (save(entry.label), find("#menu").hidePopover()));
  }
}
