import "@vaadin/button";
import "@vaadin/combo-box";
import "@vaadin/confirm-dialog";
import "@vaadin/date-picker";
import "@vaadin/grid";
const say = (text) => { document.getElementById("said").textContent = text; };
const COUNTRIES = ["Argentina", "Australia", "Belgium", "Brazil", "Canada", "Chile", "Denmark", "Egypt", "France", "Ghana", "India", "Japan", "Kenya", "Mexico", "Norway", "Peru", "Portugal", "Spain", "Thailand", "Vietnam"];
const one = (selector) => document.querySelector(selector);
const page = (html, start) => () => { one("#root").innerHTML = html; start(); };
const SAVE = ` <vaadin-button id="save" theme="primary">Save</vaadin-button>`;
export const combo = page(`<vaadin-combo-box label="Country"></vaadin-combo-box>${SAVE}`, () => {
  one("vaadin-combo-box").items = COUNTRIES;
  one("#save").onclick = () => say(`Saved ${one("vaadin-combo-box").value || "nothing"}`);
});
export const date = page(`<vaadin-date-picker label="Start date" value="2025-03-10"></vaadin-date-picker>${SAVE}`, () => {
  one("#save").onclick = () => say(`Starts on ${one("vaadin-date-picker").value}`);
});
export const grid = page(`<vaadin-grid style="height: 300px"><vaadin-grid-column path="crate" header="Crate"></vaadin-grid-column><vaadin-grid-column path="origin" header="Origin"></vaadin-grid-column><vaadin-grid-column path="weight" header="Weight"></vaadin-grid-column></vaadin-grid>`, () => {
  one("vaadin-grid").items = Array.from({ length: 200 }, (_, i) => ({ crate: `C${101 + i}`, origin: COUNTRIES[i % 20], weight: 400 + i }));
});
export const confirm = page(`<vaadin-button id="drop">Discard draft</vaadin-button><vaadin-confirm-dialog header="Unsaved changes" cancel-button-visible confirm-text="Discard" confirm-theme="error primary">Your changes will be lost.</vaadin-confirm-dialog>`, () => {
  const ask = one("vaadin-confirm-dialog");
  one("#drop").onclick = () => { ask.opened = true; };
  ask.addEventListener("confirm", () => say("Draft discarded"));
  ask.addEventListener("cancel", () => say("Draft kept"));
});
