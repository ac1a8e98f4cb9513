import Grid from "@inovua/reactdatagrid-community";
import "@inovua/reactdatagrid-community/index.css";
import { page } from "../mount.js";
import { BATCHES, money, save } from "../shared.js";

const ReactDataGrid = Grid.default ?? Grid;
const columns = [
  { name: "name", header: "Batch", defaultFlex: 1 },
  { name: "fruit", header: "Fruit", defaultFlex: 1 },
  { name: "jars", header: "Jars", type: "number", defaultFlex: 1 },
  { name: "cost", header: "Cost", type: "number", defaultFlex: 1, render: ({ value }) => money(value) },
];

export const grid = page(() => (
  <ReactDataGrid
    idProperty="name" columns={columns} dataSource={BATCHES} style={{ minHeight: 440 }} enableSelection
    onSelectionChange={({ selected }) => save(selected)}
  />
));
