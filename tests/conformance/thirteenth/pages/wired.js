import "wired-elements";
import { FRUITS, root, save, saveFlag } from "../shared.js";

const $ = (selector) => root.querySelector(selector);

export function combo() {
  root.innerHTML = `<p><label for="fruit">Fruit</label></p><wired-combo id="fruit" selected="Apple">
    ${FRUITS.map((fruit) => `<wired-item value="${fruit}">${fruit}</wired-item>`).join("")}</wired-combo>`;
  $("wired-combo").addEventListener("selected", ({ detail }) => save(detail.selected));
}

export function toggle() {
  root.innerHTML = `<div style="display: flex; align-items: center; gap: 12px">
    <label for="reminders">Text reminders</label><wired-toggle id="reminders"></wired-toggle></div>`;
  $("wired-toggle").addEventListener("change", ({ detail }) => saveFlag(detail.checked));
}

export function checkboxes() {
  root.innerHTML = `<h2>Spreads</h2><p><wired-checkbox checked>Butter</wired-checkbox></p>
    <p><wired-checkbox checked>Honey</wired-checkbox></p><p><wired-checkbox>Jam</wired-checkbox></p>`;
  const boxes = [...root.querySelectorAll("wired-checkbox")];
  root.addEventListener("change", () => save(boxes.filter((box) => box.checked).map((box) => box.textContent)));
}

export function slider() {
  root.innerHTML = `<p><label for="servings">Servings</label></p>
    <wired-slider id="servings" min="1" max="12" value="4"></wired-slider>`;
  $("wired-slider").addEventListener("change", ({ detail }) => save(detail.value));
}

export function dialog() {
  root.innerHTML = `<wired-button id="show">Show invoice</wired-button><wired-dialog>
    <h2>Invoice</h2><p>Goods: $41.00</p><p>Delivery: $4.50</p><p>Amount due: $45.50</p>
    <wired-button id="close">Close</wired-button></wired-dialog>`;
  $("#show").addEventListener("click", () => ($("wired-dialog").open = true));
  $("#close").addEventListener("click", () => ($("wired-dialog").open = false));
}
