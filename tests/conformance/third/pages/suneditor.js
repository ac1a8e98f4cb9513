import suneditor from "suneditor";
import "suneditor/dist/css/suneditor.min.css";
import "./forms.css";
import { root, save } from "./shared.js";

function draw(report) {
  root.innerHTML = `<label for="notes" class="label">Notes</label><textarea id="notes"></textarea>`;
  const editor = (suneditor.default ?? suneditor).create("notes", {
    value: "<p>Stir well</p>", width: "100%", height: 140, buttonList: [["undo", "redo"], ["bold", "italic"]],
  });
  editor.onChange = (html) => report(new DOMParser().parseFromString(html, "text/html").body);
}

export const text = () => draw((body) => save(body.textContent));
export const bold = () => draw((body) => save(`bold ${body.querySelector("strong")?.textContent ?? "nothing"}`));
