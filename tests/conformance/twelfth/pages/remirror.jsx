import { EditorComponent, Remirror, ThemeProvider, useActive, useCommands, useRemirror } from "@remirror/react";
import { BoldExtension, ItalicExtension } from "remirror/extensions";
import "remirror/styles/all.css";
import "./forms.css";
import { page } from "../mount.js";
import { save } from "../shared.js";

function Menu() {
  const commands = useCommands();
  const active = useActive();
  return ["Bold", "Italic"].map((name) => (
    <button
      key={name} className="plain" style={{ marginBottom: 8, fontWeight: active[name.toLowerCase()]() ? 700 : 400 }}
      onMouseDown={(event) => event.preventDefault()} onClick={() => commands[`toggle${name}`]()}
    >{name}</button>
  ));
}

const extensions = () => [new BoldExtension(), new ItalicExtension()];

export const editor = page(() => {
  const { manager, state } = useRemirror({ extensions, content: "<p>Fold gently</p>", stringHandler: "html" });
  const change = ({ state: { doc }, tr }) => {
    const marks = doc.firstChild.firstChild?.marks.map((mark) => mark.type.name) ?? [];
    if (tr?.docChanged) save([...marks, doc.textContent].join(" "));
  };
  return (
    <ThemeProvider>
      <span className="label">Method</span>
      <Remirror manager={manager} initialContent={state} onChange={change} label="Method">
        <Menu />
        <EditorComponent />
      </Remirror>
    </ThemeProvider>
  );
});
