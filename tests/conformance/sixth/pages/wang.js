import { createEditor, createToolbar, i18nChangeLanguage } from "@wangeditor/editor";
import "@wangeditor/editor/dist/css/style.css";
import "./forms.css";
import { root, saveHtml } from "./shared.js";

export function text() {
  root.innerHTML = `<label class="label">Method</label>
    <div style="border: 1px solid #ccc">
      <div id="toolbar" style="border-bottom: 1px solid #ccc"></div><div id="editor" style="height: 320px"></div>
    </div>`;
  i18nChangeLanguage("en");
  const editor = createEditor({
    selector: "#editor", html: "<p>Fold gently</p>", config: { onChange: (now) => saveHtml(now.getHtml()) },
  });
  const toolbarKeys = ["headerSelect", "bold", "italic", "underline", "bulletedList", "undo", "redo"];
  createToolbar({ editor, selector: "#toolbar", config: { toolbarKeys } });
}
