import $ from "jquery";
import icons from "trumbowyg/dist/ui/icons.svg";
import "trumbowyg/dist/ui/trumbowyg.css";
import "./forms.css";
import { root, save } from "./shared.js";

export async function editor() {
  window.jQuery = $;
  await import("trumbowyg");
  root.innerHTML = `
    <label class="label" for="method">Method</label><textarea id="method"><p>Fold gently</p></textarea>`;
  const box = $("#method").trumbowyg({ svgPath: icons, btns: [["strong", "em"], ["unorderedList", "orderedList"]] });
  box.on("tbwchange", () => {
    const html = $("<div>").html(box.trumbowyg("html"));
    save(`${html.find("strong, b").length ? "bold " : ""}${html.text()}`);
  });
}
