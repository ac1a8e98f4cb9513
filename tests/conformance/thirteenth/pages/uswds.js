import "@uswds/uswds/css/uswds.min.css";
import { CITIES, SIZES, root, save, say } from "../shared.js";

// The library's script enhances the markup that is there when it loads.
async function draw(html) {
  root.innerHTML = html;
  await import("@uswds/uswds");
}
const $ = (selector) => root.querySelector(selector);
const label = (id, text) => `<label class="usa-label" id="${id}-label" for="${id}">${text}</label>`;
const dateField = (id, text, attributes = "") => `<div class="usa-form-group">${label(id, text)}
  <div class="usa-hint" id="${id}-hint">mm/dd/yyyy</div>
  <div class="usa-date-picker" ${attributes}>
    <input class="usa-input" id="${id}" name="${id}" aria-labelledby="${id}-label" aria-describedby="${id}-hint">
  </div></div>`;

async function form(fields) {
  await draw(`<form class="usa-form">${fields}<button class="usa-button">Save</button></form>`);
  $("form").addEventListener("submit", (event) => {
    event.preventDefault();
    const values = [...new FormData(event.target).values()];
    save(values.map((value) => value.replace(/^(\d\d)\/(\d\d)\/(\d{4})$/, "$3-$1-$2")).join(" to "));
  });
}

export async function combo() {
  await draw(`${label("city", "City")}<div class="usa-combo-box"><select class="usa-select" name="city" id="city">
    <option value>Select a city</option>${CITIES.map((city) => `<option value="${city}">${city}</option>`).join("")}
    </select></div>`);
  $("select").addEventListener("change", ({ target }) => save(target.value));
}

export const time = () => form(`<div class="usa-form-group">${label("time", "Pickup time")}
  <div class="usa-hint" id="time-hint">Select a time from the dropdown. Type into the input to filter options.</div>
  <div class="usa-time-picker" data-min-time="08:00" data-max-time="18:00">
    <input class="usa-input" id="time" name="time" aria-describedby="time-hint">
  </div></div>`);

export const date = () => form(dateField("pickup", "Pickup date"));
export const bounded = () => form(
  dateField("pickup", "Pickup date", `data-default-value="2024-04-16" data-max-date="2024-08-20"`),
);
export const range = () => form(
  `<div class="usa-date-range-picker">${dateField("start", "Start date")}${dateField("end", "End date")}</div>`,
);

export async function radios() {
  await draw(`<fieldset class="usa-fieldset"><legend class="usa-legend">Loaf size</legend>${SIZES.map((size) => `
    <div class="usa-radio">
      <input class="usa-radio__input usa-radio__input--tile" id="${size}" type="radio" name="size" value="${size}">
      <label class="usa-radio__label" for="${size}">${size}</label>
    </div>`).join("")}</fieldset>`);
  root.addEventListener("change", ({ target }) => save(target.value));
}

export async function slider() {
  await draw(`${label("oven", "Oven temperature")}
    <input id="oven" class="usa-range" type="range" min="150" max="250" step="10" value="200">`);
  root.addEventListener("change", ({ target }) => save(target.value));
}

export async function confirm() {
  await draw(`<h2>Brioche</h2><a href="#ask" class="usa-button" aria-controls="ask" data-open-modal>Delete recipe</a>
    <div class="usa-modal" id="ask" aria-labelledby="ask-heading" aria-describedby="ask-text" data-force-action>
      <div class="usa-modal__content"><div class="usa-modal__main">
        <h2 class="usa-modal__heading" id="ask-heading">Are you sure you want to continue?</h2>
        <div class="usa-prose"><p id="ask-text">The recipe will be gone for good.</p></div>
        <div class="usa-modal__footer"><ul class="usa-button-group">
          <li class="usa-button-group__item">
            <button type="button" id="yes" class="usa-button" data-close-modal>Yes, delete it</button></li>
          <li class="usa-button-group__item">
            <button type="button" id="no" class="usa-button usa-button--unstyled padding-105 text-center"
              data-close-modal>Go back</button></li>
        </ul></div>
      </div></div>
    </div>`);
  document.getElementById("yes").addEventListener("click", () => say("Deleted: Brioche"));
  document.getElementById("no").addEventListener("click", () => say("Kept: Brioche"));
}
