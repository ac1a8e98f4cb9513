import { save } from "../shared.js";

export * from "../shared.js";

// Saves an editor's text, and says so if any of it is bold.
export function saveHtml(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  save(`${body.querySelector("b, strong") ? "bold " : ""}${body.textContent}`);
}
