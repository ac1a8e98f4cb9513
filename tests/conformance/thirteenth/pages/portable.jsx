import { EditorProvider, PortableTextEditable, defineSchema, useEditor } from "@portabletext/editor";
import { EventListenerPlugin } from "@portabletext/editor/plugins";
import { page } from "../mount.js";
import { save } from "../shared.js";

const schemaDefinition = defineSchema({
  decorators: [{ name: "strong" }, { name: "em" }], styles: [{ name: "normal" }],
});
const initialValue = [{
  _type: "block", _key: "a", style: "normal", markDefs: [],
  children: [{ _type: "span", _key: "b", text: "Fold gently", marks: [] }],
}];
const MARKS = { strong: "Bold", em: "Italic" };
const describe = (blocks = []) => blocks.flatMap((block) => block.children)
  .map(({ marks = [], text }) => [...marks.map((mark) => MARKS[mark].toLowerCase()), text].join(" ")).join(" ");

function Toolbar() {
  const editor = useEditor();
  const toggle = (decorator) => {
    editor.send({ type: "decorator.toggle", decorator });
    editor.send({ type: "focus" });
  };
  return Object.entries(MARKS).map(([mark, name]) => <button key={mark} onClick={() => toggle(mark)}>{name}</button>);
}

export const editor = page(() => (
  <EditorProvider initialConfig={{ schemaDefinition, initialValue }}>
    <EventListenerPlugin on={(event) => event.type === "mutation" && save(describe(event.value))} />
    <p id="method">Method</p>
    <Toolbar />
    <PortableTextEditable
      aria-labelledby="method" style={{ border: "1px solid black", padding: "0.5em", minHeight: 100, marginTop: 8 }}
      renderDecorator={({ value, children }) => (
        value === "strong" ? <strong>{children}</strong> : <em>{children}</em>
      )}
    />
  </EditorProvider>
));
