import EasyMDE from "easymde/dist/easymde.min.js";
import "easymde/dist/easymde.min.css";
import "./forms.css";
import { root, save } from "../shared.js";

export function editor() {
  root.innerHTML = `<label class="label" for="entry">Method</label><textarea id="entry">Fold gently</textarea>`;
  const mde = new EasyMDE({
    element: root.querySelector("textarea"), minHeight: "160px",
    autoDownloadFontAwesome: false, spellChecker: false, // both would need the network
    toolbar: [
      { name: "bold", action: EasyMDE.toggleBold, text: "B", title: "Bold" },
      { name: "italic", action: EasyMDE.toggleItalic, text: "I", title: "Italic" },
    ],
  });
  mde.codemirror.on("change", () => save(mde.value().replace(/^\*\*(.*)\*\*$/, "bold $1")));
}
