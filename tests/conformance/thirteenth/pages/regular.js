import "regular-table/dist/css/material.css";
import "regular-table";
import { BATCHES, money, root } from "../shared.js";

export async function grid() {
  root.innerHTML = `<h2>Batches</h2>
    <div style="position: relative; height: 400px"><regular-table></regular-table></div>`;
  const table = root.querySelector("regular-table");
  const rows = [...BATCHES];
  const columns = [["Name", "name"], ["Fruit", "fruit"], ["Jars", "jars"], ["Cost", "cost"]];
  const shown = (row, key) => (key === "cost" ? money(row.cost) : row[key]);
  table.setDataListener((x0, y0, x1, y1) => ({
    num_rows: rows.length,
    num_columns: columns.length,
    column_headers: columns.slice(x0, x1).map(([title]) => [title]),
    data: columns.slice(x0, x1).map(([, key]) => rows.slice(y0, y1).map((row) => shown(row, key))),
  }));
  // A click on a heading sorts by that column, highest first.
  table.addEventListener("click", ({ target }) => {
    const key = columns.find(([title]) => title === target.closest("th")?.textContent)?.[1];
    if (!key) return;
    rows.sort((a, b) => (a[key] < b[key]) - (a[key] > b[key]));
    table.draw();
  });
  await table.draw();
}
