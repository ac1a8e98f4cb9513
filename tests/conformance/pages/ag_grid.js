import { AllCommunityModule, ModuleRegistry, createGrid } from "ag-grid-community";
import { $, ITEMS, page, say } from "./kit.js";

const order = ({ data }) => Object.assign(document.createElement("button"), { textContent: "Order", onclick: () => say(`Ordered number ${data.id}.`) });

export function grid() {
  ModuleRegistry.registerModules([AllCommunityModule]);
  page('<div id="it" style="height: 600px"></div>');
  createGrid($("#it"), { rowData: ITEMS, defaultColDef: { flex: 1 }, columnDefs: [{ field: "name" }, { field: "price" }, { headerName: "Action", cellRenderer: order }] });
}
