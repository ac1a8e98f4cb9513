import "ckeditor5/ckeditor5.css";
import "./forms.css";
import { Bold, ClassicEditor, Essentials, Heading, Italic, List, Paragraph } from "ckeditor5";
import { root, saveRichText } from "./shared.js";

export async function classic() {
  root.innerHTML = `<label class="label" for="method">Method</label>
    <textarea id="method"><p>Fold gently</p></textarea>`;
  const editor = await ClassicEditor.create({
    attachTo: root.querySelector("textarea"),
    licenseKey: "GPL",
    plugins: [Essentials, Paragraph, Heading, Bold, Italic, List],
    toolbar: ["undo", "redo", "|", "heading", "|", "bold", "italic", "bulletedList"],
  });
  editor.model.document.on("change:data", () => saveRichText(editor.getData()));
}
