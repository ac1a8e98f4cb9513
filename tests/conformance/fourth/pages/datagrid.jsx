import { useState } from "react";
import DataGrid, { textEditor } from "react-data-grid";
import "react-data-grid/lib/styles.css";
import { page } from "../mount.js";
import { BATCHES, money, save } from "../shared.js";

const COLUMNS = [
  { key: "name", name: "Batch" },
  { key: "fruit", name: "Fruit", renderEditCell: textEditor },
  { key: "jars", name: "Jars" },
  { key: "cost", name: "Cost", sortable: true, sortDescendingFirst: true, renderCell: ({ row }) => money(row.cost) },
];

export const grid = page(() => {
  const [rows, setRows] = useState(BATCHES);
  const [sortColumns, setSortColumns] = useState([]);
  const sign = { ASC: 1, DESC: -1 }[sortColumns[0]?.direction];
  const change = (next, { indexes: [index] }) => {
    setRows(next);
    save([next[index].name, next[index].fruit]);
  };
  return (
    <DataGrid
      aria-label="Batches" className="rdg-light" style={{ height: 420 }} columns={COLUMNS}
      rows={sign ? rows.toSorted((a, b) => sign * (a.cost - b.cost)) : rows} rowKeyGetter={(row) => row.name}
      onRowsChange={change} sortColumns={sortColumns} onSortColumnsChange={setSortColumns}
    />
  );
});
