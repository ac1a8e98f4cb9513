import DataTable from "frappe-datatable";
import "frappe-datatable/dist/frappe-datatable.css";
import { BATCHES, money, root } from "../shared.js";

export function grid() {
  root.innerHTML = `<h2>Batches</h2><div id="grid"></div>`;
  new DataTable("#grid", {
    columns: [
      { name: "Name", width: 120, editable: false },
      { name: "Fruit", width: 120 },
      { name: "Jars", width: 90, editable: false },
      { name: "Cost", width: 110, editable: false, format: (cost) => money(Number(cost)) },
    ],
    data: BATCHES.map(({ name, fruit, jars, cost }) => [name, fruit, jars, cost]),
  });
}
