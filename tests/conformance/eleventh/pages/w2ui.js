import { w2field, w2grid, w2toolbar, w2confirm } from "w2ui/w2ui-2.0.es6.js";
import "w2ui/w2ui-2.0.css";
import "./forms.css";
import { ACTIONS, BATCHES, CITIES, FRUITS, root, save, saveDate, say } from "../shared.js";

function input(label) {
  root.innerHTML = `<div class="w2ui-field"><label for="entry">${label}:</label>
    <div><input id="entry" style="width: 260px"></div></div>`;
  return root.querySelector("input");
}

export function list() {
  const el = input("City");
  const field = new w2field("list", { el, items: CITIES });
  el.addEventListener("change", () => save(field.selected?.text ?? "no city"));
}

export function multiple() {
  const el = input("Fruits");
  const field = new w2field("enum", { el, items: FRUITS, openOnFocus: true });
  el.addEventListener("change", () => save(field.selected.map(({ text }) => text)));
}

export function date() {
  const el = input("Pickup date");
  el.value = "16.04.2024";
  new w2field("date", { el, format: "dd.mm.yyyy" });
  el.addEventListener("change", () => {
    const [day, month, year] = el.value.split(".").map(Number);
    saveDate(year && new Date(year, month - 1, day));
  });
}

export function confirm() {
  root.innerHTML = `<button class="w2ui-btn">Delete recipe</button>`;
  root.firstChild.addEventListener("click", () => {
    w2confirm("Delete Brioche for good?").yes(() => say("Deleted: Brioche")).no(() => say("Kept: Brioche"));
  });
}

export function menu() {
  root.innerHTML = `<div id="toolbar"></div>`;
  const items = ACTIONS.map((text) => ({ id: text, text, disabled: text === "Archive" }));
  new w2toolbar({
    box: "#toolbar", name: "toolbar", items: [{ type: "menu", id: "actions", text: "Actions", items }],
    onClick: ({ detail }) => detail.subItem && save(detail.subItem.text),
  });
}

export function grid() {
  root.innerHTML = `<h2>Batches</h2><div id="grid" style="height: 400px"></div>`;
  new w2grid({
    box: "#grid", name: "grid",
    columns: [
      { field: "name", text: "Name", size: "130px", frozen: true },
      { field: "fruit", text: "Fruit", size: "130px", sortable: true },
      { field: "jars", text: "Jars", size: "100px", sortable: true },
      { field: "cost", text: "Cost", size: "120px", sortable: true, render: "money" },
    ],
    records: BATCHES.map((batch, index) => ({ recid: index + 1, ...batch })),
    onSelect(event) {
      event.done(() => save(this.getSelection().map((id) => this.get(id).name)));
    },
  });
}
