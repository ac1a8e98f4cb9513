import "@cds/core/global.min.css";
import "@cds/core/button/register.js";
import "@cds/core/modal/register.js";
import "@cds/core/range/register.js";
import "@cds/core/select/register.js";
import "@cds/core/toggle/register.js";
import { FRUITS, root, save, saveFlag, say } from "../shared.js";

function draw(markup, onChange) {
  document.body.setAttribute("cds-text", "body");
  root.innerHTML = `<div cds-layout="p-y:lg">${markup}</div>`;
  root.addEventListener("change", ({ target }) => onChange?.(target));
}

export const select = () => draw(`<cds-select layout="vertical"><label>Fruit</label>
  <select>${FRUITS.map((fruit) => `<option>${fruit}</option>`).join("")}</select></cds-select>`,
({ value }) => save(value));

export const toggle = () => draw(`<cds-toggle><label>Text reminders</label><input type="checkbox"></cds-toggle>`,
  ({ checked }) => saveFlag(checked));

export const range = () => draw(`<cds-range layout="vertical"><label>Servings</label>
  <input type="range" min="1" max="12" value="4"></cds-range>`, ({ value }) => save(value));

export function confirm() {
  draw(`<cds-button status="danger">Delete recipe</cds-button>
    <cds-modal hidden aria-labelledby="title">
      <cds-modal-header><h3 id="title" cds-text="section" cds-first-focus>Delete Brioche?</h3></cds-modal-header>
      <cds-modal-content><p cds-text="body">This cannot be undone.</p></cds-modal-content>
      <cds-modal-actions><cds-button action="outline">Cancel</cds-button>
        <cds-button status="danger">Delete</cds-button></cds-modal-actions></cds-modal>`);
  const modal = root.querySelector("cds-modal");
  const [open, cancel, remove] = root.querySelectorAll("cds-button");
  const answer = (report) => () => {
    modal.hidden = true;
    say(`${report}: Brioche`);
  };
  open.addEventListener("click", () => (modal.hidden = false));
  cancel.addEventListener("click", answer("Kept"));
  modal.addEventListener("closeChange", answer("Kept"));
  remove.addEventListener("click", answer("Deleted"));
}
