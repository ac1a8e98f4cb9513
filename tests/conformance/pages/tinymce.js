import tinymce from "tinymce";
import "tinymce/icons/default";
import "tinymce/models/dom";
import "tinymce/skins/ui/oxide/skin.css";
import "tinymce/themes/silver";
import { form } from "./kit.js";

// It edits in a frame of its own.
export function text() {
  form('<label for="it">Notes</label><textarea id="it">Stir well</textarea>', () => tinymce.activeEditor.getContent({ format: "text" }));
  return tinymce.init({ selector: "#it", license_key: "gpl", skin: false, content_css: false, height: 300 });
}
