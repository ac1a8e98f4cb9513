import {
  BlockTypeSelect, BoldItalicUnderlineToggles, MDXEditor, headingsPlugin, quotePlugin, toolbarPlugin,
} from "@mdxeditor/editor";
import "@mdxeditor/editor/style.css";
import "./forms.css";
import { page } from "../mount.js";
import { save } from "./shared.js";

const tools = () => <><BoldItalicUnderlineToggles /><BlockTypeSelect /></>;
const report = (markdown) => save(markdown.replace(/^\*\*(.*)\*\*$/, "bold $1").replace(/^## /, "heading "));

export const editor = page(() => (
  <div>
    <span className="label">Method</span>
    <MDXEditor
      markdown="Fold gently" onChange={report}
      plugins={[headingsPlugin(), quotePlugin(), toolbarPlugin({ toolbarContents: tools })]}
    />
  </div>
));
