import { registerLocaleDataLoader } from "@ui5/webcomponents-base/dist/asset-registries/LocaleData.js";
import { setDefaultFontLoading } from "@ui5/webcomponents-base/dist/config/Fonts.js";
import english from "@ui5/webcomponents-localization/dist/generated/assets/cldr/en.json";
import "./forms.css";
import { COUNTRIES, HERBS, root, save, saveDate, saveFlag } from "./shared.js";

// UI5 takes its fonts and locale data from a CDN, unless it is told otherwise before its components load.
setDefaultFontLoading(false);
registerLocaleDataLoader("en", async () => english);

async function draw(html) {
  await Promise.all([
    import("@ui5/webcomponents/dist/Button.js"),
    import("@ui5/webcomponents/dist/CheckBox.js"),
    import("@ui5/webcomponents/dist/ComboBox.js"),
    import("@ui5/webcomponents/dist/ComboBoxItem.js"),
    import("@ui5/webcomponents/dist/DatePicker.js"),
    import("@ui5/webcomponents/dist/Dialog.js"),
    import("@ui5/webcomponents/dist/Input.js"),
    import("@ui5/webcomponents/dist/Label.js"),
    import("@ui5/webcomponents/dist/Menu.js"),
    import("@ui5/webcomponents/dist/MenuItem.js"),
    import("@ui5/webcomponents/dist/Option.js"),
    import("@ui5/webcomponents/dist/Select.js"),
    import("@ui5/webcomponents/dist/Slider.js"),
    import("@ui5/webcomponents/dist/Switch.js"),
  ]);
  root.innerHTML = html;
}

const byId = (id) => document.getElementById(id);
const on = (id, type, handler) => byId(id).addEventListener(type, handler);
const label = (id, text) => `<ui5-label id="${id}-label" for="${id}" class="label" show-colon>${text}</ui5-label>`;

export async function select() {
  await draw(`${label("herb", "Herb")}
    <ui5-select id="herb" accessible-name-ref="herb-label">
      ${HERBS.map((herb) => `<ui5-option>${herb}</ui5-option>`).join("")}
    </ui5-select>`);
  on("herb", "change", (event) => save(event.detail.selectedOption.textContent));
}

export async function combobox() {
  await draw(`${label("country", "Country")}
    <ui5-combobox id="country" accessible-name-ref="country-label" placeholder="Choose a country">
      ${COUNTRIES.map((country) => `<ui5-cb-item text="${country}"></ui5-cb-item>`).join("")}
    </ui5-combobox>`);
  on("country", "change", (event) => save(event.target.value));
}

export async function date() {
  await draw(`${label("day", "Delivery date")}
    <ui5-date-picker id="day" accessible-name-ref="day-label" value="Mar 12, 2024"></ui5-date-picker>`);
  on("day", "change", (event) => saveDate(event.target.dateValue));
}

export async function toggle() {
  await draw(`${label("alerts", "Email alerts")}
    <ui5-switch id="alerts" accessible-name-ref="alerts-label"></ui5-switch>`);
  on("alerts", "change", (event) => saveFlag(event.target.checked));
}

export async function checkbox() {
  await draw(`<ui5-checkbox id="wrap" text="Gift wrap"></ui5-checkbox>`);
  on("wrap", "change", (event) => saveFlag(event.target.checked));
}

export async function slider() {
  await draw(`${label("guests", "Guests")}
    <ui5-slider id="guests" accessible-name="Guests" min="1" max="12" value="2" show-tickmarks label-interval="1">
    </ui5-slider>`);
  on("guests", "change", (event) => save(event.target.value));
}

export async function dialog() {
  await draw(`<ui5-button id="open">Rename recipe</ui5-button>
    <ui5-dialog id="rename" header-text="Rename Pesto">
      ${label("title", "Title")}
      <ui5-input id="title" accessible-name-ref="title-label" value="Pesto"></ui5-input>
      <div slot="footer" class="inline">
        <ui5-button id="save" design="Emphasized">Save</ui5-button>
        <ui5-button id="cancel">Cancel</ui5-button>
      </div>
    </ui5-dialog>`);
  on("open", "click", () => (byId("rename").open = true));
  on("cancel", "click", () => (byId("rename").open = false));
  on("save", "click", () => {
    byId("rename").open = false;
    save(byId("title").value);
  });
}

export async function menu() {
  await draw(`<ui5-button id="open">Actions</ui5-button>
    <ui5-menu id="menu" opener="open">
      <ui5-menu-item text="Print"></ui5-menu-item>
      <ui5-menu-item text="Duplicate"></ui5-menu-item>
      <ui5-menu-item text="Archive" disabled></ui5-menu-item>
    </ui5-menu>`);
  on("open", "click", () => (byId("menu").open = true));
  on("menu", "item-click", (event) => save(event.detail.text));
}
