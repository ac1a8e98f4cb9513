import Sortable from "sortablejs";
import { $, JOBS, form } from "./kit.js";

export function list(forceFallback = false) {
  const items = JOBS.map((each) => `<li style="padding: 12px; border: 1px solid">${each}</li>`).join("");
  form(`<ul>${items}</ul>`, () => [...$("ul").children].map((each) => each.textContent).join(" "));
  Sortable.create($("ul"), { animation: 150, forceFallback });
}

export const pointerList = () => list(true);
