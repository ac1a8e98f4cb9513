import { useState } from "react";
import { Column, List, Table } from "react-virtualized";
import "react-virtualized/styles.css";
import "./forms.css";
import { page } from "../mount.js";
import { ORDERS, save } from "./shared.js";

function orderRow({ index, key, style }) {
  const { name, herb } = ORDERS[index];
  return (
    <div key={key} style={style} className="line" role="listitem">
      <span>{name}</span>
      <span>{herb}</span>
      <button className="plain" onClick={() => save(name)}>Pack</button>
    </div>
  );
}

export const list = page(() => (
  <List
    role="list" containerRole="presentation" aria-label="Orders" aria-readonly={null}
    width={500} height={400} rowHeight={48} rowCount={ORDERS.length} rowRenderer={orderRow}
  />
));

export const table = page(() => {
  const [{ sortBy, sortDirection }, setSort] = useState({ sortBy: "name", sortDirection: "ASC" });
  const sign = sortDirection === "ASC" ? 1 : -1;
  const rows = ORDERS.toSorted((a, b) => sign * `${a[sortBy]}`.localeCompare(`${b[sortBy]}`, "en", { numeric: true }));
  return (
    <Table
      width={520} height={400} headerHeight={36} rowHeight={36} rowCount={rows.length}
      rowGetter={({ index }) => rows[index]} sort={setSort} sortBy={sortBy} sortDirection={sortDirection}
    >
      <Column label="Order" dataKey="name" width={130} />
      <Column label="Herb" dataKey="herb" width={120} />
      <Column label="Quantity" dataKey="quantity" width={120} />
      <Column label="Price" dataKey="price" width={100} defaultSortDirection="DESC" />
    </Table>
  );
});
