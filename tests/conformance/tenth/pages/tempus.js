import { DateTime, TempusDominus } from "@eonasdan/tempus-dominus";
import "@eonasdan/tempus-dominus/dist/css/tempus-dominus.css";
import "@fortawesome/fontawesome-free/js/solid.js";
import "@fortawesome/fontawesome-free/js/fontawesome.js";
import { createPopper } from "@popperjs/core";
import "./forms.css";
import { root, saveDate } from "./shared.js";

window.Popper = { createPopper };
const display = { theme: "light", components: { clock: false } };

function start(options) {
  const picker = new TempusDominus(root.querySelector("#day"), { useCurrent: false, ...options });
  picker.subscribe("change.td", ({ date }) => saveDate(date));
}

export function british() {
  root.innerHTML = `<label class="label" for="day">Pickup date</label>
    <input id="day" class="plain" placeholder="dd/mm/yyyy">`;
  start({ display, localization: { locale: "en-GB", format: "dd/MM/yyyy", startOfTheWeek: 1 } });
}

export function inline() {
  root.innerHTML = `<fieldset><legend>Pickup date</legend><div id="day"></div></fieldset>`;
  start({
    display: { ...display, inline: true }, viewDate: new DateTime(2024, 3, 16),
    restrictions: { daysOfWeekDisabled: [0] },
  });
}
