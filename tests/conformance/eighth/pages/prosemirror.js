import { exampleSetup } from "prosemirror-example-setup";
import { Schema } from "prosemirror-model";
import { schema as basic } from "prosemirror-schema-basic";
import { addListNodes } from "prosemirror-schema-list";
import { EditorState } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import "prosemirror-view/style/prosemirror.css";
import "prosemirror-menu/style/menu.css";
import "prosemirror-example-setup/style/style.css";
import "./forms.css";
import { root, save } from "./shared.js";

export function editor() {
  root.innerHTML = `<span class="label">Method</span><div class="editor"></div><p><button>Save</button></p>`;
  const nodes = addListNodes(basic.spec.nodes, "paragraph block*", "block");
  const schema = new Schema({ nodes, marks: basic.spec.marks });
  const doc = schema.node("doc", null, [schema.node("paragraph", null, [schema.text("Fold gently")])]);
  const state = EditorState.create({ doc, plugins: exampleSetup({ schema }) });
  const view = new EditorView(root.querySelector(".editor"), { state });
  root.querySelector(":scope > p > button").addEventListener("click", () => {
    const { doc } = view.state;
    save(`${doc.rangeHasMark(0, doc.content.size, schema.marks.strong) ? "bold " : ""}${doc.textContent}`);
  });
}
