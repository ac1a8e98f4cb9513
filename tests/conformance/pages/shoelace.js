import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/dialog/dialog.js";
import "@shoelace-style/shoelace/dist/components/dropdown/dropdown.js";
import "@shoelace-style/shoelace/dist/components/input/input.js";
import "@shoelace-style/shoelace/dist/components/menu/menu.js";
import "@shoelace-style/shoelace/dist/components/menu-item/menu-item.js";
import "@shoelace-style/shoelace/dist/components/option/option.js";
import "@shoelace-style/shoelace/dist/components/radio/radio.js";
import "@shoelace-style/shoelace/dist/components/radio-group/radio-group.js";
import "@shoelace-style/shoelace/dist/components/range/range.js";
import "@shoelace-style/shoelace/dist/components/select/select.js";
import "@shoelace-style/shoelace/dist/components/switch/switch.js";
import "@shoelace-style/shoelace/dist/components/tab/tab.js";
import "@shoelace-style/shoelace/dist/components/tab-group/tab-group.js";
import "@shoelace-style/shoelace/dist/components/tab-panel/tab-panel.js";
import { $, FRUITS, form, page, say } from "./kit.js";

const options = FRUITS.map((each, index) => `<sl-option value="${index}">${each}</sl-option>`).join("");

export const select = () => form(`<sl-select label="Fruit" value="0">${options}</sl-select>`, () => FRUITS[$("sl-select").value]);
export const toggle = () => form("<sl-switch>Gift wrap</sl-switch>", () => $("sl-switch").checked);
export const slider = () => form('<sl-range label="Volume" step="5" value="30"></sl-range>', () => $("sl-range").value);
export const text = () => form('<sl-input label="Notes" value="Stir well"></sl-input>', () => $("sl-input").value);
export const radios = () =>
  form('<sl-radio-group label="Size" value="Small"><sl-radio value="Small">Small</sl-radio><sl-radio value="Large">Large</sl-radio></sl-radio-group>', () => $("sl-radio-group").value);

export function dialog() {
  page(`<sl-button id="open">Delete</sl-button>
    <sl-dialog label="Delete the recipe?"><sl-button slot="footer" id="no">Cancel</sl-button> <sl-button slot="footer" id="yes">Delete</sl-button></sl-dialog>`);
  $("#open").onclick = () => $("sl-dialog").show();
  $("#no").onclick = () => ($("sl-dialog").hide(), say("Kept."));
  $("#yes").onclick = () => ($("sl-dialog").hide(), say("Gone."));
}

export function menu() {
  page(`<sl-dropdown><sl-button slot="trigger" caret>Actions</sl-button>
    <sl-menu><sl-menu-item value="Rename">Rename</sl-menu-item><sl-menu-item value="Archive" disabled>Archive</sl-menu-item></sl-menu></sl-dropdown>`);
  $("sl-menu").addEventListener("sl-select", (event) => say(`Chose ${event.detail.item.value}.`));
}

export const tabs = () =>
  page(`<sl-tab-group><sl-tab slot="nav" panel="a">Method</sl-tab><sl-tab slot="nav" panel="b">Cost</sl-tab>
    <sl-tab-panel name="a">Stir well.</sl-tab-panel><sl-tab-panel name="b"><dl><dt>Total</dt><dd>$12.50</dd></dl></sl-tab-panel></sl-tab-group>`);
