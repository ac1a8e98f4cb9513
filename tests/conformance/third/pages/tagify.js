import Tagify from "@yaireo/tagify";
import "@yaireo/tagify/dist/tagify.css";
import "./forms.css";
import { HERBS, root, save } from "./shared.js";

function draw(label, settings) {
  root.innerHTML = `<label for="tags" class="label">${label}</label><input id="tags">`;
  const tagify = new Tagify(root.querySelector("input"), settings);
  tagify.DOM.scope.style.width = "320px";
  tagify.on("change", () => save(tagify.value.map((tag) => tag.value)));
}

export const tags = () => draw("Herbs", { whitelist: HERBS, enforceWhitelist: true, dropdown: { enabled: 0 } });
export const select = () => draw("Herb", { mode: "select", whitelist: HERBS, enforceWhitelist: true });
