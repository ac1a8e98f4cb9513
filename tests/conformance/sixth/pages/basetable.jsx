import { useState } from "react";
import BaseTable from "react-base-table";
import "react-base-table/dist/styles.css";
import { page } from "../mount.js";
import { BATCHES, money } from "./shared.js";

const column = (key, title, rest) => ({ key, dataKey: key, title, width: 120, sortable: true, ...rest });
const columns = (frozen) => [
  column("name", "Name", { frozen }),
  column("fruit", "Fruit"),
  column("jars", "Jars"),
  column("cost", "Cost", { cellRenderer: ({ cellData }) => money(cellData) }),
];

export const grid = page(() => {
  const [sortBy, setSortBy] = useState({ key: "name", order: "asc" });
  const sign = sortBy.order === "asc" ? 1 : -1;
  const data = BATCHES.toSorted((a, b) => sign * ((a[sortBy.key] > b[sortBy.key]) - (a[sortBy.key] < b[sortBy.key])));
  return (
    <BaseTable width={520} height={440} rowKey="name" columns={columns()} data={data}
      sortBy={sortBy} onColumnSort={setSortBy} />
  );
});

export const frozen = page(() => (
  <BaseTable
    fixed width={520} height={440} rowKey="name" data={BATCHES}
    columns={columns("left").map((each) => ({ ...each, width: 150, sortable: false }))}
  />
));
