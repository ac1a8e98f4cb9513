import { createEditor, exportContent, toggleBold, toggleItalic } from "roosterjs";
import "./forms.css";
import { root, save } from "./shared.js";

export function editor() {
  root.innerHTML = `<span class="label">Method</span>
    <button class="plain" id="bold">Bold</button> <button class="plain" id="italic">Italic</button>
    <div class="editor" id="method"></div>
    <p><button class="plain" id="save">Save</button></p>`;
  const box = root.querySelector("#method");
  const segments = [{ segmentType: "Text", text: "Fold gently", format: {} }];
  const rooster = createEditor(box, [], {
    blockGroupType: "Document", blocks: [{ blockType: "Paragraph", format: {}, segments }],
  });
  const on = (id, act) => root.querySelector(id).addEventListener("click", act);
  on("#bold", () => toggleBold(rooster));
  on("#italic", () => toggleItalic(rooster));
  on("#save", () => save(`${box.querySelector("b") ? "bold " : ""}${exportContent(rooster, "PlainText")}`));
}
