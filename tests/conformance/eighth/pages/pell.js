import { init } from "pell";
import "pell/dist/pell.css";
import "./forms.css";
import { root, save } from "./shared.js";

export function editor() {
  root.innerHTML = `<span class="label">Method</span><div class="pell"></div><p><button>Save</button></p>`;
  const { content } = init({ element: root.querySelector(".pell"), onChange() {} });
  content.innerHTML = "Fold gently";
  root.querySelector(":scope > p > button").addEventListener("click", () => {
    save(`${content.querySelector("b") ? "bold " : ""}${content.textContent}`);
  });
}
