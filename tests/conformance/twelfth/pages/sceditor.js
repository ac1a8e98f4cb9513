import "sceditor/minified/sceditor.min.js";
import "sceditor/minified/formats/xhtml.js";
import "sceditor/minified/themes/default.min.css";
import "./forms.css";
import { root, save } from "../shared.js";

export function editor() {
  root.innerHTML = `<label class="label" for="method">Method</label>
    <textarea id="method" style="width: 500px; height: 220px"><p>Fold gently</p></textarea>
    <p><button class="plain">Save</button></p>`;
  const box = root.querySelector("textarea");
  window.sceditor.create(box, {
    format: "xhtml", style: "dist/sceditor-content.css", emoticonsEnabled: false,
    toolbar: "bold,italic,underline|bulletlist,orderedlist|source",
  });
  root.querySelector("button.plain").addEventListener("click", () => {
    const { body } = new DOMParser().parseFromString(window.sceditor.instance(box).val(), "text/html");
    save(`${body.querySelector("b, strong") ? "bold " : ""}${body.textContent.trim()}`);
  });
}
