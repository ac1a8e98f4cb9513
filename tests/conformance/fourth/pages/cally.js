import "cally";
import "./forms.css";
import { root, save } from "../shared.js";

const CALENDAR = `<calendar-date value="2024-04-16" min="2024-01-01" max="2025-06-30" locale="en-US">
    <calendar-month></calendar-month>
  </calendar-date>`;

export function inline() {
  root.innerHTML = `<fieldset><legend>Pickup date</legend>${CALENDAR}</fieldset>`;
  const calendar = root.querySelector("calendar-date");
  calendar.isDateDisallowed = (day) => day.getUTCDay() === 0;
  calendar.addEventListener("change", () => save(calendar.value));
}

export function popover() {
  root.innerHTML = `<div>
    <label for="day" class="label">Pickup date</label>
    <button id="day" class="plain" popovertarget="calendar" style="anchor-name: --day">2024-04-16</button>
    <div id="calendar" popover class="plain"
      style="position-anchor: --day; inset: anchor(bottom) auto auto anchor(left)">
      ${CALENDAR}
    </div>
  </div>`;
  const calendar = root.querySelector("calendar-date");
  calendar.addEventListener("change", () => {
    root.querySelector("#day").textContent = calendar.value;
    root.querySelector("#calendar").hidePopover();
    save(calendar.value);
  });
}
