import { BlockNoteView } from "@blocknote/mantine";
import "@blocknote/mantine/style.css";
import { useCreateBlockNote } from "@blocknote/react";
import "./forms.css";
import { page } from "../mount.js";
import { save } from "./shared.js";

export const editor = page(() => {
  const note = useCreateBlockNote({ initialContent: [{ type: "paragraph", content: "Fold gently" }] });
  const report = () => save(
    note.document.flatMap((block) => block.content ?? [])
      .map(({ text, styles }) => (styles?.bold ? `bold ${text}` : text)).join(" "),
  );
  return (
    <>
      <span className="label">Method</span>
      <div className="editor"><BlockNoteView editor={note} theme="light" /></div>
      <p><button className="plain" onClick={report}>Save</button></p>
    </>
  );
});
