import "@vscode-elements/elements";
import { BATCHES, CITIES, FRUITS, SIZES, money, root, save } from "./shared.js";

// Outside the editor the components fall back on its dark theme, so the page is dark too.
document.body.style.background = "#1f1f1f";
document.body.style.color = "#ccc";

const each = (tag, names) => names.map((name) => `<vscode-${tag}>${name}</vscode-${tag}>`).join("");

function field(label, html, read) {
  root.innerHTML = `<vscode-form-group variant="vertical">
    <vscode-label for="entry">${label}</vscode-label>${html}</vscode-form-group>`;
  const entry = root.querySelector("#entry");
  entry.addEventListener("change", () => save(read(entry)));
}
const ticked = (group) => [...group.children].filter((box) => box.checked).map((box) => box.value);

export const select = () => field(
  "City", `<vscode-single-select id="entry">${each("option", CITIES)}</vscode-single-select>`, ({ value }) => value,
);

export const multiple = () => field(
  "Fruits", `<vscode-multi-select id="entry">${each("option", FRUITS)}</vscode-multi-select>`, ({ value }) => value,
);

export const checkboxes = () => field("Spreads", `<vscode-checkbox-group id="entry">
  <vscode-checkbox label="Butter" value="Butter" checked></vscode-checkbox>
  <vscode-checkbox label="Honey" value="Honey" checked></vscode-checkbox>
  <vscode-checkbox label="Jam" value="Jam"></vscode-checkbox></vscode-checkbox-group>`, ticked);

export function radios() {
  const radio = (size) => `<vscode-radio name="size" label="${size}" value="${size}"></vscode-radio>`;
  field("Loaf size", `<vscode-radio-group id="entry">${SIZES.map(radio).join("")}</vscode-radio-group>`, ticked);
}

export function tabs() {
  const tab = ([name, total]) => `<vscode-tab-header slot="header">${name}</vscode-tab-header>
    <vscode-tab-panel><p>Takings: ${money(total)}</p></vscode-tab-panel>`;
  const takings = Object.entries({ Breads: 412.5, Cakes: 188, Pastries: 96.75 });
  root.innerHTML = `<vscode-tabs>${takings.map(tab).join("")}</vscode-tabs>`;
}

export function table() {
  const row = ({ name, fruit, jars, cost }) =>
    `<vscode-table-row>${each("table-cell", [name, fruit, jars, money(cost)])}</vscode-table-row>`;
  root.innerHTML = `<vscode-table zebra bordered-columns style="height: 320px">
    <vscode-table-header slot="header">
      ${each("table-header-cell", ["Name", "Fruit", "Jars", "Cost"])}
    </vscode-table-header>
    <vscode-table-body slot="body">${BATCHES.slice(0, 40).map(row).join("")}</vscode-table-body></vscode-table>`;
}
