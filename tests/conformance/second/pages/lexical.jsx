import { createRoot } from "react-dom/client";
import { $getRoot, $createParagraphNode, $createTextNode, FORMAT_TEXT_COMMAND } from "lexical";
import { LexicalComposer } from "@lexical/react/LexicalComposer";
import { useLexicalComposerContext } from "@lexical/react/LexicalComposerContext";
import { RichTextPlugin } from "@lexical/react/LexicalRichTextPlugin";
import { ContentEditable } from "@lexical/react/LexicalContentEditable";
import { HistoryPlugin } from "@lexical/react/LexicalHistoryPlugin";
import { LexicalErrorBoundary } from "@lexical/react/LexicalErrorBoundary";
const say = (text) => { document.getElementById("said").textContent = text; };
function Editor({ label, words }) {
  const [editor] = useLexicalComposerContext();
  const format = (kind) => () => editor.dispatchCommand(FORMAT_TEXT_COMMAND, kind);
  return <>
    <p id="label">{label}</p>
    <div><button onClick={format("bold")}>Bold</button> <button onClick={format("italic")}>Italic</button></div>
    <div style={{ position: "relative", border: "1px solid #888", marginTop: 6 }}>
      <RichTextPlugin ErrorBoundary={LexicalErrorBoundary} contentEditable={<ContentEditable aria-labelledby="label" style={{ minHeight: 100, padding: "1px 10px" }} aria-placeholder="Write here"
        placeholder={<div style={{ position: "absolute", top: 17, left: 10, color: "#777", pointerEvents: "none" }}>Write here</div>} />} />
    </div>
    <HistoryPlugin />
    <p><button onClick={() => say(editor.getEditorState().read(words))}>Save</button></p>
  </>;
}
const page = (label, first, words) => () => createRoot(document.getElementById("root")).render(
  <LexicalComposer initialConfig={{ namespace: "kitchen", onError: (e) => { throw e; }, editorState: first ? () => $getRoot().append($createParagraphNode().append($createTextNode(first))) : undefined }}><Editor label={label} words={words} /></LexicalComposer>);
export const notes = page("Method", "Boil the water", () => `Saved ${$getRoot().getTextContent()} (end)`);
export const bold = page("Warning", "", () => `In bold: ${$getRoot().getAllTextNodes().filter((n) => n.hasFormat("bold")).map((n) => n.getTextContent()).join("") || "nothing"}`);
