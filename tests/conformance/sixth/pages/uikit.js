import UIkit from "uikit";
import "uikit/dist/css/uikit.min.css";
import { ACTIONS, STEPS, root, save } from "./shared.js";

export function modal() {
  root.innerHTML = `<button class="uk-button uk-button-default" uk-toggle="target: #invoice">Show invoice</button>
    <div id="invoice" uk-modal><div class="uk-modal-dialog uk-modal-body">
      <h2 class="uk-modal-title">Invoice</h2>
      <dl class="uk-description-list">
        <dt>Goods</dt><dd>$71.00</dd><dt>Delivery</dt><dd>$4.75</dd><dt>Amount due</dt><dd>$75.75</dd>
      </dl>
      <p class="uk-text-right"><button class="uk-button uk-button-primary uk-modal-close">Close</button></p>
    </div></div>`;
}

export function prompt() {
  root.innerHTML = `<button class="uk-button uk-button-default">Rename recipe</button>`;
  root.firstChild.addEventListener("click", async () => {
    const title = await UIkit.modal.prompt("Title:", "Brioche");
    if (title) save(title);
  });
}

export function menu() {
  root.innerHTML = `<div class="uk-inline">
    <button class="uk-button uk-button-default" type="button">Actions</button>
    <div uk-dropdown="mode: click"><ul class="uk-nav uk-dropdown-nav">
      ${ACTIONS.slice(0, 3).map((name) => `<li><a href="#">${name}</a></li>`).join("")}
    </ul></div></div>`;
  UIkit.util.on(root, "click", "a", (event) => {
    event.preventDefault();
    save(event.target.textContent);
    UIkit.dropdown(root.querySelector("[uk-dropdown]")).hide(false);
  });
}

const cards = (names) => names.map((name) => (
  `<li class="uk-margin"><div class="uk-card uk-card-default uk-card-body uk-card-small">${name}</div></li>`
)).join("");

export function list() {
  root.innerHTML = `<ul class="uk-list" uk-sortable>${cards(STEPS)}</ul>`;
  UIkit.util.on(root, "moved", () => save([...root.querySelectorAll("li")].map((item) => item.textContent)));
}

export function board() {
  const lane = (title, names) => `<section><h4>${title}</h4>
    <ul class="uk-list uk-height-medium uk-background-muted" uk-sortable="group: steps">${cards(names)}</ul></section>`;
  root.innerHTML = `<div class="uk-child-width-1-2" uk-grid>
    ${lane("Waiting", STEPS)}${lane("Started", [])}</div>`;
  UIkit.util.on(root, "added", ({ target }, _, item) => {
    save(`${item.textContent} in ${target.previousElementSibling.textContent}`);
  });
}
