import { EditorView, basicSetup } from "codemirror";
import { $, form } from "./kit.js";

export function text() {
  form('<p>Notes</p><div id="it"></div>', () => editor.state.doc.toString());
  const editor = new EditorView({ parent: $("#it"), doc: "Stir well", extensions: [basicSetup] });
}
