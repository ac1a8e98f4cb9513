import MDEditor from "@uiw/react-md-editor";
import { useState } from "react";
import { page } from "../mount.js";
import { save } from "../shared.js";

const describe = (text) => text.replace(/\*\*(.+?)\*\*/g, "bold $1").replace(/\*(.+?)\*/g, "italic $1");

export const editor = page(() => {
  const [text, setText] = useState("Fold gently");
  return (
    <div data-color-mode="light">
      <p><label htmlFor="method">Method</label></p>
      <MDEditor value={text} onChange={setText} textareaProps={{ id: "method" }} />
      <p><button onClick={() => save(describe(text))}>Save</button></p>
    </div>
  );
});
