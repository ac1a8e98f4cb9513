import Editor from "@toast-ui/editor";
import "@toast-ui/editor/dist/toastui-editor.css";
import { root, save } from "./shared.js";

function draw(initialEditType) {
  root.innerHTML = `<p id="notes-label">Notes</p><div id="notes" role="group" aria-labelledby="notes-label"></div>`;
  const editor = new Editor({
    el: root.querySelector("#notes"),
    height: "260px",
    initialEditType,
    initialValue: "Stir well",
    previewStyle: "tab",
    toolbarItems: [["heading", "bold", "italic"], ["ul", "ol"]],
    autofocus: false,
    usageStatistics: false,
  });
  editor.on("change", () => save(editor.getMarkdown()));
}

export const wysiwyg = () => draw("wysiwyg");
export const markdown = () => draw("markdown");
