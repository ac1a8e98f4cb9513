import { useState } from "react";
import "draft-js/dist/Draft.css";
import "./forms.css";
import { page } from "../mount.js";
import { save } from "../shared.js";

globalThis.global = globalThis; // Draft.js reads this as it loads
const { ContentState, Editor, EditorState, RichUtils, convertToRaw } = (await import("draft-js")).default;

function Method({ report }) {
  const [state, setState] = useState(() => EditorState.createWithContent(ContentState.createFromText("Fold gently")));
  const change = (next) => {
    setState(next);
    if (next.getCurrentContent() !== state.getCurrentContent()) report(next.getCurrentContent());
  };
  return (
    <>
      <span id="method" className="label">Method</span>
      {["Bold", "Italic"].map((name) => (
        <button
          key={name} className="plain" onMouseDown={(event) => event.preventDefault()}
          onClick={() => change(RichUtils.toggleInlineStyle(state, name.toUpperCase()))}
        >
          {name}
        </button>
      ))}
      <div className="editor"><Editor ariaLabelledBy="method" editorState={state} onChange={change} /></div>
    </>
  );
}

function boldText(content) {
  const [{ text, inlineStyleRanges }] = convertToRaw(content).blocks;
  const range = inlineStyleRanges.find(({ style }) => style === "BOLD");
  return range ? text.slice(range.offset, range.offset + range.length) : "nothing";
}

export const text = page(() => <Method report={(content) => save(content.getPlainText(" "))} />);
export const bold = page(() => <Method report={(content) => save(`bold ${boldText(content)}`)} />);
