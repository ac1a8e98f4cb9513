import { Column, DataCell, Table } from "fixed-data-table-2";
import "fixed-data-table-2/dist/fixed-data-table.css";
import { page } from "../mount.js";
import { BATCHES, money, save } from "./shared.js";

const column = (title, draw, more) => (
  <Column
    header={<DataCell>{title}</DataCell>} width={95} {...more}
    cell={({ rowIndex, ...props }) => <DataCell {...props}>{draw(BATCHES[rowIndex])}</DataCell>}
  />
);

export const grid = page(() => (
  <Table rowsCount={BATCHES.length} rowHeight={40} headerHeight={40} width={520} height={440}>
    {column("Name", ({ name }) => name, { fixed: true, width: 120 })}
    {column("Fruit", ({ fruit }) => fruit)}
    {column("Jars", ({ jars }) => jars)}
    {column("Cost", ({ cost }) => money(cost))}
    {column("Action", ({ name }) => <button onClick={() => save(name)}>Ship</button>, { flexGrow: 1 })}
  </Table>
));
