import { DataType, EditingMode, SortingMode, Table } from "ka-table";
import "ka-table/style.css";
import { page } from "../mount.js";
import { BATCHES, money, save } from "../shared.js";

const columns = [
  { key: "name", title: "Batch", dataType: DataType.String },
  { key: "fruit", title: "Fruit", dataType: DataType.String },
  { key: "jars", title: "Jars", dataType: DataType.Number },
  { key: "cost", title: "Cost", dataType: DataType.Number },
];
const common = {
  data: BATCHES, rowKeyField: "name", virtualScrolling: { enabled: true },
  format: ({ column, value }) => (column.key === "cost" ? money(value) : undefined),
};
const tableWrapper = { elementAttributes: () => ({ style: { maxHeight: 420 } }) };

export const grid = page(() => (
  <Table
    {...common} columns={columns} sortingMode={SortingMode.Single} editingMode={EditingMode.Cell}
    childComponents={{ tableWrapper }}
  />
));

const cell = {
  content: ({ column, rowData }) => (
    column.key === "action" ? <button onClick={() => save(rowData.name)}>Ship</button> : undefined
  ),
};
export const actions = page(() => (
  <Table {...common} columns={[...columns.slice(0, 3), { key: "action" }]} childComponents={{ tableWrapper, cell }} />
));
