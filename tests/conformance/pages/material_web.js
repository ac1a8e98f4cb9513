import "@material/web/button/text-button.js";
import "@material/web/dialog/dialog.js";
import "@material/web/select/outlined-select.js";
import "@material/web/select/select-option.js";
import "@material/web/slider/slider.js";
import "@material/web/switch/switch.js";
import "@material/web/textfield/outlined-text-field.js";
import { $, FRUITS, form, page, say } from "./kit.js";

const options = FRUITS.map((each, index) => `<md-select-option value="${each}" ${index ? "" : "selected"}><div slot="headline">${each}</div></md-select-option>`).join("");

export const select = () => form(`<md-outlined-select id="it" label="Fruit">${options}</md-outlined-select>`, () => $("#it").value);
export const toggle = () => form('<label>Gift wrap <md-switch id="it"></md-switch></label>', () => $("#it").selected);
export const slider = () => form('<label for="it">Volume</label> <md-slider id="it" step="5" value="30"></md-slider>', () => $("#it").value);
export const text = () => form('<md-outlined-text-field id="it" label="Notes" value="Stir well"></md-outlined-text-field>', () => $("#it").value);

export function dialog() {
  page(`<md-text-button id="open">Delete</md-text-button>
    <md-dialog><div slot="headline">Delete the recipe?</div>
    <div slot="actions"><md-text-button id="no">Cancel</md-text-button><md-text-button id="yes">Delete</md-text-button></div></md-dialog>`);
  $("#open").onclick = () => $("md-dialog").show();
  $("#no").onclick = () => ($("md-dialog").close(), say("Kept."));
  $("#yes").onclick = () => ($("md-dialog").close(), say("Gone."));
}
