import { Editor } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";
import { $, form } from "./kit.js";

export function text() {
  form('<div id="it" style="border: 1px solid"></div>', () => editor.getText());
  const editor = new Editor({ element: $("#it"), extensions: [StarterKit], content: "<p>Stir <b>well</b></p>", editorProps: { attributes: { "aria-label": "Notes" } } });
}
