import { useState } from "react";
import { DataSheetGrid, intColumn, keyColumn, textColumn } from "react-datasheet-grid";
import "react-datasheet-grid/dist/style.css";
import { page } from "../mount.js";
import { BATCHES, save } from "./shared.js";

const columns = [
  { ...keyColumn("name", textColumn), title: "Name" },
  { ...keyColumn("fruit", textColumn), title: "Fruit" },
  { ...keyColumn("jars", intColumn), title: "Jars" },
];

export const grid = page(() => {
  const [rows, setRows] = useState(BATCHES);
  const change = (next, [{ fromRowIndex }]) => {
    setRows(next);
    const { name, fruit, jars } = next[fromRowIndex];
    save([name, fruit, jars]);
  };
  return <DataSheetGrid value={rows} onChange={change} columns={columns} lockRows />;
});
