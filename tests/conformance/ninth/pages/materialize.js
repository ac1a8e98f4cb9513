import { Autocomplete, Dropdown, FormSelect } from "@materializecss/materialize";
import "@materializecss/materialize/dist/css/materialize.css";
import { ACTIONS, CITIES, FRUITS, root, save, saveFlag } from "./shared.js";

export function select() {
  root.innerHTML = `
    <div class="input-field">
      <select id="fruit">
        <option value="" disabled selected>Choose a fruit</option>
        ${FRUITS.map((fruit) => `<option>${fruit}</option>`).join("")}
      </select>
      <label for="fruit">Fruit</label>
    </div>`;
  const list = root.querySelector("select");
  FormSelect.init(list);
  list.addEventListener("change", () => save(list.value));
}

export function autocomplete() {
  root.innerHTML = `
    <div class="input-field">
      <input id="city" type="text" class="autocomplete" placeholder=" "><label for="city">City</label>
    </div>`;
  Autocomplete.init(root.querySelector("input"), {
    data: CITIES.map((text) => ({ id: text, text })),
    onAutocomplete: (cities) => cities.length && save(cities[0].text),
  });
}

export function toggle() {
  root.innerHTML = `
    <div class="switch"><label>Text reminders <input type="checkbox"><span class="lever"></span></label></div>`;
  root.addEventListener("change", ({ target }) => saveFlag(target.checked));
}

export function menu() {
  root.innerHTML = `
    <a class="dropdown-trigger btn" href="#" data-target="actions">Actions</a>
    <ul id="actions" class="dropdown-content">
      ${ACTIONS.slice(0, 3).map((name) => `<li><a href="#!">${name}</a></li>`).join("")}
    </ul>`;
  for (const item of root.querySelectorAll("li")) item.addEventListener("click", () => save(item.textContent));
  Dropdown.init(root.querySelector(".dropdown-trigger"), { constrainWidth: false });
}
