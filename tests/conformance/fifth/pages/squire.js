import "./forms.css";
import DOMPurify from "dompurify";
import Squire from "squire-rte";
import { root, saveRichText } from "./shared.js";

export function text() {
  root.innerHTML = `<span class="label" id="name">Method</span>
    <div class="editor" role="textbox" aria-multiline="true" aria-labelledby="name"></div>`;
  window.DOMPurify = DOMPurify;
  const editor = new Squire(root.querySelector(".editor"), { blockTag: "P" });
  editor.setHTML("<p>Fold gently</p>");
  editor.addEventListener("input", () => saveRichText(editor.getHTML()));
}
