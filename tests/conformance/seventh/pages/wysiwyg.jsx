import { useState } from "react";
import Editor from "react-simple-wysiwyg";
import "./forms.css";
import { page } from "../mount.js";
import { save } from "../shared.js";

export const editor = page(() => {
  const [html, setHtml] = useState("Fold gently");
  const change = ({ target }) => {
    setHtml(target.value);
    const { body } = new DOMParser().parseFromString(target.value, "text/html");
    save(`${body.querySelector("b, strong") ? "bold " : ""}${body.textContent}`);
  };
  return (
    <>
      <label className="label" htmlFor="method">Method</label>
      <Editor id="method" value={html} onChange={change} />
    </>
  );
});
