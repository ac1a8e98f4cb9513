import Quill from "quill";
import "quill/dist/quill.snow.css";
import { form } from "./kit.js";

export function text() {
  form('<label>Notes</label><div id="it">Stir well</div>', () => editor.getText());
  const editor = new Quill("#it", { theme: "snow" });
}
