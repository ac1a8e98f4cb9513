import $ from "./jquery.js";
import "summernote/dist/summernote-lite.js";
import "summernote/dist/summernote-lite.css";
import "./forms.css";
import { root, save } from "../shared.js";

export function editor() {
  root.innerHTML = `<label class="label" for="entry">Method</label>
    <textarea id="entry"><p>Fold gently</p></textarea>`;
  const onChange = (html) => {
    const content = $("<div>").html(html);
    save(`${content.find("b, strong").length ? "bold " : ""}${content.text()}`);
  };
  $("#entry").summernote({
    height: 160,
    toolbar: [["font", ["bold", "italic", "underline"]]],
    // The build drops icon fonts.
    icons: { ...$.summernote.options.icons, bold: "<b>B</b>", italic: "<i>I</i>", underline: "<u>U</u>" },
    callbacks: { onChange },
  });
}
