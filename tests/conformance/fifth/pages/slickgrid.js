import "slickgrid/dist/styles/css/slick-alpine-theme.css";
import { Editors, SlickGrid } from "slickgrid";
import { BATCHES, money, root, save } from "./shared.js";

export function grid() {
  root.innerHTML = `<h2>Batches</h2><div id="grid" class="slick-container" style="width: 520px; height: 400px"></div>`;
  const rows = BATCHES.map((batch) => ({ ...batch }));
  const columns = [
    { field: "name", name: "Name" },
    { field: "fruit", name: "Fruit", editor: Editors.Text },
    { field: "jars", name: "Jars" },
    { field: "cost", name: "Cost", formatter: (row, cell, value) => money(value) },
  ].map((column) => ({ id: column.field, width: 120, sortable: true, ...column }));
  const table = new SlickGrid("#grid", rows, columns, {
    editable: true, autoEdit: false, enableCellNavigation: true, enableColumnReorder: false, rowHeight: 32,
  });
  table.onSort.subscribe((_, { sortCol: { field }, sortAsc }) => {
    rows.sort((a, b) => ((a[field] > b[field]) - (a[field] < b[field])) * (sortAsc ? 1 : -1));
    table.invalidate();
  });
  table.onCellChange.subscribe((_, { item }) => save(item.fruit));
}
