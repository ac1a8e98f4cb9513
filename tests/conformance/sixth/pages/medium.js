import MediumEditor from "medium-editor";
import "medium-editor/dist/css/medium-editor.css";
import "medium-editor/dist/css/themes/default.css";
import "./forms.css";
import { root, saveHtml } from "./shared.js";

export function text() {
  root.innerHTML = `<label class="label">Method</label><div class="editor"><p>Fold gently</p></div>`;
  const editor = new MediumEditor(".editor");
  editor.subscribe("editableInput", () => saveHtml(editor.getContent()));
}
