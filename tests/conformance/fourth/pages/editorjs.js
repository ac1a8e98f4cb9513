import EditorJS from "@editorjs/editorjs";
import "./forms.css";
import { root, save } from "../shared.js";

function draw(report) {
  root.innerHTML = `<span id="method" class="label">Method</span>
    <div id="editor" class="editor" role="group" aria-labelledby="method"></div>`;
  const editor = new EditorJS({
    holder: "editor",
    minHeight: 60,
    data: { blocks: [{ type: "paragraph", data: { text: "Fold gently" } }] },
    async onChange() {
      const html = (await editor.save()).blocks.map((block) => block.data.text).join(" ");
      report(new DOMParser().parseFromString(html, "text/html").body);
    },
  });
}

export const text = () => draw((body) => save(body.textContent));
export const bold = () => draw((body) => save(`bold ${body.querySelector("b")?.textContent ?? "nothing"}`));
