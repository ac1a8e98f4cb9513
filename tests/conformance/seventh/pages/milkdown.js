import { Crepe } from "@milkdown/crepe";
import "@milkdown/crepe/theme/common/style.css";
import "@milkdown/crepe/theme/frame.css";
import "./forms.css";
import { root, save } from "../shared.js";

export async function editor() {
  root.innerHTML = `<label class="label">Method</label><div style="border: 1px solid #888"></div>`;
  const crepe = new Crepe({ root: root.lastElementChild, defaultValue: "Fold gently" });
  crepe.on((listener) => listener.markdownUpdated((_, text) => save(text.trim().replace(/\*\*(.+?)\*\*/g, "bold $1"))));
  await crepe.create();
}
